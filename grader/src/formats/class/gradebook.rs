//! The marks for each lesson, for a spreadsheet.

use super::{Row, most_points, sheet};
use crate::course::Lesson;
use anyhow::Result;

pub fn gradebook(lessons: &[&Lesson], rows: &[Row]) -> Result<String> {
    let any_is_late = rows.iter().any(|row| row.is_late);
    let mut header = vec!["student".to_owned()];
    header.extend(lessons.iter().map(|lesson| lesson.id.clone()));
    header.extend(["total", "max_points", "problem"].map(String::from));
    header.extend(any_is_late.then(|| "late".into()));
    let mut lines = vec![header];
    for row in rows {
        let mut cells = vec![sheet::as_text(&row.student)];
        cells.extend(row.marks.iter().map(|mark| mark.points.to_string()));
        cells.resize(1 + lessons.len(), String::new());
        cells.extend([
            (row.total()).map_or("not graded".into(), |total| total.to_string()),
            most_points(lessons).to_string(),
            sheet::as_text(row.problem.as_deref().unwrap_or_default()),
        ]);
        cells.extend(any_is_late.then(|| if row.is_late { "late" } else { "" }.into()));
        lines.push(cells);
    }
    let sheet = sheet::write(&lines)?;
    // Excel reads UTF-8 only after a byte-order mark. A script may trip on one, so ASCII gets none.
    let mark = if sheet.is_ascii() { "" } else { "\u{feff}" };
    Ok(format!("{mark}{sheet}"))
}

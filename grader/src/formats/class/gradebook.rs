//! The marks, for a spreadsheet.

use super::{Row, most_points};
use crate::course::Lesson;
use crate::text;

pub fn csv(lessons: &[&Lesson], rows: &[Row]) -> String {
    let ids: String = lessons
        .iter()
        .map(|lesson| format!("{},", lesson.id))
        .collect();
    let mut sheet = format!("student,{ids}total,max_points,problem\n");
    for row in rows {
        let mut cells = vec![text_cell(&row.student)];
        cells.extend(row.marks.iter().map(|mark| mark.points.to_string()));
        cells.resize(1 + lessons.len(), String::new());
        cells.extend([
            row.total()
                .map_or("not graded".into(), |total| total.to_string()),
            most_points(lessons).to_string(),
            text_cell(row.problem.as_deref().unwrap_or_default()),
        ]);
        sheet += &(cells.join(",") + "\n");
    }
    sheet
}

/// A CSV library would quote, but would still let a spreadsheet run the cell as a formula.
fn text_cell(words: &str) -> String {
    let mut cell = String::new();
    // Where decimals have commas, spreadsheets split at `;` and disregard quotes that end elsewhere.
    for part in text::printable(words)
        .replace(['\n', '\t'], " ")
        .split_inclusive(';')
    {
        if part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])
        {
            cell.push('\'');
        }
        cell += part;
    }
    if cell.contains([',', ';', '"']) {
        cell = format!("\"{}\"", cell.replace('"', "\"\""));
    }
    cell
}

//! A table of students by lessons. Each cell has a sign, so that colour only repeats it.

use super::{Mark, Row, most_points};
use crate::course::Lesson;
use crate::formats::markup::escape;
use crate::grade::verdict::Status;
use crate::text;

const LEGEND: [(Status, &str); 7] = [
    (Status::Passed, "passed"),
    (Status::Failed, "points, where some cases failed"),
    (Status::CompileError, "does not compile"),
    (Status::Timeout, "timed out"),
    (Status::Crashed, "crashed"),
    (Status::Todo, "not started"),
    (Status::NotRun, "no answer"),
];

pub fn html(lessons: &[&Lesson], rows: &[Row]) -> String {
    let mut map = String::from("<ul class=legend>");
    for (status, meaning) in LEGEND {
        let (shade, sign) = look(status, 7, 10);
        map += &format!("<li><b class={shade}>{sign}</b> {meaning}");
    }
    map += "</ul>\n<div class=map tabindex=0 role=region aria-label=Marks><table>\n";
    map += &head(lessons, rows);
    for row in rows {
        let Some(total) = row.total() else { continue };
        let student = escape(&row.student);
        map += &format!("<tr><th scope=row title=\"{student}\">{student}<td class=total>{total}");
        for (mark, lesson) in row.marks.iter().zip(lessons) {
            map += &cell(mark, lesson);
        }
        map.push('\n');
    }
    map + "</table></div>\n"
}

fn head(lessons: &[&Lesson], rows: &[Row]) -> String {
    let (mut sections, mut names, mut shares) = (String::new(), String::new(), String::new());
    for section in lessons.chunk_by(|left, right| left.section_id == right.section_id) {
        let (span, title) = (section.len(), escape(&section[0].section_title));
        sections += &format!("<th colspan={span} title=\"{title}\">{title}");
    }
    for (column, lesson) in lessons.iter().enumerate() {
        let (id, title) = (&lesson.id, escape(&lesson.title));
        names += &format!("<th scope=col title=\"{title}\"><span>{id}</span>");
        let marks = rows.iter().filter_map(|row| row.marks.get(column));
        let passed = marks.clone().filter(|mark| mark.status == Status::Passed);
        let share = 100 * passed.count() / marks.count().max(1);
        shares += &format!("<td>{share}");
    }
    let most = most_points(lessons);
    format!(
        "<thead><tr class=sections><th><td>{sections}\n\
         <tr><th scope=col>Student<th scope=col class=total>Total<br>of {most}{names}\n\
         <tr><th scope=row>% who passed<td>{shares}\n<tbody>\n"
    )
}

fn cell(mark: &Mark, lesson: &Lesson) -> String {
    let (shade, sign) = look(mark.status, mark.points, lesson.points);
    if matches!(mark.status, Status::Passed | Status::Todo) {
        return format!("<td class={shade}>{sign}");
    }
    let why = escape(&text::clip(mark.first_failure.trim(), 200));
    format!("<td class={shade} title=\"{}: {why}\">{sign}", lesson.id)
}

/// A cell's class and sign. The more points were lost, the darker it is.
fn look(status: Status, points: u64, most: u64) -> (&'static str, String) {
    let (shade, sign) = match status {
        Status::Failed => {
            let third = (3 * points / most.max(1)).min(2);
            return (["low", "mid", "high"][third as usize], points.to_string());
        }
        Status::Passed => ("ok", "✓"),
        Status::CompileError => ("bad", "E"),
        Status::Timeout => ("bad", "T"),
        Status::Crashed => ("bad", "X"),
        Status::Todo => ("none", "·"),
        Status::NotRun => ("none", "–"),
    };
    (shade, sign.into())
}

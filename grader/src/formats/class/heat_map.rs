//! A table of students by lessons. Each cell has a sign, so that colour only repeats it.

use super::{Mark, Row, most_points};
use crate::course::Lesson;
use crate::formats::markup::escape;
use crate::grade::verdict::Status;

const LEGEND: [Status; 7] = [
    Status::Passed,
    Status::Failed,
    Status::CompileError,
    Status::Timeout,
    Status::Crashed,
    Status::Todo,
    Status::NotRun,
];

pub fn html(lessons: &[&Lesson], rows: &[Row]) -> String {
    let mut map = String::from(
        "<p class=none>A number is the points earned. A cell opens the student's code and failures. An underlined total opens their failures on hidden inputs.\n<ul class=legend>",
    );
    for status in LEGEND {
        let (shade, sign) = look(status, 7, 10);
        map += &format!("<li><b class={shade}>{sign}</b> {}", status.in_words());
    }
    map += "</ul>\n<div class=map tabindex=0 role=region aria-label=Marks><table>\n";
    map += &head(lessons, rows);
    for row in rows {
        let Some(total) = row.total() else { continue };
        let [_, page, notes] = row.addresses();
        let total = match row.has_instructor_notes {
            true => format!("<a href=\"{notes}\"><u>{total}</u></a>"),
            false => total.to_string(),
        };
        let late = if row.is_late {
            "<small>late</small> "
        } else {
            ""
        };
        let (student, link) = (escape(&row.student), row.link(None));
        map +=
            &format!("<tr><th scope=row title=\"{student}\">{late}{link}<td class=total>{total}");
        for (mark, lesson) in row.marks.iter().zip(lessons) {
            map += &cell(mark, lesson, &page);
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

fn cell(mark: &Mark, lesson: &Lesson, page: &str) -> String {
    let (shade, sign) = look(mark.status, mark.points, lesson.points);
    let (id, words) = (&lesson.id, mark.status.in_words());
    match mark.status {
        Status::NotRun => format!("<td class={shade}>{sign}"),
        _ => {
            format!("<td class={shade}><a href=\"{page}#{id}\" title=\"{id}: {words}\">{sign}</a>")
        }
    }
}

/// A cell's class and sign. The more points were lost, the darker it is.
fn look(status: Status, points: u64, most: u64) -> (&'static str, String) {
    let third = (3 * points / most.max(1)).min(2);
    let with_points = |sign| {
        (
            ["low", "mid", "high"][third as usize],
            format!("{sign}{points}"),
        )
    };
    let (shade, sign) = match status {
        Status::Failed => return with_points(""),
        Status::Timeout => return with_points("T"),
        Status::Crashed => return with_points("X"),
        Status::Passed => ("ok", "✓"),
        Status::CompileError => ("bad", "E"),
        Status::Todo => ("none", "·"),
        Status::NotRun => ("none", "–"),
    };
    (shade, sign.into())
}

//! One page that needs no other file and runs no script.

use super::{Row, heat_map, most_points};
use crate::course::{Course, Lesson};
use crate::formats::markup::escape;
use crate::grade::verdict::Status;
use crate::text;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const HARDEST_SHOWN: usize = 15;

pub fn html(course: &Course, lessons: &[&Lesson], rows: &[Row], warnings: &[String]) -> String {
    let warnings = String::from_iter(
        warnings
            .iter()
            .map(|warning| format!("<p>{}\n", escape(warning))),
    );
    let (title, style) = (escape(&course.title), include_str!("report.css"));
    let summary = summary(lessons, rows);
    let (problems, hardest) = (problems(rows), hardest_cases(lessons, rows));
    let map = heat_map::html(lessons, rows);
    format!(
        r#"<!doctype html>
<html lang=en>
<meta charset=utf-8>
<meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src 'unsafe-inline'">
<meta name=viewport content="width=device-width, initial-scale=1">
<title>{title}: class report</title>
<style>{style}</style>
<h1>{title}: class report</h1>
<p>{summary} <a href=#marks>Go to the marks.</a>
{warnings}{problems}<h2>Cases that most students failed</h2>
{hardest}<h2 id=marks>Marks</h2>
{map}</html>
"#
    )
}

fn summary(lessons: &[&Lesson], rows: &[Row]) -> String {
    let mut totals: Vec<_> = rows.iter().filter_map(Row::total).collect();
    totals.sort_unstable();
    let graded = format!("Graded {} of {} submissions.", totals.len(), rows.len());
    let Some(last) = totals.len().checked_sub(1) else {
        return graded;
    };
    let median = (totals[last / 2] + totals[last.div_ceil(2)]) as f64 / 2.0;
    let (lowest, highest, most) = (totals[0], totals[last], most_points(lessons));
    format!(
        "{graded} Of {most} points, the median is {median}, the lowest {lowest} and the highest {highest}."
    )
}

fn problems(rows: &[Row]) -> String {
    let item = |row: &Row| {
        let (student, problem) = (escape(&row.student), escape(row.problem.as_ref()?));
        let state = if row.marks.is_empty() {
            " (not graded)"
        } else {
            ""
        };
        Some(format!("<li><b>{student}</b>{state}: {problem}\n"))
    };
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_key(|row| !row.marks.is_empty());
    let items: Vec<_> = rows.into_iter().filter_map(item).collect();
    if items.is_empty() {
        return String::new();
    }
    let (count, items) = (items.len(), items.concat());
    format!("<h2>Submissions to look at: {count}</h2>\n<ul class=problems>\n{items}</ul>\n")
}

#[derive(Default)]
struct Failures<'a> {
    students: usize,
    /// What one student who failed here first was told.
    example: Option<&'a str>,
}

fn hardest_cases(lessons: &[&Lesson], rows: &[Row]) -> String {
    let mut ran = vec![0; lessons.len()];
    let mut cases = BTreeMap::<_, Failures>::new();
    for (column, mark) in rows.iter().flat_map(|row| row.marks.iter().enumerate()) {
        // A stub fails every case, which says nothing about any of them.
        if matches!(
            mark.status,
            Status::Todo | Status::NotRun | Status::CompileError
        ) {
            continue;
        }
        ran[column] += 1;
        for (place, name) in mark.failed_cases.iter().enumerate() {
            let failures = cases.entry((column, name)).or_default();
            failures.students += 1;
            if place == 0 && mark.status == Status::Failed {
                failures.example.get_or_insert(&mark.first_failure);
            }
        }
    }
    if cases.is_empty() {
        return "<p>No attempt failed a case.\n".into();
    }
    let mut cases = Vec::from_iter(cases);
    cases.sort_by_key(|(_, failures)| Reverse(failures.students));
    let mut table = String::from(
        "<div class=cases><table>\n<tr><th>Lesson<th>Case<th colspan=2>Failed, of the attempts that ran<th>What one student was told\n",
    );
    for ((column, name), Failures { students, example }) in cases.iter().take(HARDEST_SHOWN) {
        let (id, name, ran) = (&lessons[*column].id, escape(name), ran[*column]);
        table += &format!(
            "<tr><td>{id}<td>{name}<td>{students} of {ran}<td><meter value={students} max={ran}></meter><td>"
        );
        if let Some(example) = example.map(str::trim) {
            let words = example.replace("\n\n", " · ");
            let first = escape(&text::clip(&words, 90));
            let whole = escape(example);
            table += &format!("<details><summary>{first}</summary><pre>{whole}</pre></details>");
        } else {
            table += "<span class=none>They failed an earlier case first.</span>";
        }
        table.push('\n');
    }
    table + "</table></div>\n"
}

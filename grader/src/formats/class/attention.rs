//! The submissions to look at, starting with those that need an instructor's judgement.

use super::{Class, Row};
use crate::formats::markup::escape;
use crate::text;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The rest of a list starts folded, and so does a larger group of students.
const MOST_UNFOLDED: usize = 6;

pub fn html(class: &Class) -> String {
    let about = |row: &Row, words: &str| format!("{}: {}", row.link(None), escape(words));
    let each = |words: &dyn Fn(&Row) -> Option<String>| {
        Vec::from_iter((class.rows.iter()).filter_map(|row| Some(about(row, &words(row)?))))
    };
    let names = |test: fn(&Row) -> bool| {
        Vec::from_iter(
            class
                .rows
                .iter()
                .filter(|row| test(row))
                .map(|row| row.link(None)),
        )
    };
    let problem = |row: &Row, applies: bool| row.problem.clone().filter(|_| applies);
    let copied = |row: &Row| {
        let marks = row.marks.iter().zip(class.lessons);
        let copied = marks.filter(|(mark, _)| mark.copies_the_solution);
        let ids = Vec::from_iter(copied.map(|(_, lesson)| &lesson.id));
        (!ids.is_empty()).then(|| text::some_of(&ids))
    };
    let unmatched = (class.unmatched.iter()).map(|(row, why)| about(&class.rows[*row], why));
    let judgement = [
        ("Identical wrong answers", identical(class)),
        (
            "Not graded",
            each(&|row| problem(row, !row.is_marked() && !row.sent_nothing)),
        ),
        ("Not matched to the roster", unmatched.collect()),
        (
            "A file was not used",
            each(&|row| (!row.doubts.is_empty()).then(|| row.doubts.join(" "))),
        ),
        ("The course's solution, comments and all", each(&copied)),
    ];
    let routine = [
        ("Late", names(|row| row.is_late)),
        ("Sent nothing", names(|row| row.sent_nothing)),
        (
            "Lessons missing",
            each(&|row| problem(row, row.is_marked() && row.doubts.is_empty())),
        ),
    ];
    let lists = (judgement
        .iter()
        .map(|(title, items)| list(title, items, true)))
    .chain(
        routine
            .iter()
            .map(|(title, items)| list(title, items, false)),
    );
    match String::from_iter(lists) {
        lists if lists.is_empty() => lists,
        lists => format!("<h2>Submissions to look at</h2>\n{lists}"),
    }
}

fn list(title: &str, items: &[String], is_open: bool) -> String {
    if items.is_empty() {
        return String::new();
    }
    let bullets =
        |items: &[String]| String::from_iter(items.iter().map(|item| format!("<li>{item}\n")));
    let (first, rest) = items.split_at(if is_open {
        items.len().min(MOST_UNFOLDED)
    } else {
        items.len()
    });
    let more = match rest.len() {
        0 => String::new(),
        count => format!(
            "<details class=more><summary>{count} more</summary><ul>\n{}</ul></details>",
            bullets(rest)
        ),
    };
    let (count, first, open) = (
        items.len(),
        bullets(first),
        if is_open { " open" } else { "" },
    );
    format!(
        "<details class=problems{open}><summary><b>{title}</b>: {count}</summary><ul>\n{first}</ul>{more}</details>\n"
    )
}

/// Students whose wrong code is the same. A few who share many answers come first, since a short
/// mistake is often made by many on their own.
fn identical(class: &Class) -> Vec<String> {
    let mut authors = BTreeMap::<_, Vec<usize>>::new();
    for (index, row) in class.rows.iter().enumerate() {
        for (column, mark) in row.marks.iter().enumerate() {
            if let Some(code) = mark.fingerprint {
                authors.entry((column, code)).or_default().push(index);
            }
        }
    }
    let mut shared = BTreeMap::<_, Vec<usize>>::new();
    for ((column, _), students) in authors.into_iter().filter(|(_, each)| each.len() > 1) {
        shared.entry(students).or_default().push(column);
    }
    let mut shared = Vec::from_iter(shared);
    shared.sort_by_key(|(students, columns)| (Reverse(columns.len()), students.len()));
    let item = |(students, columns): &(Vec<usize>, Vec<usize>)| {
        let first = class.lessons[columns[0]];
        let links = Vec::from_iter(students.iter().map(|&at| class.rows[at].link(Some(first))));
        let ids = Vec::from_iter(columns.iter().map(|&at| &class.lessons[at].id));
        let (ids, count, links) = (text::some_of(&ids), links.len(), links.join(" · "));
        match count <= MOST_UNFOLDED {
            true => format!("In {ids}: {links}"),
            false => {
                format!("<details><summary>In {ids}: {count} students</summary>{links}</details>")
            }
        }
    };
    shared.iter().map(item).collect()
}

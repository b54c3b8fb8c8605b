//! Where the class is stuck: students grouped by their first failure, then by the known mistake.

use super::{Class, Mark, Row};
use crate::formats::markup::escape;
use crate::grade::verdict::Status;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const MOST_SHOWN: usize = 15;

/// The students who first failed the same case of the same lesson.
pub struct Cluster<'a> {
    /// The lesson's place among those graded.
    pub column: usize,
    case: &'a str,
    rows: Vec<&'a Row>,
}

#[derive(Clone)]
pub struct KnownMistake {
    pub column: usize,
    pub file: String,
    pub description: String,
    pub failed_cases: Vec<String>,
}

impl Cluster<'_> {
    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.rows.iter().map(|row| &row.marks[self.column])
    }
}

impl KnownMistake {
    pub fn explains(&self, column: usize, mark: &Mark) -> bool {
        self.column == column && self.failed_cases == mark.failed_cases
    }
}

/// The largest, in order.
pub fn clusters(rows: &[Row]) -> Vec<Cluster<'_>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for row in rows {
        for (column, mark) in row.marks.iter().enumerate() {
            if let Some(first) = mark.failed_cases.first() {
                groups
                    .entry((column, first.as_str()))
                    .or_default()
                    .push(row);
            }
        }
    }
    let cluster = |((column, case), rows)| Cluster { column, case, rows };
    let mut clusters = Vec::from_iter(groups.into_iter().map(cluster));
    clusters.sort_by_key(|cluster| Reverse(cluster.rows.len()));
    clusters.truncate(MOST_SHOWN);
    clusters
}

pub fn html(class: &Class) -> String {
    if class.clusters.is_empty() {
        return "<p>No attempt failed a case.\n".into();
    }
    let items = String::from_iter(class.clusters.iter().map(|each| item(class, each)));
    format!(
        "<p class=none>A student counts once in a lesson, under the first case that they failed.\n<ol class=cases>\n{items}</ol>\n"
    )
}

fn item(class: &Class, cluster: &Cluster) -> String {
    let (column, lesson) = (cluster.column, class.lessons[cluster.column]);
    let marks = class.rows.iter().filter_map(|row| row.marks.get(column));
    // A stub fails every case, which says nothing about any of them.
    let did_not_run = [Status::Todo, Status::NotRun, Status::CompileError];
    let ran = marks
        .filter(|mark| !did_not_run.contains(&mark.status))
        .count();

    let mut by_cause = BTreeMap::<_, Vec<&Row>>::new();
    for (row, mark) in cluster.rows.iter().zip(cluster.marks()) {
        let known = class
            .known_mistakes
            .iter()
            .filter(|each| each.explains(column, mark));
        let named = |each: &KnownMistake| {
            format!(
                "<code>{}</code> {}",
                escape(&each.file),
                escape(&each.description)
            )
        };
        by_cause
            .entry(Vec::from_iter(known.map(named)))
            .or_default()
            .push(row);
    }
    let mut by_cause = Vec::from_iter(by_cause);
    by_cause.sort_by_key(|(_, rows)| Reverse(rows.len()));
    let cause = |(known, rows): &(Vec<String>, Vec<&Row>)| {
        let cause = match known.is_empty() {
            true => "like no known mistake".into(),
            false => format!("like {}", known.join(" Or ")),
        };
        let links = Vec::from_iter(rows.iter().map(|row| row.link(Some(lesson)))).join(" · ");
        let (count, told) = (
            rows.len(),
            escape(rows[0].marks[column].first_failure.trim_end()),
        );
        format!(
            "<details><summary>{count} {cause}</summary><p>{links}<p>The first of them was told:<pre tabindex=0>{told}</pre></details>\n"
        )
    };
    let (id, case, count) = (&lesson.id, escape(cluster.case), cluster.rows.len());
    format!(
        "<li><b>{id}</b>, {case}: {count} of {ran} <meter value={count} max={ran}></meter>\n{}",
        String::from_iter(by_cause.iter().map(cause))
    )
}

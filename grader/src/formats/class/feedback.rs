//! One student's page: their marks, failures and code, and nothing about anyone else.

use super::{Row, document};
use crate::formats::markup::escape;
use crate::grade::Standing;
use crate::grade::verdict::{Status, TYPICAL, Verdict};
use crate::text;

/// `sources` has the answer, if any, for each of the `standings`.
pub fn html(course: &str, row: &Row, standings: &[Standing], sources: &[Option<&[u8]>]) -> String {
    let most: u64 = standings.iter().map(|each| each.lesson.points).sum();
    let mut body = match row.total() {
        Some(total) => format!("<p class=total>{total} of {most} points\n"),
        None => "<p class=total>Not graded\n".into(),
    };
    if row.is_late {
        body += "<p>This work was late. The points here do not take that into account.\n";
    }
    if let Some(problem) = &row.problem {
        body += &format!("<p class=problem>{}\n", escape(problem));
    }
    if standings.len() > 1 {
        body += "<ul class=lessons>\n";
        for standing in standings {
            let (id, title) = (&standing.lesson.id, escape(&standing.lesson.title));
            body += &format!("<li><a href=#{id}>{title}</a> {}\n", badge(standing));
        }
        body += "</ul>\n";
    }
    for (standing, source) in standings.iter().zip(sources) {
        body += &lesson(standing, *source);
    }
    let title = escape(&format!("{course}: feedback for {}", row.name()));
    document(&title, include_str!("feedback.css"), &body)
}

fn badge(standing: &Standing) -> String {
    let (shade, sign) = match standing.verdict.status {
        Status::Passed => ("ok", "✓"),
        Status::Todo | Status::NotRun => ("none", "–"),
        _ => ("high", "✗"),
    };
    let (points, most) = (standing.points(), standing.lesson.points);
    format!("<span class=\"badge {shade}\">{sign} {points} of {most}</span>")
}

fn lesson(standing: &Standing, source: Option<&[u8]>) -> String {
    let Standing {
        lesson, verdict, ..
    } = standing;
    let (id, title) = (&lesson.id, escape(&lesson.title));
    let mut part = format!("<h2 id={id}>{title} {}</h2>\n", badge(standing));
    let count = format!(
        "{} of {} cases passed.",
        verdict.passed(),
        verdict.cases.len()
    );
    part += &match verdict.status {
        Status::NotRun => format!("<p>{}\n", escape(&verdict.message)),
        Status::Todo if verdict.cases.is_empty() => {
            return part + "<p>This lesson was not started.\n";
        }
        Status::Todo => "<p>The answer still reaches <code>todo!()</code>.\n".into(),
        _ if verdict.cases.is_empty() => {
            format!("<p>No case could be run.\n{}", failure(&verdict.message))
        }
        Status::Passed => format!(
            "<p>{count} {}\n",
            escape(verdict.remark.as_deref().unwrap_or_default())
        ),
        _ => format!(
            "<p>{count}{}\n{}",
            why_no_points(verdict),
            failed_cases(verdict)
        ),
    };
    if let Some(source) = source {
        let source = text::plain(source);
        let lines = source
            .trim_end()
            .lines()
            .map(|line| format!("<span>{}</span>\n", escape(line)));
        let (path, lines) = (lesson.relative_task(), String::from_iter(lines));
        part += &format!(
            "<h3>Your <code>{path}</code></h3>\n<pre class=code tabindex=0>{lines}</pre>\n"
        );
    }
    part
}

fn why_no_points(verdict: &Verdict) -> &'static str {
    let mut typical = verdict
        .cases
        .iter()
        .filter(|case| case.name.starts_with(TYPICAL));
    match typical.any(|case| !case.passed) {
        true => {
            " An answer earns points only once it passes the typical case, which has everyday inputs."
        }
        false => "",
    }
}

/// The first failure is shown, and the others unfold. Cases that say the same are shown once.
fn failed_cases(verdict: &Verdict) -> String {
    let mut accounts: Vec<(String, Vec<&str>)> = Vec::new();
    for case in verdict.cases.iter().filter(|case| !case.passed) {
        let account = case.account();
        match accounts.iter_mut().find(|(other, _)| *other == account) {
            Some((_, names)) => names.push(&case.name),
            None => accounts.push((account, vec![&case.name])),
        }
    }
    let shown = accounts
        .iter()
        .enumerate()
        .map(|(index, (account, names))| {
            let (open, names) = (
                if index == 0 { " open" } else { "" },
                escape(&names.join(", ")),
            );
            format!(
                "<details{open}><summary>Failed: {names}</summary>{}</details>\n",
                failure(account)
            )
        });
    shown.collect()
}

/// Lines are not wrapped, since failures have drawings in them.
fn failure(words: &str) -> String {
    format!(
        "<pre class=failure tabindex=0>{}</pre>\n",
        escape(words.trim_end())
    )
}

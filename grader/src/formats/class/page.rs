//! The class's page. Its names and marks lead to the students' own pages.

use super::{Class, Row, attention, document, failures, heat_map, most_points};
use crate::formats::markup::escape;

pub fn page(class: &Class) -> String {
    let warning = |words: &String| format!("<p class=problem>{}\n", escape(words));
    let warnings = String::from_iter(class.warnings.iter().map(warning));
    let (summary, sandbox) = (summary(class), class.sandbox);
    let (attention, failures) = (attention::html(class), failures::html(class));
    let map = heat_map::html(class.lessons, class.rows);
    let body = format!(
        "<p>{summary} Sandbox: {sandbox}. <a href=#marks>Go to the marks.</a>\n\
         {warnings}{attention}<h2>Cases that most students failed</h2>\n\
         {failures}<h2 id=marks>Marks</h2>\n{map}"
    );
    let title = format!("{}: class report", escape(class.title));
    document(&title, include_str!("report.css"), &body)
}

fn summary(class: &Class) -> String {
    let mut totals: Vec<_> = class.rows.iter().filter_map(Row::total).collect();
    totals.sort_unstable();
    let sent = class.rows.iter().filter(|row| !row.sent_nothing).count();
    let graded = format!("Graded {} of {sent} submissions.", totals.len());
    let Some(last) = totals.len().checked_sub(1) else {
        return graded;
    };
    let median = (totals[last / 2] + totals[last.div_ceil(2)]) as f64 / 2.0;
    let (lowest, highest, most) = (totals[0], totals[last], most_points(class.lessons));
    format!(
        "{graded} Of {most} points, the median is {median}, the lowest {lowest} and the highest {highest}."
    )
}

//! `submit`.

use super::{App, selected};
use crate::cli::Selection;
use crate::formats::json;
use crate::grade::Standing;
use crate::grade::verdict::Status;
use crate::learner::submit;
use crate::{files, text};
use anyhow::{Context, Result};
use serde_json::json;
use std::path::Path;

pub fn submit(app: &App, selection: &Selection, out: &Path) -> Result<()> {
    let course = app.course()?;
    let lessons = selected(&course, selection)?;
    // Packing comes first, so that a broken build cannot keep anyone from a deadline.
    let packed = submit::pack(&course, &lessons, out)?;
    let shown = files::shown(out);
    let standings = submit::standings(&course, &lessons, &app.spelling).with_context(|| {
        format!("{shown} is written and can be uploaded, but its answers were not checked")
    })?;

    let width = lessons.iter().map(|lesson| lesson.id.len()).max();
    let width = width.unwrap_or(0);
    let kib = packed.bytes.div_ceil(1024);
    let mut page = format!("Wrote {shown} ({kib} KiB). It holds the task.rs of each of these:\n\n");
    for standing in &standings {
        page += &format!("  {:width$}  {}\n", standing.lesson.id, state(standing));
    }
    let unsolved = standings.iter().filter(|standing| !standing.is_passed());
    let unsolved = Vec::from_iter(unsolved.map(|standing| &standing.lesson.id));
    page += &match unsolved.first() {
        None => "\nEvery answer passes.\n".into(),
        Some(first) => format!(
            "\nNot passing yet: {}.\nTo see why: {}\n",
            text::some_of(&unsolved),
            app.spell(&format!("check {first}"))
        ),
    };
    if let Some(kept) = &packed.replaced {
        page += &format!("The earlier {shown} is kept as {}.\n", files::shown(kept));
    }
    page += "Nothing has been sent: upload that file where your instructor asks for it.\n";
    let mut document = json!(json::progress(&standings));
    document["file"] = json!(shown);
    app.print(&page, document)
}

fn state(standing: &Standing) -> String {
    let verdict = &standing.verdict;
    match verdict.status {
        _ if standing.is_solution && standing.is_passed() => {
            "passes, and is the same as the course's solution".into()
        }
        Status::Passed => "passes".into(),
        Status::Failed => format!(
            "passes only {} of {} cases",
            verdict.passed(),
            verdict.cases.len()
        ),
        status => status.in_words().into(),
    }
}

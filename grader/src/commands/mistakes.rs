//! `mistakes`.

use super::App;
use crate::learner::mistakes;
use crate::learner::survey::{Extent, survey};
use crate::terminal::Activity;
use anyhow::{Context, Result};
use serde_json::json;

pub fn mistakes(app: &App, names: &[String]) -> Result<()> {
    let course = &app.course()?;
    let lessons = course.select(names)?;
    let standings = survey(course, &lessons, Extent::Nothing, None, &app.spelling)?;
    let last_passed = standings.iter().rfind(|standing| standing.is_passed());
    let lesson = last_passed.map(|standing| standing.lesson);
    let lesson = lesson.with_context(|| {
        let check = app.spell(&[&["check".to_owned()], names].concat().join(" "));
        format!("the mistakes that others make are shown after a pass. First run: {check}")
    })?;
    let activity = Activity::default();
    let found = mistakes::expose(course, lesson, &|event| activity.show(event))?;
    drop(activity);
    app.print(
        &format!(
            "Mistakes that others make in {}\n\n{}",
            lesson.title,
            mistakes::page(&found)
        ),
        json!({"lessons": [{"id": lesson.id, "mistakes": found}]}),
    )
}

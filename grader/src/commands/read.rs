//! `show` and `hint`.

use super::App;
use super::check::named_or_next;
use crate::learner::hints::{self, Hints};
use crate::terminal::{self, markdown, screen};
use crate::{files, text};
use anyhow::Result;
use serde_json::json;

pub fn show(app: &App, names: &[String]) -> Result<()> {
    let course = &app.course()?;
    let lesson = named_or_next(app, course, names, "show")?[0];
    let page = text::plain(&files::read(&lesson.readme())?);
    let steps = screen::steps(&app.spelling, lesson, &format!("check {}", lesson.id));
    app.print(&format!("{}\n{steps}", markdown::render(&page, terminal::width())), json!({"lessons": [{"id": lesson.id, "title": lesson.title, "file": lesson.relative_task(), "markdown": page}]}),
    )
}

pub fn hint(app: &App, names: &[String]) -> Result<()> {
    let course = &app.course()?;
    let lesson = named_or_next(app, course, names, "hint")?[0];
    let Hints { seen, total } = hints::reveal(course, lesson)?;
    let spell = |command| app.spell(&format!("{command} {}", lesson.id));
    let closing = if seen.len() < total {
        format!("One more: {}", spell("hint"))
    } else if lesson.solution().exists() {
        format!(
            "That is the last hint. The solution: {}",
            spell("solutions show")
        )
    } else {
        "That is the last hint.".into()
    };
    let page = format!("# {}\n\n{}", lesson.title, seen.join("\n"));
    app.print(
        &{
            format!(
                "{}\n{closing}\n",
                markdown::render(&page, terminal::width())
            )
        },
        json!({"lessons": [{"id": lesson.id, "hints": seen, "total_hints": total}]}),
    )
}

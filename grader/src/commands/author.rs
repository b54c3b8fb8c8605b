//! `new` and `book`.

use super::App;
use crate::cli::New;
use crate::course::{Lesson, layout};
use crate::files;
use crate::instructor::{book, new};
use anyhow::Result;
use serde_json::json;
use std::path::{self, Path};

pub fn new(app: &App, args: New) -> Result<()> {
    let request = new::Request {
        place: args.place,
        title: args.title,
        section_title: args.section_title,
        points: args.points,
    };
    let lesson = new::add(&app.course()?.root, &request)?;
    let Lesson { id, section_id, .. } = &lesson;
    let text = format!(
        "Added `{id}` to the section `{section_id}` in {}.\n\n  \
         Text, starter and cases:      {}\n  \
         Solution and known mistakes:  {}\n\n\
         It works as it is. Make it your own, then run: {}\n",
        layout::COURSE_FILE,
        files::shown(&lesson.folder),
        files::shown(&lesson.solution_folder),
        app.spell(&format!("verify {id}"))
    );
    let entry = json!({"id": id, "title": lesson.title, "section": section_id, "file": lesson.relative_task()});
    app.print(&text, json!({"lessons": [entry]}))
}

pub fn book(app: &App, out: Option<&Path>) -> Result<()> {
    let course = app.course()?;
    let out = match out {
        Some(out) => path::absolute(out)?,
        None => course.build_folder()?.join("book"),
    };
    book::build(&course, &out)?;
    let front = files::shown(&out.join("index.html"));
    let entry = |lesson: &Lesson| json!({"id": lesson.id, "page": lesson.place() + ".html"});
    let lessons: Vec<_> = course.lessons.iter().map(entry).collect();
    app.print(
        &format!("The book is ready. Open this in a browser:\n  {front}\n"),
        json!({"folder": out.to_string_lossy(), "lessons": lessons}),
    )
}

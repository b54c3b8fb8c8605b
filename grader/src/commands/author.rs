//! `new`, `tidy` and `book`.

use super::App;
use crate::cli::New;
use crate::course::{Course, Lesson, layout, workspace};
use crate::files;
use crate::instructor::{book, new, tidy};
use crate::learner::reset;
use anyhow::Result;
use serde_json::json;
use std::path::{self, Path, PathBuf};

pub fn new(app: &App, args: New) -> Result<()> {
    let request = new::Request {
        place: args.place,
        title: args.title,
        section_title: args.section_title,
        points: args.points,
    };
    let course = Course::open_even_if_empty(app.spelling.course.as_deref())?;
    let lesson = new::add(&course.root, &request)?;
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

pub fn tidy(app: &App, names: &[String], from_task: bool) -> Result<()> {
    let course = &Course::open(app.spelling.course.as_deref())?;
    let (lessons, backups) = (course.select(names)?, course.backup_folder());
    let mut changed = tidy::move_folders(course)?;
    if workspace::mend(course)? {
        changed.push(course.root.join(layout::MANIFEST));
    }
    if from_task {
        let edits = tidy::starters_from_tasks(&lessons)?;
        tidy::apply(course, &edits, &backups)?;
        changed.extend(edits.into_iter().map(|edit| edit.path));
    }
    let edits = tidy::edits(course, &lessons)?;
    tidy::apply(course, &edits, &backups)?;
    changed.extend(edits.into_iter().map(|edit| edit.path));
    let line = |path: &PathBuf| format!("Updated {}\n", files::shown(path));
    let mut text: String = changed.iter().map(line).collect();
    if backups.exists() {
        text += &format!("The earlier files are in {}\n", files::shown(&backups));
    }
    for lesson in lessons.iter().filter(|lesson| tidy::stub_differs(lesson)) {
        reset::reset(course, lesson)?;
        let (task, undo) = (
            files::shown(&lesson.task()),
            app.spell(&format!("reset {} --undo", lesson.id)),
        );
        text += &format!("{task} now holds the starter. To take that back: {undo}\n");
        changed.push(lesson.task());
    }
    if changed.is_empty() {
        text += "There was nothing to change.\n";
    }
    let ids: Vec<_> = lessons
        .iter()
        .map(|lesson| json!({"id": lesson.id}))
        .collect();
    let changed: Vec<_> = changed.iter().map(|path| files::shown(path)).collect();
    app.print(&text, json!({"lessons": ids, "changed": changed}))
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
        json!({"folder": files::with_slashes(out), "lessons": lessons}),
    )
}

//! `update`.

use super::App;
use crate::course::{self, Course, layout};
use crate::files;
use crate::grade::Freshness;
use crate::learner::progress::{Progress, Snapshot};
use crate::learner::update;
use anyhow::{Result, ensure};
use serde_json::json;
use std::path::Path;

pub fn update(app: &App, handout: &Path) -> Result<()> {
    let copy = &app.course()?;
    ensure!(
        handout.join(layout::COURSE_FILE).is_file(),
        "there is no {} in {}. Unpack the handout, and name the folder that holds that file.",
        layout::COURSE_FILE,
        files::shown(handout)
    );
    let changes = update::update(copy, &Course::open(Some(handout))?)?;

    let course = Course::open(Some(&copy.root))?;
    let progress = Progress::open(&course, None)?;
    let mut stale = Vec::new();
    for lesson in course
        .lessons
        .iter()
        .filter(|lesson| lesson.task().exists())
    {
        if progress.recall(&Snapshot::take(lesson)?).freshness == Freshness::Stale {
            stale.push(lesson.id.clone());
        }
    }

    let backups = changes
        .backups
        .exists()
        .then(|| files::shown(&changes.backups));
    let (mut screen, mut document) = (String::new(), json!({"backups": backups}));
    let mut retired = Vec::new();
    for (id, folder) in &changes.retired {
        let folder = files::shown(folder);
        screen += &format!("`{id}` has left the course. Your work on it is in {folder}\n");
        retired.push(json!({"id": id, "folder": folder}));
    }
    for (key, words, names) in [
        ("added", "New lessons", &changes.added),
        ("moved", "Moved, with your files", &changes.moved),
        (
            "swapped_out",
            "Solutions swapped out, and your files put back",
            &changes.swapped_out,
        ),
        (
            "refreshed",
            "Untouched, so given the new starter",
            &changes.refreshed,
        ),
        (
            "new_starter",
            "Your answer stays, but see the new .starter.rs",
            &changes.new_starter,
        ),
        (
            "edited",
            "Replaced, though you had changed them",
            &changes.edited,
        ),
    ] {
        if !names.is_empty() {
            screen += &format!("{words}: {}\n", names.join(", "));
        }
        document[key] = names.clone().into();
    }
    if let Some(backups) = &backups {
        screen += &format!("The files that were replaced are kept in {backups}\n");
    }
    screen += match changes.files {
        0 if screen.is_empty() => "The course was up to date already.\n",
        _ => "The course is up to date.\n",
    };
    if !stale.is_empty() {
        let check = app.spell(&format!("check {}", stale.join(" ")));
        screen += &format!("These must be graded again: {check}\n");
    }
    let entry =
        |lesson: &course::Lesson| json!({"id": lesson.id, "stale": stale.contains(&lesson.id)});
    document["lessons"] = course.lessons.iter().map(entry).collect();
    document["retired"] = retired.into();
    app.print(&screen, document)
}

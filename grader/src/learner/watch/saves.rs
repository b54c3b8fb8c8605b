//! Notices saves by reading the file. File events only say when to look sooner.

use super::Event;
use crate::course::Lesson;
use notify::event::{AccessKind, AccessMode};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// How late a save is seen on a file system that sends no events.
pub const POLL: Duration = Duration::from_millis(100);
/// Editors empty or remove a file on the way to saving it. Past this time, it is meant.
const PATIENCE: Duration = Duration::from_secs(1);

/// An answer, or why it cannot be read.
pub type Content = Result<Vec<u8>, String>;

pub struct Saves {
    /// The system may have none to give, and polling covers for that.
    watcher: Option<RecommendedWatcher>,
}

impl Saves {
    pub fn new(events: Sender<Event>) -> Self {
        let forward = move |event: notify::Result<notify::Event>| {
            // Our own reading is reported too.
            let is_read = |kind| matches!(kind, EventKind::Access(access) if access != AccessKind::Close(AccessMode::Write));
            if !event.is_ok_and(|event| is_read(event.kind)) {
                events.send(Event::Touched).ok();
            }
        };
        Self {
            watcher: notify::recommended_watcher(forward).ok(),
        }
    }

    pub fn follow<'a>(&mut self, lesson: &'a Lesson) -> Followed<'a> {
        if let Some(watcher) = &mut self.watcher {
            // The folder, since saving by rename replaces the file.
            let folder = lesson.src();
            watcher.watch(&folder, RecursiveMode::NonRecursive).ok();
        }
        Followed {
            lesson,
            content: read(lesson),
            blank_since: None,
        }
    }
}

pub struct Followed<'a> {
    lesson: &'a Lesson,
    pub content: Content,
    blank_since: Option<Instant>,
}

impl Followed<'_> {
    /// Says whether `content` is new.
    pub fn refresh(&mut self) -> bool {
        let found = read(self.lesson);
        let is_new = found != self.content;
        if is_new
            && found.as_ref().map_or(true, Vec::is_empty)
            && self.blank_since.get_or_insert_with(Instant::now).elapsed() < PATIENCE
        {
            return false;
        }
        self.blank_since = None;
        self.content = found;
        is_new
    }
}

fn read(lesson: &Lesson) -> Content {
    lesson
        .read_answer()
        .map_err(|fault| super::worker::describe(&fault))
}

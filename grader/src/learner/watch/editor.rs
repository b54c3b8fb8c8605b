//! Opens a file in the learner's editor.

use super::Event;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::Sender;
use std::{env, thread};

pub fn chosen() -> Option<String> {
    let set = |name| env::var(name).ok().filter(|value| !value.trim().is_empty());
    set("VISUAL").or_else(|| set("EDITOR"))
}

/// Returns at once, so that saves are graded while the editor is open.
pub fn open(editor: String, file: &Path, events: Sender<Event>) {
    // The variable is a command line, as in `code --wait`. The file's name is no part of it.
    let mut command = Command::new(if cfg!(unix) { "/bin/sh" } else { "cmd" });
    if cfg!(unix) {
        command.args(["-c", &format!("{editor} \"$1\""), "sh"]);
    } else {
        command.arg("/C").args(editor.split_whitespace());
    }
    command.arg(file);
    thread::spawn(move || {
        let cause = match command.status() {
            Ok(status) if status.success() => None,
            Ok(status) => Some(status.to_string()),
            Err(error) => Some(error.to_string()),
        };
        let complaint =
            cause.map(|cause| format!("`{editor}` failed ({cause}). Check VISUAL and EDITOR."));
        events.send(Event::EditorClosed(complaint)).ok();
    });
}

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
    let mut command = through_shell(&editor, file);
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

/// The editor is a command line, as in `code --wait`. The file's name is no part of it.
#[cfg(unix)]
fn through_shell(editor: &str, file: &Path) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", &format!("{editor} \"$1\""), "sh"])
        .arg(file);
    shell
}

#[cfg(windows)]
fn through_shell(editor: &str, file: &Path) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    // With /S, cmd takes off the outer quotes and leaves the others, as around "Program Files".
    shell
        .raw_arg(format!(r#"/S /C "{editor} "%GRADER_FILE%"""#))
        .env("GRADER_FILE", file);
    shell
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_name_of_the_file_stays_text() {
        let name = "my course & $HOME/task.rs";
        let output = super::through_shell("echo first", name.as_ref())
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap().replace('"', "");
        assert_eq!(printed.trim_end(), format!("first {name}"));
    }
}

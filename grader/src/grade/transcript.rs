//! Reads messages out of what a test program printed. Nothing here decides an outcome.

use crate::text;

/// What was printed during each case, in the order of `paths`.
pub fn split<'a>(output: &'a str, paths: &[&str]) -> Vec<&'a str> {
    let mut rest = output;
    let mut parts = Vec::new();
    for path in paths {
        let heading = rest
            .split_once(&format!("test {path} "))
            .and_then(|(before, after)| Some((before, after.split_once("... ")?.1)));
        let (before, after) = heading.unwrap_or((rest, ""));
        parts.push(before);
        rest = after;
    }
    parts.push(rest);
    parts.split_off(1)
}

/// The text of a failed case's last panic, and the end of what came before it.
pub fn failure(printed: &str) -> (String, String) {
    let printed = printed
        .rsplit_once("FAILED\n")
        .map_or(printed, |(before, _)| before);
    let lines: Vec<_> = printed
        .lines()
        .filter(|line| !is_backtrace_note(line))
        .collect();
    let (before, message) = match lines.iter().rposition(|line| is_panic_heading(line)) {
        Some(heading) => (&lines[..heading], &lines[heading + 1..]),
        None => (&[][..], &lines[..]),
    };
    let message = text::clip(message.join("\n").trim_matches('\n'), 4000);
    (text::printable(&message), own_output(&before.join("\n")))
}

/// The end of what the answer printed, without the runtime's reports of panics and crashes.
pub fn own_output(printed: &str) -> String {
    let mut lines = printed.lines();
    let mut own = String::new();
    while let Some(line) = lines.next() {
        let from_runtime = line.ends_with("has overflowed its stack")
            || line.starts_with("fatal runtime error")
            || line.starts_with("memory allocation of")
            || is_backtrace_note(line);
        if is_panic_heading(line) {
            lines.next();
        } else if !from_runtime && !line.is_empty() {
            own.extend([line, "\n"]);
        }
    }
    text::printable(&text::tail(&own))
}

fn is_panic_heading(line: &str) -> bool {
    line.starts_with("thread '") && line.contains(" panicked at ")
}

fn is_backtrace_note(line: &str) -> bool {
    line.starts_with("note: run with `RUST_BACKTRACE")
}

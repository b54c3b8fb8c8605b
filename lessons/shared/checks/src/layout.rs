//! Lays messages out for a terminal.

/// Messages are indented by two, and should fit a terminal of 80 columns.
pub(crate) const WIDTH: usize = 76;

pub(crate) fn wrap(text: &str) -> String {
    let lines = text.lines().map(|line| lines_of(line, WIDTH).join("\n"));
    Vec::from_iter(lines).join("\n")
}

/// Breaks a line at spaces.
pub(crate) fn lines_of(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

pub(crate) fn indent(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| format!("  {line}").trim_end().to_owned());
    Vec::from_iter(lines).join("\n")
}

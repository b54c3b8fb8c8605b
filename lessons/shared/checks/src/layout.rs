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

/// The message for a [`case`](crate::case) of your own that compares two results. The `rows` are
/// the input, what was expected and what came out. A row that is too long for a line is cut short.
pub fn mismatch(headline: &str, rows: [String; 3], why: &str) -> String {
    const ROOM: usize = WIDTH - "  expected  ".len() - 1;
    let [input, expected, got] = rows.map(|row| match row.chars().count() > ROOM {
        true => format!("{}…", String::from_iter(row.chars().take(ROOM - 1))),
        false => row,
    });
    format!("{headline}\n\n  input     {input}\n  expected  {expected}\n  got       {got}\n\n{why}")
}

//! Text inside HTML and XML.

use crate::text;

/// Safe between tags and in a double-quoted attribute. HTML libraries let through the
/// characters that XML forbids.
pub fn escape(words: &str) -> String {
    let mut safe = String::with_capacity(words.len());
    for character in text::printable(words).chars() {
        match character {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\u{fffe}' | '\u{ffff}' => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}

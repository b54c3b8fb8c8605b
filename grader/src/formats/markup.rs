//! Text inside HTML and XML.

use crate::text;

/// Safe between tags and in a double-quoted attribute.
pub fn escape(words: &str) -> String {
    // XML forbids these and the control characters, even when they are escaped.
    let allowed = text::printable(words)
        .replace('\u{fffe}', r"\u{fffe}")
        .replace('\u{ffff}', r"\u{ffff}");
    html_escape::encode_double_quoted_attribute(&allowed).into_owned()
}

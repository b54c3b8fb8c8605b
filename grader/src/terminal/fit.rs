//! Fits text that is already painted to the width of a window.

use unicode_width::UnicodeWidthChar;

const RESET: &str = "\x1b[0m";

/// Colour codes, which take no room, and single characters.
fn pieces(mut text: &str) -> impl Iterator<Item = (&str, usize)> {
    std::iter::from_fn(move || {
        let (length, width) = match text.chars().next()? {
            '\x1b' => (text.find('m')? + 1, 0),
            letter => (letter.len_utf8(), letter.width().unwrap_or(0)),
        };
        let piece;
        (piece, text) = text.split_at(length);
        Some((piece, width))
    })
}

pub fn width(text: &str) -> usize {
    pieces(text).map(|(_, width)| width).sum()
}

/// Breaks at spaces where it can. Each row stands alone, with the colours that it needs.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.replace('\t', "    ").lines() {
        let (mut row, mut used, mut colours) = (String::new(), 0, String::new());
        let margin = margin(line).min(columns / 2);
        for word in line.trim_end().split_inclusive(' ') {
            let whole = width(word.trim_end());
            let mut needed = if margin + whole <= columns { whole } else { 0 };
            for (piece, width) in pieces(word) {
                if used > margin && piece != " " && width > 0 && used + needed.max(width) > columns
                {
                    rows.push(row + if colours.is_empty() { "" } else { RESET });
                    (row, used) = (" ".repeat(margin) + &colours, margin);
                }
                match piece {
                    RESET => colours.clear(),
                    _ if piece.starts_with('\x1b') => colours += piece,
                    _ => needed = 0,
                }
                if used + width <= columns {
                    row += piece;
                    used += width;
                }
            }
        }
        rows.push(row);
    }
    rows
}

/// The width of what comes before the words of a line: its indent, or the gutter of a compiler's
/// message or a difference. The rows that it runs over into start there.
fn margin(line: &str) -> usize {
    let in_margin = |&(piece, width): &(&str, usize)| width == 0 || " |=+-".contains(piece);
    pieces(line)
        .take_while(in_margin)
        .map(|(_, width)| width)
        .sum()
}

/// As many words as fit on one row.
pub fn clip(text: &str, columns: usize) -> String {
    wrap(text, columns).into_iter().next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn breaks_at_spaces_and_inside_words_that_are_too_long() {
        assert_eq!(
            wrap("  one two\n\nabcdefgh", 6),
            ["  one ", "  two", "", "abcdef", "gh"]
        );
        assert_eq!(wrap("日本語", 5), ["日本", "語"]);
    }

    #[test]
    fn carries_a_colour_over_to_the_next_row() {
        assert_eq!(
            wrap("\x1b[1mabc def\x1b[0m", 3),
            ["\x1b[1mabc\x1b[0m", "\x1b[1mdef\x1b[0m"]
        );
    }
}

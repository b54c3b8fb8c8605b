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

/// Pads `text` with spaces to fill `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// The parts between which a line may break: after a space, or after a wide character, since
/// Japanese and Chinese have no spaces. Closing punctuation stays with what it closes.
fn words(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut end = 0;
        for (piece, width) in pieces(line) {
            end += piece.len();
            if piece == " " || width > 1 && !line[end..].starts_with(['。', '、', '，', '」', '）'])
            {
                break;
            }
        }
        let word;
        (word, line) = line.split_at(end);
        (end > 0).then_some(word)
    })
}

pub fn longest_word(line: &str) -> usize {
    words(line)
        .map(|word| width(word.trim_end()))
        .max()
        .unwrap_or(0)
}

/// For a screen, where nothing may pass the edge.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let text = text.replace('\t', "    ");
    let rows = |line| {
        break_line(
            line,
            columns,
            margin(line).min(columns / 2),
            LongWords::Split,
        )
    };
    text.lines().flat_map(rows).collect()
}

/// For prose. A word that is too long stays whole, so that a path can still be copied.
pub fn wrap_paragraph(text: &str, columns: usize) -> Vec<String> {
    let rows = |line| break_line(line, columns, 0, LongWords::Keep);
    text.lines().flat_map(rows).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum LongWords {
    Keep,
    Split,
}

/// Each row stands alone, with the colours that it needs. All but the first start at `margin`.
fn break_line(line: &str, columns: usize, margin: usize, long_words: LongWords) -> Vec<String> {
    let keep = long_words == LongWords::Keep;
    let (mut rows, mut row, mut used, mut colours) = (Vec::new(), String::new(), 0, String::new());
    for word in words(line.trim_end()) {
        // The room that the word's first character asks for.
        let whole = width(word.trim_end());
        let mut needed = if keep || margin + whole <= columns {
            whole
        } else {
            0
        };
        for (piece, width) in pieces(word) {
            let may_break = used > margin && piece != " " && width > 0 && (needed > 0 || !keep);
            if may_break && used + needed.max(width) > columns {
                rows.push(row + if colours.is_empty() { "" } else { RESET });
                (row, used) = (" ".repeat(margin) + &colours, margin);
            }
            match piece {
                RESET => colours.clear(),
                _ if piece.starts_with('\x1b') => colours += piece,
                _ => needed = 0,
            }
            if used + width <= columns || keep && piece != " " {
                row += piece;
                used += width;
            }
        }
    }
    rows.push(row);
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
    use super::{wrap, wrap_paragraph};

    #[test]
    fn prose_keeps_long_words_whole_and_breaks_between_wide_characters() {
        assert_eq!(wrap_paragraph("a b/c/d/e f", 4), ["a ", "b/c/d/e", "f"]);
        assert_eq!(wrap_paragraph("日本語。です", 6), ["日本", "語。で", "す"]);
    }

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

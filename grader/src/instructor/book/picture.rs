//! Draws box-drawing art as SVG, so that it lines up in any font and scales with the page.

use super::markdown::escape;
use unicode_width::UnicodeWidthChar;

const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 22;

/// The characters that reach each side of their cell, and the stroke there from its centre.
const ARMS: [(&str, &str); 4] = [
    ("─┐┘┤┬┴┼╮╯", "h-5"),
    ("─┌└├┬┴┼╭╰", "h5"),
    ("│└┘├┤┴┼╰╯", "v-11"),
    ("│┌┐├┤┬┼╭╮", "v11"),
];

/// Filled outlines, each from the centre of its cell.
const SHAPES: [(char, &str); 5] = [
    ('▶', "m-5 -5l10 5l-10 5z"),
    ('◀', "m5 -5l-10 5l10 5z"),
    ('▼', "m-5 -11h10l-5 12z"),
    ('▲', "m-5 11h10l-5 -12z"),
    ('█', "m-5 -8h10v16h-10z"),
];

/// Whether a block of text has lines, blocks, shapes or arrows in it.
pub fn is_art(text: &str) -> bool {
    text.contains(|character| matches!(character, '←'..='↓' | '─'..='◿'))
}

/// HTML on one line, which Markdown leaves alone wherever it stands.
pub fn draw(art: &str) -> String {
    let (mut lines, mut shapes, mut labels) = (String::new(), String::new(), String::new());
    let mut columns = 0;
    for (row, line) in art.lines().enumerate() {
        let y = row * CELL_HEIGHT + CELL_HEIGHT / 2;
        let mut column = 0;
        let mut cells = Vec::new();
        for character in line.trim_end().chars() {
            let centre = format!("M{} {y}", column * CELL_WIDTH + CELL_WIDTH / 2);
            let arms = ARMS.iter().filter(|(has, _)| has.contains(character));
            let strokes: String = arms.map(|(_, arm)| centre.clone() + arm).collect();
            let shape = SHAPES.iter().find(|(drawn, _)| *drawn == character);
            let width = character.width().unwrap_or(1);
            if let Some((_, outline)) = shape {
                shapes += &(centre + outline);
            } else if !strokes.is_empty() {
                lines += &strokes;
            } else if !character.is_whitespace() {
                cells.push((column, column + width, character));
            }
            column += width;
        }
        columns = columns.max(column);
        for word in cells.chunk_by(|left, right| left.1 == right.0) {
            let (start, end) = (word[0].0, word[word.len() - 1].1);
            let text: String = word.iter().map(|cell| cell.2).collect();
            labels += &format!(
                r#"<text x="{}" y="{}" textLength="{}" lengthAdjust="spacingAndGlyphs">{}</text> "#,
                start * CELL_WIDTH,
                y + 6,
                (end - start) * CELL_WIDTH,
                escape(&text)
            );
        }
    }
    let (width, height) = (columns * CELL_WIDTH, art.lines().count() * CELL_HEIGHT);
    format!(
        r#"<div class="picture"><svg viewBox="0 0 {width} {height}" style="--columns:{columns}"><path class="lines" d="{lines}"/><path class="shapes" d="{shapes}"/>{labels}</svg></div>"#
    )
}

//! Styled text that wraps. Widths are counted before any escape code is added.

use super::paint;
use anstyle::Style;

#[derive(Clone, Default)]
pub struct Prose(Vec<(char, Style)>);

impl Prose {
    pub fn push(&mut self, text: &str, style: Style) {
        self.0.extend(text.chars().map(|letter| (letter, style)));
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }

    pub fn longest_word(&self) -> usize {
        let words = self.0.split(|(letter, _)| *letter == ' ');
        words.map(<[_]>::len).max().unwrap_or(0)
    }

    /// Breaks at spaces. A word that is too long stays whole, so a path can still be copied.
    pub fn wrap(&self, width: usize) -> Vec<Self> {
        let mut lines: Vec<Self> = Vec::new();
        for word in self.0.split_inclusive(|(letter, _)| *letter == ' ') {
            let length = word.iter().filter(|(letter, _)| *letter != ' ').count();
            match lines.last_mut() {
                Some(line) if line.width() + length <= width => line.0.extend(word),
                _ => lines.push(Self(word.to_vec())),
            }
        }
        for line in &mut lines {
            line.0.pop_if(|(letter, _)| *letter == ' ');
        }
        lines
    }

    pub fn painted(&self) -> String {
        let runs = self.0.chunk_by(|one, next| one.1 == next.1);
        runs.map(|run| paint(run[0].1, &String::from_iter(run.iter().map(|pair| pair.0))))
            .collect()
    }
}

/// Lays out a heading row and the rows below it, wrapping the widest columns until all fit.
pub fn table(rows: &[Vec<Prose>], width: usize) -> Vec<String> {
    const GAP: &str = "   ";
    let widest = |measure: fn(&Prose) -> usize| -> Vec<usize> {
        let of_column = |column: usize| rows.iter().map(|row| measure(&row[column])).max();
        (0..rows[0].len()).filter_map(of_column).collect()
    };
    let (mut widths, least) = (widest(Prose::width), widest(Prose::longest_word));
    let room = width.saturating_sub(GAP.len() * (widths.len() - 1));
    for _ in room..widths.iter().sum() {
        let can_shrink = (0..widths.len()).filter(|&column| widths[column] > least[column]);
        if let Some(column) = can_shrink.max_by_key(|&column| widths[column]) {
            widths[column] -= 1;
        }
    }
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.iter().zip(&widths);
        let cells: Vec<_> = cells.map(|(cell, &width)| cell.wrap(width)).collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let padded = cells.iter().zip(&widths).map(|(cell, width)| {
                let part = cell.get(line).cloned().unwrap_or_default();
                part.painted() + &" ".repeat(width.saturating_sub(part.width())) + GAP
            });
            lines.push(padded.collect());
        }
        if index == 0 {
            lines.push(
                widths
                    .iter()
                    .map(|&width| "─".repeat(width) + GAP)
                    .collect(),
            );
        }
    }
    lines
}

//! Tables for a terminal.

use super::fit;

/// Lays out a heading row and the rows below it, wrapping the widest columns until all fit.
pub fn lay_out(rows: &[Vec<String>], width: usize) -> Vec<String> {
    const GAP: &str = "   ";
    let widest = |measure: fn(&str) -> usize| -> Vec<usize> {
        let of_column = |column: usize| rows.iter().map(|row| measure(&row[column])).max();
        (0..rows[0].len()).filter_map(of_column).collect()
    };
    let (mut widths, least) = (widest(fit::width), widest(fit::longest_word));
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
        let cells: Vec<_> = cells
            .map(|(cell, &width)| fit::wrap_paragraph(cell, width))
            .collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let padded = cells.iter().zip(&widths).map(|(cell, &width)| {
                fit::pad(cell.get(line).map_or("", String::as_str), width) + GAP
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

//! Lays a timeline out: a column for each step, in as many bands as the width calls for.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A failure indents the picture by two, and is at most 76 columns wide.
const WIDTH: usize = 74;
const GAP: usize = 2;
/// A longer text goes on in the next line.
const WIDEST_CELL: usize = 48;
const MOST_ENTRIES: usize = 5;

/// The rows, from top to bottom.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Row {
    /// With the number of the script's source.
    Script(usize, Part),
    Clock,
    Dropped,
    Panes,
    Expected,
    Got,
    Mark,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Arrivals,
    Watermark,
}

/// The lines that one step has in each row.
#[derive(Default)]
pub(super) struct Column(BTreeMap<Row, Vec<String>>);

impl Column {
    /// Fills a cell. Each entry, such as an element or a pane, is one or more lines.
    pub fn add(&mut self, row: Row, entries: Vec<Vec<String>>) {
        let shown = entries.len().min(MOST_ENTRIES);
        let more = (entries.len() > shown).then(|| format!("and {} more", entries.len() - shown));
        for text in entries[..shown].iter().flatten().chain(&more) {
            for line in Vec::from_iter(text.chars()).chunks(WIDEST_CELL) {
                self.0.entry(row).or_default().push(line.iter().collect());
            }
        }
    }

    fn width(&self) -> usize {
        let widths = self.0.values().flatten().map(|line| line.chars().count());
        widths.max().unwrap_or(0)
    }
}

/// Draws those of the columns that are in `shown`, and says how many are not.
pub(super) fn draw(all: &[Column], shown: Range<usize>) -> String {
    let columns = &all[shown.start..shown.end.min(all.len())];
    let labels = labels(all);
    let margin = labels.values().map(String::len).max().unwrap_or(0);
    let note =
        |count: usize, which| (count > 0).then(|| format!("({which} steps left out: {count})"));

    let mut bands = Vec::from_iter(note(shown.start, "earlier"));
    let (mut first, mut used) = (0, margin);
    for (index, column) in columns.iter().enumerate() {
        if used + GAP + column.width() > WIDTH {
            bands.push(band(&columns[first..index], &labels, margin));
            (first, used) = (index, margin);
        }
        used += GAP + column.width();
    }
    bands.push(band(&columns[first..], &labels, margin));
    bands.extend(note(all.len().saturating_sub(shown.end), "later"));
    bands.join("\n\n")
}

fn labels(columns: &[Column]) -> BTreeMap<Row, String> {
    let rows = BTreeSet::from_iter(columns.iter().flat_map(|column| column.0.keys().copied()));
    let sources = BTreeSet::from_iter(rows.iter().filter_map(|row| match row {
        Row::Script(source, _) => Some(*source),
        _ => None,
    }));
    let label = |row| {
        let word = match row {
            Row::Script(_, Part::Arrivals) => "arrives",
            Row::Script(_, Part::Watermark) => "watermark",
            Row::Clock => "clock",
            Row::Dropped => "dropped",
            Row::Panes => "panes",
            Row::Expected => "expected",
            Row::Got => "got",
            Row::Mark => "",
        };
        match row {
            Row::Script(source, _) if sources.len() > 1 => {
                format!("{word} {}", sources.range(..=source).count())
            }
            _ => word.to_owned(),
        }
    };
    BTreeMap::from_iter(rows.iter().map(|&row| (row, label(row))))
}

fn band(columns: &[Column], labels: &BTreeMap<Row, String>, margin: usize) -> String {
    let mut lines = Vec::new();
    for (row, label) in labels {
        let cells = Vec::from_iter(columns.iter().map(|column| column.0.get(row)));
        let height = cells.iter().flatten().map(|cell| cell.len()).max();
        for index in 0..height.unwrap_or(0) {
            let mut line = format!("{:margin$}", if index == 0 { label } else { "" });
            for (cell, column) in cells.iter().zip(columns) {
                let text = cell.and_then(|cell| cell.get(index)).map_or("", |it| it);
                line += &format!("{:GAP$}{text:1$}", "", column.width());
            }
            lines.push(line.trim_end().to_owned());
        }
    }
    lines.join("\n")
}

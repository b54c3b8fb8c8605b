//! CSV, as spreadsheets save it and as they can safely open it.

use crate::text;
use anyhow::Result;
use csv::{ReaderBuilder, Trim, WriterBuilder};

/// Where decimals have commas, spreadsheets save with the second.
pub const SEPARATORS: [u8; 3] = *b",;\t";

/// The rows that are not blank, each with the number of its line.
pub fn read_with(separator: u8, text: &str) -> Vec<(u64, Vec<String>)> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false);
    let reader = reader
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    // Text in memory, with rows of any length, gives no errors.
    let rows = reader.into_records().flatten();
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty()))
        .map(|row| {
            let line = row.position().map_or(0, |place| place.line());
            (line, row.iter().map(String::from).collect())
        })
        .collect()
}

/// For a sheet that starts with its header.
pub fn read(text: &str) -> Vec<Vec<String>> {
    let readings = SEPARATORS
        .map(|separator| read_with(separator, text))
        .into_iter();
    let widest = readings.max_by_key(|rows| rows.first().map(|(_, header)| header.len()));
    widest.into_iter().flatten().map(|(_, row)| row).collect()
}

pub fn write(rows: &[Vec<String>]) -> Result<String> {
    let mut writer = WriterBuilder::new().from_writer(Vec::new());
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Words on one line, which no spreadsheet runs as a formula.
pub fn as_text(words: &str) -> String {
    let mut cell = String::new();
    // A spreadsheet that splits at `;` disregards quotes that end elsewhere.
    for part in text::printable(words)
        .replace(['\n', '\t'], " ")
        .split_inclusive(';')
    {
        let start = part.trim_start_matches([' ', '"']);
        if start.starts_with(['=', '+', '-', '@']) && start != "-" {
            cell.push('\'');
        }
        cell += part;
    }
    cell
}

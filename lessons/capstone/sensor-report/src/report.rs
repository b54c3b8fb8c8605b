//! Runs the job once, and lays out both of its outputs as text.

use std::error::Error;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mini_pipeline::{TopFn, prelude::*};

use crate::model::Summary;

const BAD_LINES_SHOWN: usize = 5;
const CHARACTERS_SHOWN: usize = 60;
const FORMAT: &str = "A line is station,time,celsius, such as hut,1767225600,-2.5, with commas\n\
    and not semicolons or tabs, and without quotes. The rules are in\n\
    lessons/capstone/sensor-report/README.md.";

type Row = (String, Timestamp, Summary);

/// Each `collect` reads the input anew, so the two outputs travel in one collection.
#[derive(Clone, Debug)]
enum Part {
    Row(Row),
    BadLines(u64, Vec<(u64, String)>),
}

mini_pipeline::coder!(
    enum Part {
        Row(row),
        BadLines(count, few),
    }
);

/// The report. Input with nothing but bad lines is in some other format, which is an error.
pub fn text(
    summaries: PCollection<(String, Summary)>,
    bad_lines: PCollection<String>,
) -> Result<String, Box<dyn Error>> {
    let (mut rows, mut bad_count, mut examples) = (Vec::new(), 0, Vec::new());
    for part in parts(summaries, bad_lines).collect()? {
        match part {
            Part::Row(row) => rows.push(row),
            Part::BadLines(count, few) => (bad_count, examples) = (count, few),
        }
    }
    let mut set_aside = format!("Bad lines set aside: {bad_count}\n");
    for (_, line) in examples {
        set_aside += &format!("  {}\n", quoted(&line));
    }
    match (rows.is_empty(), bad_count) {
        (_, 0) => Ok(format!("{}\n{set_aside}", table(rows))),
        (false, _) => Ok(format!("{}\n{set_aside}{FORMAT}\n", table(rows))),
        (true, _) => Err(format!("no line is a reading.\n{set_aside}{FORMAT}").into()),
    }
}

fn parts(
    summaries: PCollection<(String, Summary)>,
    bad_lines: PCollection<String>,
) -> PCollection<Part> {
    // Ranked by a hash, the few that are kept are a mixture, and the same in every run.
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let bad = bad_lines
        .apply(WithKeys::of(move |line: &String| hasher.hash_one(line)))
        .apply(Combine::globally((
            CountFn,
            TopFn::smallest(BAD_LINES_SHOWN),
        )))
        .apply(Map::new(|(count, few)| Part::BadLines(count, few)));
    summaries
        .apply(Reify::windows())
        .apply(Map::new(|row: Windowed<(String, Summary)>| {
            Part::Row((row.value.0, row.window.start, row.value.1))
        }))
        .apply(WindowInto::new(GlobalWindows::create()))
        .apply(Flatten::with([&bad]))
}

fn table(mut rows: Vec<Row>) -> String {
    rows.sort_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1)));
    let mut table =
        "station      day (UTC)      count           sum    mean     min     max\n".to_owned();
    for (station, start, summary) in rows {
        let Summary {
            count,
            sum,
            mean,
            min,
            max,
        } = summary;
        let (station, day) = (station.escape_debug().to_string(), date(start));
        table +=
            &format!("{station:12} {day} {count:9} {sum:13.2} {mean:7.2} {min:7.2} {max:7.2}\n");
    }
    table
}

/// `Debug` spells out control characters, so a line cannot give orders to the terminal.
fn quoted(line: &str) -> String {
    match line.char_indices().nth(CHARACTERS_SHOWN) {
        Some((cut, _)) => format!("{:?}...", &line[..cut]),
        None => format!("{line:?}"),
    }
}

/// From 1970 to 2099, the years that a reading can have, every fourth is a leap year.
fn date(time: Timestamp) -> String {
    let mut days = time.seconds().div_euclid(86_400);
    for year in 1970..2100 {
        let february = if year % 4 == 0 { 29 } else { 28 };
        for (month, length) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            if (0..length).contains(&days) {
                return format!("{year}-{month:02}-{:02}", days + 1);
            }
            days -= length;
        }
    }
    format!("{time:?}")
}

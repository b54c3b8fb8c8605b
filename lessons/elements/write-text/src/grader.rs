use std::fs;
use std::path::Path;

use checks::{TempFolder, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::convert;

#[rstest]
#[case::example(log(&["# moved in May", "ridge: -3 ? +04", "old mill: 12"]), "The input shows the log's lines, and the result those of the file that you wrote: one for each reading.")]
#[case::typical(typical(days), "")]
#[case::repeats_and_zeros(log(&["ridge: 0 0", "ridge: 0"]), "Zero is a reading, and equal readings each get a line.")]
#[case::blank_space(log(&["", "ridge:1  2\t3 ", " \t"]), "Any run of spaces and tabs separates readings, and a blank line gives nothing.")]
#[case::comments(log(&["#ridge: 5", "mast #2: 6"]), "A line is a comment if it starts with #, whatever follows. Elsewhere # is only a character.")]
#[case::names(log(&[" Old Mill : 1", "?: 2", "7: -0 007"]), "A name is all that stands before the colon, and is copied as it is. A number is written plainly.")]
#[case::no_readings(log(&["ridge:", "ridge: ? ?"]), "A day may have no readings. The file is still written, with no lines.")]
#[case::extremes(log(&["ridge: -2147483648 2147483647"]), "A reading may be any i32.")]
#[case::long_day(exactly(vec![format!("ridge:{}", " 7".repeat(300))]), "A day may have any number of readings.")]
#[case::damaged_reading(log(&["ridge: 1O"]), "Only ? is a gap. Anything else that is no number must fail the run, or a reading is lost unnoticed.")]
#[case::no_colon(log(&["ridge 4"]), "A day without a colon is damaged, and must fail the run.")]
#[case::other_damage(
    generated(damaged_log),
    "Only blank lines, comments and days are allowed, and a day holds only i32s and gaps."
)]
#[case::empty_log(log(&[]), "An empty log gives an empty file.")]
#[case::large_log(given((0..3_000).map(|n| format!("north face of the ridge below the old mast: {n} 7"))), "Every worker's lines belong in the one file.")]
#[case::generated(generated(days), "")]
fn answer(#[case] inputs: Inputs<Vec<String>>, #[case] why: &str) {
    let folder = TempFolder::create();
    let answer = move |pipeline: &Pipeline, log: Vec<String>| {
        let (from, to) = (folder.input_holding(log), folder.fresh_output());
        // Count waits for the end of the writing, and then gives exactly one element.
        let written: PCollection<String> = convert(pipeline, &from, &to);
        written
            .apply(Count::globally())
            .apply(FlatMap::new(move |_: u64| lines_in(&to)))
    };
    Kata::new(answer, |log| converted(&log).unwrap())
        .fails_when(|log| converted(log).is_none())
        .only_source("TextIO.Read")
        .check(inputs, why);
}

#[rstest]
#[case::in_place("ridge: 4", "ridge,4")]
#[case::failed_run("ridge: 4 x", "ridge: 4 x")]
fn replaces_the_file_last(#[case] log: &str, #[case] afterwards: &str) {
    case(|| {
        let (pipeline, folder) = (Pipeline::new(), TempFolder::create());
        let path = folder.input_holding(vec![log.into()]);
        convert(&pipeline, &path, &path);
        if pipeline.has_run() || !pipeline.graph().contains("TextIO.Write") {
            return Err("Your function must add TextIO::write to the pipeline, and not run it. Otherwise every line has to fit in one machine's memory.".into());
        }
        _ = pipeline.run();
        match fs::read_to_string(&path).unwrap_or_default() {
            text if text.trim_end() == afterwards => Ok(()),
            text => Err(format!(
                "A file with {log:?} was both `from` and `to`. It should end up with {afterwards:?}, but has {text:?}. Nothing may touch the file until the whole run has succeeded."
            )),
        }
    });
}

fn log(lines: &[&str]) -> Inputs<Vec<String>> {
    given(lines.iter().map(|line| line.to_string()))
}

fn days(draw: &mut Draw) -> Vec<String> {
    draw.list_of(0..=10, |draw| {
        let mut day = draw.text(|it| it != ':' && it != ',') + ":";
        for reading in draw.list_of(0..=3, reading) {
            day += if draw.unusual() { "\t" } else { " " };
            day += &reading;
        }
        day
    })
}

fn reading(draw: &mut Draw) -> String {
    let celsius = draw.i32();
    match (draw.unusual(), draw.bool()) {
        (false, _) => celsius.to_string(),
        (true, false) => "?".to_owned(),
        (true, true) => format!("{celsius:+03}"),
    }
}

fn damaged_log(draw: &mut Draw) -> Vec<String> {
    let line = draw.one_of(&[
        "ridge",
        "?",
        " # note",
        "ridge: ??",
        "ridge: 4?",
        "ridge: ?4",
        "ridge: -",
        "ridge: 2.5",
        "ridge: 4.0",
        "ridge: 2147483648",
        "ridge: -2147483649",
        "ridge: 4,5",
        "ridge: 4 # note",
        "ridge: 4: 5",
    ]);
    vec![line.into()]
}

/// The new file's lines, or `None` if the log is damaged.
fn converted(log: &[String]) -> Option<Vec<String>> {
    let mut rows = Vec::new();
    for line in log {
        if line.starts_with('#') || line.trim().is_empty() {
            continue;
        }
        let (name, readings) = line.split_once(':')?;
        for reading in readings.split_whitespace() {
            if reading != "?" {
                rows.push(format!("{name},{}", reading.parse::<i32>().ok()?));
            }
        }
    }
    Some(rows)
}

fn lines_in(path: &Path) -> Vec<String> {
    match fs::read_to_string(path) {
        Ok(text) => text.lines().map(String::from).collect(),
        Err(_) => vec!["(no file at `to`: return the output of the sink)".into()],
    }
}

use checks::{TempFolder, prelude::*};
use mini_pipeline::Pipeline;
use rstest::rstest;

use crate::task::read_readings;

const HEADER: &str = "station,celsius";

#[rstest]
#[case::example(lines(&[HEADER, "ridge,-3", "", "harbour,12"]), "The input shows the file's lines. Each reading gives a pair; the header and blank lines give nothing.")]
#[case::no_header(lines(&["ridge,0"]), "Some loggers write no header, and their first line is a reading like any other.")]
#[case::header_again(lines(&[HEADER, "ridge,1", HEADER, "ridge,2"]), "A logger that restarts writes its header again, anywhere in the file.")]
#[case::blank_space(lines(&["  ", "ridge,4", "\t"]), "A line of only spaces or tabs is blank too.")]
#[case::names(lines(&["station 7,0", "station,5", "celsius,6", "Süd-2,-1"]), "A name is any text without a comma, even one that looks like part of the header.")]
#[case::repeats(lines(&["ridge,4", "ridge,4"]), "Two equal lines are two readings.")]
#[case::extremes(lines(&["a,-2147483648", "b,2147483647"]), "A temperature may be any i32.")]
#[case::damaged_number(lines(&["ridge,1O"]), "A damaged line must fail the run. Otherwise nobody learns that a reading was lost.")]
#[case::no_comma(lines(&["ridge"]), "A line that was cut short is damaged, and must fail the run.")]
#[case::two_commas(lines(&["ridge,3,5"]), "A line with a second comma is damaged, and must fail the run.")]
#[case::empty_file(lines(&[]), "An empty file has no header and no readings, and is no error.")]
#[case::large_file(given((0..20_000).map(|n| format!("high ridge,{n}"))), "Several workers read a large file, and none of them knows what the others have seen.")]
#[case::generated(generated(|draw| draw.list(line)), "")]
fn answer(#[case] inputs: Inputs<Vec<String>>, #[case] why: &str) {
    let folder = TempFolder::create();
    let answer =
        move |pipeline: &Pipeline, lines| read_readings(pipeline, &folder.input_holding(lines));
    Kata::new(answer, |lines| parsed(&lines).unwrap())
        .fails_when(|lines| parsed(lines).is_none())
        .check(inputs, why);
}

#[test]
fn leaves_the_reading_to_the_workers() {
    case(|| {
        let (pipeline, folder) = (Pipeline::new(), TempFolder::create());
        read_readings(&pipeline, &folder.input_holding(vec!["ridge,4".into()]));
        if pipeline.graph().contains("TextIO.Read") && !pipeline.has_run() {
            return Ok(());
        }
        Err("Your function must add TextIO::read to the pipeline, and not run it. Otherwise one machine has to read the whole file, and hold it.".into())
    });
}

fn lines(texts: &[&str]) -> Inputs<Vec<String>> {
    given(texts.iter().map(|text| text.to_string()))
}

fn line(draw: &mut Draw) -> String {
    if draw.int(0..=3) == 3 {
        return draw.one_of(&["", " ", HEADER]).into();
    }
    let station = draw.one_of(&["ridge", "harbour", "station 7"]);
    format!("{station},{}", draw.int(-60..=60))
}

/// The readings, or `None` if a line is damaged.
fn parsed(lines: &[String]) -> Option<Vec<(String, i32)>> {
    let mut readings = Vec::new();
    for line in lines {
        if line != HEADER && !line.trim().is_empty() {
            let (station, celsius) = line.split_once(',')?;
            readings.push((station.to_owned(), celsius.parse().ok()?));
        }
    }
    Some(readings)
}

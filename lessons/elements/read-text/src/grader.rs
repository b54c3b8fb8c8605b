use checks::{TempFolder, prelude::*};
use mini_pipeline::{PCollection, Pipeline};
use rstest::rstest;

use crate::task::read_readings;

const HEADER: &str = "station,celsius";

#[rstest]
#[case::example(lines(&[HEADER, "ridge,-3", "", "harbour,12"]), "The input shows the file's lines. Each reading gives a pair; the header and blank lines give nothing.")]
#[case::typical(typical(file), "")]
#[case::no_header(lines(&["ridge,0"]), "Some loggers write no header, and their first line is a reading like any other.")]
#[case::header_again(lines(&[HEADER, "ridge,1", HEADER, "ridge,2"]), "A logger that restarts writes its header again, anywhere in the file.")]
#[case::blank_space(lines(&["  ", "ridge,4", "\t"]), "A line of only spaces or tabs is blank too.")]
#[case::names(lines(&["station 7,0", "station,5", "celsius,6", "Süd-2,-1", " Hut ,2", "#3,3"]), "A name is any text without a comma, and is kept as it is, even one that looks like part of the header.")]
#[case::repeats(lines(&["ridge,4", "ridge,4"]), "Two equal lines are two readings.")]
#[case::extremes(lines(&["a,-2147483648", "b,2147483647"]), "A temperature may be any i32.")]
#[case::damaged_number(lines(&["ridge,1O"]), "A damaged line must fail the run. Otherwise nobody learns that a reading was lost.")]
#[case::no_comma(lines(&["ridge"]), "A line that was cut short is damaged, and must fail the run.")]
#[case::two_commas(lines(&["ridge,3,5"]), "A line with a second comma is damaged, and must fail the run.")]
#[case::other_damage(
    generated(damaged_file),
    "A line that is no reading, not blank and not exactly the header must fail the run."
)]
#[case::empty_file(lines(&[]), "An empty file has no header and no readings, and is no error.")]
#[case::large_file(given((0..10_000).map(|n| format!("north face of the high ridge,{n}"))), "Several workers read a large file, and none of them knows what the others have seen.")]
#[case::generated(generated(file), "")]
fn answer(#[case] inputs: Inputs<Vec<String>>, #[case] why: &str) {
    let folder = TempFolder::create();
    let answer =
        move |pipeline: &Pipeline, lines| read_readings(pipeline, &folder.input_holding(lines));
    Kata::new(answer, |lines| parsed(&lines).unwrap())
        .fails_when(|lines| parsed(lines).is_none())
        .only_source("TextIO.Read")
        .check(inputs, why);
}

#[test]
fn leaves_the_reading_to_the_workers() {
    case(|| {
        let (pipeline, folder) = (Pipeline::new(), TempFolder::create());
        let readings: PCollection<(String, i32)> =
            read_readings(&pipeline, &folder.input_holding(vec!["ridge,4".into()]));
        folder.input_holding(vec!["bay,9".into()]);
        if readings
            .collect()
            .is_ok_and(|got| got == [("bay".to_owned(), 9)])
        {
            return Ok(());
        }
        Err("The file changed between your function's return and the run, and the result is not that of the new lines. Leave the reading to TextIO::read. Otherwise one machine has to read the whole file, and hold it.".into())
    });
}

fn lines(texts: &[&str]) -> Inputs<Vec<String>> {
    given(texts.iter().map(|text| text.to_string()))
}

fn file(draw: &mut Draw) -> Vec<String> {
    draw.list_of(0..=15, |draw| {
        let (station, celsius) = (draw.text(|it| it != ','), draw.i32());
        match draw.unusual() {
            true => draw.one_of(&["", " ", "\t \t", HEADER]).into(),
            false => format!("{station},{celsius}"),
        }
    })
}

fn damaged_file(draw: &mut Draw) -> Vec<String> {
    let line = draw.one_of(&[
        "ridge,",
        ",",
        "4",
        " station,celsius",
        "ridge, 4",
        "ridge,4 ",
        "ridge,2.5",
        "ridge,4.0",
        "ridge,2147483648",
        "ridge,-2147483649",
        "ridge,4,",
        "a,b,4",
        "station,warm",
        "ridge,celsius",
        "Station,Celsius",
        "station,celsius,4",
        "# note",
        "ridge;4",
    ]);
    vec![line.into()]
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

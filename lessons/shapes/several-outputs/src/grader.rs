use checks::prelude::*;
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::{DeadLetter, Problem, Reading};
use crate::task::{Parse, apply_transform};

/// A reading, or a dead letter with the name of its problem.
type Outcome = Result<Reading, (String, String)>;

const EXAMPLE: &[&str] = &["hut,3", "hut,1O", "bay,9"];

#[rstest]
#[case::example(
    lines(EXAMPLE),
    "Each line goes to exactly one output. Ok marks the main output here, and Err the dead letters."
)]
#[case::typical(typical(any_lines), "")]
#[case::one_element(lines(&["pole,-40"]), "When every line is good, there are no dead letters.")]
#[case::spaces(lines(&[" hut , 3 ", "north bay,0\r", "\tHut\t,\t+07", "\u{a0}hut,1\u{3000}"]), "Space around a station or a number is ignored, but a name may have some inside.")]
#[case::no_comma(lines(&["hut 3", ""]), "A line without a comma is a dead letter, even an empty one.")]
#[case::no_station(lines(&[",3", " ,3", ","]), "Nothing but space before the comma is no station, and that problem comes before a bad number.")]
#[case::bad_number(lines(&["hut,", "hut,2.5", "hut,3,4", "hut,3,", "hut,3.0", "hut,1 0", "hut,1e3"]), "All that follows the first comma must be one i32.")]
#[case::kept_as_it_came(lines(&[" Hut , x ", " hut "]), "Whoever mends a dead letter needs the line as it came, with its spaces.")]
#[case::repeats(lines(&["hut,0", "hut,0", "?", "?"]), "Equal lines are separate elements, in either output.")]
#[case::extremes(lines(&["hut,-2147483648", "hut,2147483647", "hut,2147483648", "hut,-2147483649"]), "Every i32 is a reading, and a number beyond them is a bad number.")]
#[case::empty_input(lines(&[]), "With no lines, both outputs are empty.")]
#[case::large_input(given((0..10_000).map(|n| format!("hut,{n}{}", ["", "?"][n % 2]))), "Both outputs must get their lines from every worker.")]
#[case::generated(generated(any_lines), "")]
fn answer(#[case] inputs: Inputs<Vec<String>>, #[case] why: &str) {
    Kata::transform(|lines| together(apply_transform(lines)), expected).check(inputs, why);
}

#[test]
fn parse_alone() {
    let parse =
        |lines: PCollection<String>| together(lines.apply(ParDo::of(Parse).with_side_output()));
    Kata::transform(parse, expected).check(lines(&["hut,3", " bay , 9", "hut,1O", "hut", ",3"]),
        "This case applies `Parse` by itself. One step decides where a line goes, so none is parsed twice.");
}

fn lines(lines: &[&str]) -> Inputs<Vec<String>> {
    given(lines.iter().map(|&line| line.to_owned()))
}

fn together(
    (readings, dead): (PCollection<Reading>, PCollection<DeadLetter>),
) -> PCollection<Outcome> {
    let dead = dead.apply(Map::new(|(line, problem): DeadLetter| {
        set_aside(line, problem)
    }));
    readings
        .apply(Map::new(Outcome::Ok))
        .apply(Flatten::with([&dead]))
}

fn set_aside(line: String, problem: Problem) -> Outcome {
    Err((line, format!("{problem:?}")))
}

fn any_lines(draw: &mut Draw) -> Vec<String> {
    draw.list(|draw| {
        let (station, number) = (draw.text(|_| true), draw.int(-1_i64 << 33..=1 << 33));
        let scraps = draw.list_of(0..=4, |draw| {
            draw.one_of(&["hut,", "7", ",", " ", "\t", "-", "+", ".0", "é"])
        });
        match (draw.unusual(), draw.one_of(&["", "", "x"])) {
            (true, _) => scraps.concat(),
            (false, typo) => format!("{station},{number}{typo}"),
        }
    })
}

fn expected(lines: Vec<String>) -> Vec<Outcome> {
    let outcome = |line: String| {
        let fields: Vec<&str> = line.splitn(2, ',').map(str::trim).collect();
        let problem = match fields[..] {
            ["", _] => Problem::NoStation,
            [station, number] => match number.parse() {
                Ok(degrees) => return Ok((station.to_owned(), degrees)),
                Err(_) => Problem::BadNumber,
            },
            _ => Problem::NoComma,
        };
        set_aside(line, problem)
    };
    lines.into_iter().map(outcome).collect()
}

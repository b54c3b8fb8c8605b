// Caught by: no_comma
// Lets an empty line vanish from both outputs.

use mini_pipeline::prelude::*;

use crate::model::{DeadLetter, Problem, Reading};

pub struct Parse;

impl DoFn<String> for Parse {
    type Output = Tagged<Reading, DeadLetter>;

    fn process_element(&self, line: String, out: &mut Emitter<Self::Output>) {
        if line.is_empty() {
            return;
        }
        out.emit(match parse(&line) {
            Ok(reading) => Tagged::Main(reading),
            Err(problem) => Tagged::Side((line, problem)),
        });
    }
}

pub fn apply_transform(
    lines: PCollection<String>,
) -> (PCollection<Reading>, PCollection<DeadLetter>) {
    lines.apply(ParDo::of(Parse).with_side_output())
}

fn parse(line: &str) -> Result<Reading, Problem> {
    let (station, degrees) = line.split_once(',').ok_or(Problem::NoComma)?;
    let station = station.trim();
    if station.is_empty() {
        return Err(Problem::NoStation);
    }
    let degrees = degrees.trim().parse().map_err(|_| Problem::BadNumber)?;
    Ok((station.to_owned(), degrees))
}

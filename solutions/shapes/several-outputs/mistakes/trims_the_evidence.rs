// Caught by: no_station
// Tidies a dead letter, so it is no longer the line that came in.

use mini_pipeline::prelude::*;

use crate::model::{DeadLetter, Problem, Reading};

pub struct Parse;

impl DoFn<String> for Parse {
    type Output = Tagged<Reading, DeadLetter>;

    fn process_element(&self, line: String, out: &mut Emitter<Self::Output>) {
        out.emit(match parse(&line) {
            Ok(reading) => Tagged::Main(reading),
            Err(problem) => Tagged::Side((line.trim().to_owned(), problem)),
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

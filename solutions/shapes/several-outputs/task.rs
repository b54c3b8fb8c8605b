use mini_pipeline::prelude::*;

use crate::model::{DeadLetter, Problem, Reading};

/// Makes each line a reading or a dead letter.
pub struct Parse;

impl DoFn<String> for Parse {
    type Output = Tagged<Reading, DeadLetter>;

    fn process_element(&self, line: String, out: &mut Emitter<Self::Output>) {
        // One `emit` on every path, so no line can be lost or counted twice.
        out.emit(match parse(&line) {
            Ok(reading) => Tagged::Main(reading),
            Err(problem) => Tagged::Side((line, problem)),
        });
    }
}

/// The readings, and the lines that were set aside.
pub fn apply_transform(
    lines: PCollection<String>,
) -> (PCollection<Reading>, PCollection<DeadLetter>) {
    lines.apply(ParDo::of(Parse).with_side_output())
}

// `?` returns an `Err` at once, so the first problem is the one reported. Nested `match`es in
// `process_element` work too.
fn parse(line: &str) -> Result<Reading, Problem> {
    let (station, degrees) = line.split_once(',').ok_or(Problem::NoComma)?;
    let station = station.trim();
    if station.is_empty() {
        return Err(Problem::NoStation);
    }
    let degrees = degrees.trim().parse().map_err(|_| Problem::BadNumber)?;
    Ok((station.to_owned(), degrees))
}

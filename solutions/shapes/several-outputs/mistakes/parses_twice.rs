// Caught by: parse_alone
// Leaves `Parse` empty, and parses every line once for each output.

use mini_pipeline::prelude::*;

use crate::model::{DeadLetter, Problem, Reading};

/// Makes each line a reading or a dead letter.
pub struct Parse;

impl DoFn<String> for Parse {
    type Output = Tagged<Reading, DeadLetter>;

    fn process_element(&self, line: String, out: &mut Emitter<Self::Output>) {
        let _ = (line, out);
    }
}

/// The readings, and the lines that were set aside.
pub fn apply_transform(
    lines: PCollection<String>,
) -> (PCollection<Reading>, PCollection<DeadLetter>) {
    let readings = lines.apply(FlatMap::new(|line: String| parse(&line).ok()));
    let dead = lines.apply(FlatMap::new(|line: String| {
        parse(&line).err().map(|problem| (line, problem))
    }));
    (readings, dead)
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

//! The transforms that your test is tried on. Reading them spoils the lesson.

use mini_pipeline::prelude::*;

type Station = &'static str;
type Readings = PCollection<(Station, i32)>;
type Means = PCollection<(Station, f64)>;

pub fn built_in(input: Readings) -> Means {
    input.apply(Mean::per_key())
}

pub fn grouped(input: Readings) -> Means {
    per_station(input, |readings| mean(&readings))
}

pub fn ascending(input: Readings) -> Means {
    edit_report(input, |_| ())
}

pub fn descending(input: Readings) -> Means {
    edit_report(input, |report| report.reverse())
}

/// Off in the last digit for every mean but zero, so that no exact comparison gets lucky.
pub fn other_rounding(input: Readings) -> Means {
    per_station(input, |readings| mean(&readings) * (1.0 + f64::EPSILON))
}

pub fn one_degree_more(input: Readings) -> Means {
    per_station(input, |readings| mean(&readings) + 1.0)
}

pub fn total(input: Readings) -> Means {
    per_station(input, |readings| mean(&readings) * readings.len() as f64)
}

pub fn highest(input: Readings) -> Means {
    per_station(input, |sorted| mean(&sorted[sorted.len() - 1..]))
}

pub fn rounds_up(input: Readings) -> Means {
    per_station(input, |readings| mean(&readings).ceil())
}

pub fn midrange(input: Readings) -> Means {
    per_station(input, |sorted| mean(&[sorted[0], sorted[sorted.len() - 1]]))
}

pub fn never_freezes(input: Readings) -> Means {
    per_station(input, |readings| mean(&readings).abs())
}

pub fn clamps_readings(input: Readings) -> Means {
    per_station(input, |mut readings| {
        for reading in &mut readings {
            *reading = (*reading).clamp(-1_000_000, 1_000_000);
        }
        mean(&readings)
    })
}

pub fn fails_on_frost(input: Readings) -> Means {
    per_station(input, |sorted| {
        assert!(sorted[0] >= 0, "a reading is negative");
        mean(&sorted)
    })
}

pub fn swaps_stations(input: Readings) -> Means {
    edit_report(input, |report| {
        if let [first, .., last] = &mut report[..] {
            (first.0, last.0) = (last.0, first.0);
        }
    })
}

pub fn drops_a_station(input: Readings) -> Means {
    edit_report(input, |report| {
        if report.len() > 1 {
            report.pop();
        }
    })
}

pub fn repeats_a_station(input: Readings) -> Means {
    edit_report(input, |report| {
        if let [first, .., last] = &mut report[..] {
            *last = *first;
        }
    })
}

pub fn adds_a_station(input: Readings) -> Means {
    edit_report(input, |report| {
        if let Some(&(_, mean)) = report.first() {
            report.push(("all stations", mean));
        }
    })
}

pub fn whole_degrees(input: Readings) -> Means {
    per_station(input, |readings| mean(&readings).trunc())
}

pub fn single_precision(input: Readings) -> Means {
    per_station(input, |readings| f64::from(mean(&readings) as f32))
}

pub fn median(input: Readings) -> Means {
    per_station(input, |sorted| {
        mean(&sorted[(sorted.len() - 1) / 2..=sorted.len() / 2])
    })
}

/// The batches are fixed: the workers' own shares would vary with the machine's cores.
pub fn mean_of_means(input: Readings) -> Means {
    per_station(input, |readings| {
        let batches = readings.chunks(2).map(mean);
        batches.sum::<f64>() / readings.len().div_ceil(2) as f64
    })
}

pub fn mixes_stations(input: Readings) -> Means {
    let all = input.apply(Map::new(|(_, reading): (Station, i32)| reading));
    let overall = all.apply(Mean::globally().as_singleton_view());
    built_in(input).apply(Map::with_side_input(
        &overall,
        |row: (Station, f64), overall: &f64| (row.0, *overall),
    ))
}

pub fn drops_repeats(input: Readings) -> Means {
    per_station(input, |mut sorted| {
        sorted.dedup();
        mean(&sorted)
    })
}

pub fn drops_zeros(input: Readings) -> Means {
    built_in(input.apply(Filter::by(|pair: &(Station, i32)| pair.1 != 0)))
}

pub fn drops_signs(input: Readings) -> Means {
    per_station(input, |readings| {
        mean(&Vec::from_iter(
            readings.into_iter().map(i32::saturating_abs),
        ))
    })
}

pub fn wraps(input: Readings) -> Means {
    per_station(input, |readings| {
        let total = readings.iter().copied().fold(0, i32::wrapping_add);
        f64::from(total) / readings.len() as f64
    })
}

pub fn needs_two_readings(input: Readings) -> Means {
    per_station(input, |readings| match readings.len() {
        1 => f64::NAN,
        _ => mean(&readings),
    })
}

pub fn doubles_rows(input: Readings) -> Means {
    built_in(input).apply(FlatMap::new(|row: (Station, f64)| [row, row]))
}

pub fn invents_a_row(input: Readings) -> Means {
    edit_report(input, |report| {
        if report.is_empty() {
            report.push(("unknown", f64::NAN));
        }
    })
}

pub fn trusts_every_accumulator(input: Readings) -> Means {
    input.apply(Combine::per_key(PoisonedByEmpties))
}

/// Right until a merge meets an empty accumulator, which only seeded schedules bring about.
struct PoisonedByEmpties;

impl CombineFn<i32> for PoisonedByEmpties {
    type Accumulator = (f64, f64);
    type Output = f64;

    fn create_accumulator(&self) -> (f64, f64) {
        (0.0, 0.0)
    }

    fn add_input(&self, (sum, count): &mut (f64, f64), reading: i32) {
        *sum += f64::from(reading);
        *count += 1.0;
    }

    fn merge_accumulators(&self, parts: Vec<(f64, f64)>) -> (f64, f64) {
        parts
            .iter()
            .fold((0.0, 0.0), |all, &(sum, count)| match count {
                0.0 => (f64::NAN, all.1),
                _ => (all.0 + sum, all.1 + count),
            })
    }

    fn extract_output(&self, (sum, count): (f64, f64)) -> f64 {
        sum / count
    }
}

fn mean(readings: &[i32]) -> f64 {
    readings.iter().copied().map(f64::from).sum::<f64>() / readings.len() as f64
}

/// Sorts each station's readings first, so that `result` is the same under every schedule.
fn per_station(input: Readings, result: fn(Vec<i32>) -> f64) -> Means {
    input.apply(GroupByKey::create()).apply(Map::new(
        move |(station, mut readings): (Station, Vec<i32>)| {
            readings.sort_unstable();
            (station, result(readings))
        },
    ))
}

/// Gathers the right means in one list, sorted by station, even if there are none, for `edit` to change.
fn edit_report(input: Readings, edit: fn(&mut Vec<(Station, f64)>)) -> Means {
    let join = |a: Vec<(Station, f64)>, b: Vec<(Station, f64)>| [a, b].concat();
    built_in(input)
        .apply(Map::new(|row: (Station, f64)| vec![row]))
        .apply(Combine::globally(BinaryFn::new(Vec::new(), join)))
        .apply(FlatMap::new(move |mut report: Vec<(Station, f64)>| {
            report.sort_by_key(|row| row.0);
            edit(&mut report);
            report
        }))
}

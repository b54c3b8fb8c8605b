use mini_pipeline::{Overflow, prelude::*};

use crate::model::Summary;

const DAY: Duration = Duration::from_secs(86_400);
const LAST_SECOND_OF_2099: i64 = 4_102_444_799;

/// Each station's summary in windows of one day, and the bad lines.
pub fn apply_transform(
    lines: PCollection<String>,
) -> (PCollection<(String, Summary)>, PCollection<String>) {
    let (readings, bad_lines) = lines.apply(ParDo::of(Parse).with_side_output());
    let summaries = readings
        .apply(WithTimestamps::of(|reading: &Reading| reading.time))
        .apply(WindowInto::new(FixedWindows::of(DAY)))
        .apply(Map::new(|reading: Reading| {
            (reading.station, reading.celsius)
        }))
        // The five share one accumulator, so they cross between workers together.
        // A `CombineFn` of your own that keeps count, sum, min and max is as good.
        .apply(Combine::per_key((CountFn, SumFn, MeanFn, MinFn, MaxFn)))
        .apply(Map::new(|(station, figures)| (station, summary(figures))));
    (summaries, bad_lines)
}

#[derive(Clone, Debug)]
struct Reading {
    station: String,
    time: Timestamp,
    celsius: f64,
}

struct Parse;

impl DoFn<String> for Parse {
    type Output = Tagged<Reading, String>;

    fn process_element(&self, line: String, out: &mut Emitter<Self::Output>) {
        let fields: Vec<&str> = line.split(',').map(str::trim).collect();
        match reading(&fields) {
            Some(reading) => out.emit(Tagged::Main(reading)),
            // Nearly every line is a reading, so the rare kinds are asked about last.
            None if fields.iter().all(|field| field.is_empty()) => {}
            None if fields.join(",").to_lowercase() == "station,time,celsius" => {}
            None => out.emit(Tagged::Side(line)),
        }
    }
}

fn reading(fields: &[&str]) -> Option<Reading> {
    let [station, time, celsius] = fields else {
        return None;
    };
    let seconds: i64 = time.parse().ok()?;
    let celsius: f64 = celsius.parse().ok()?;
    // Ask what is good, not what is bad: NaN fails every comparison.
    let plausible = (-100.0..=100.0).contains(&celsius);
    let in_time = (0..=LAST_SECOND_OF_2099).contains(&seconds);
    (is_name(station) && in_time && plausible).then(|| Reading {
        // Only after the check: İ lowers to an i and a separate dot, which is no letter.
        station: station.to_lowercase(),
        time: Timestamp::from_seconds(seconds),
        celsius,
    })
}

fn is_name(text: &str) -> bool {
    let allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    !text.is_empty() && text.chars().all(allowed)
}

type Figures = (u64, Result<f64, Overflow>, f64, Option<f64>, Option<f64>);

fn summary((count, sum, mean, min, max): Figures) -> Summary {
    Summary {
        count,
        sum: sum.expect("only a sum of integers can overflow"),
        mean,
        min: min.expect("a key has at least one reading"),
        max: max.expect("a key has at least one reading"),
    }
}

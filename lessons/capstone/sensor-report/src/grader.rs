use std::collections::BTreeMap;

use checks::{Data, Value, check_flood, prelude::*};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::model::Summary;
use crate::task::apply_transform;

const DAY: i64 = 86_400;

record!(Summary {
    count,
    sum,
    mean,
    min,
    max
});

#[rstest]
#[case::example(
    lines(&["station,time,celsius", "hut,0,1.5", " HUT , 3600 , -4.5", "hut,86400,2", "", "beach,60,NaN"]),
    "Each line is a reading, or is skipped, or is set aside. Readings are summed up by station and day."
)]
#[case::typical(typical(any_lines), "")]
#[case::empty_input(lines(&[]), "With no lines there is nothing to report and nothing to set aside.")]
#[case::several_stations(
    lines(&["hut,0,1", "beach,1,30", "hut,2,2", "hut,3,12", "beach,4,25.25"]),
    "Each station has five figures of its own, however its readings are shared between workers."
)]
#[case::frost(lines(&["hut,0,-8", "hut,1,-3"]), "The lowest and the highest are readings that happened, on a day of frost too.")]
#[case::zeros_and_repeats(lines(&["hut,0,0", "hut,5,3", "hut,5,3"]), "A zero is a reading, and a line that comes twice counts twice.")]
#[case::fine_fractions(lines(&["hut,0,0.1", "hut,1,21.123456"]), "A reading keeps every digit that an f64 can hold.")]
#[case::tiny_readings(lines(&["hut,0,1e-60", "hut,1,3e-60", "pier,0,1e-320", "beach,0,-2", "beach,1,2"]), "Readings that are tiny, or that add up to 0, have their figures like any others.")]
#[case::midnight(
    lines(&["hut,86400,3", "hut,0,1", "hut,86399,2", "hut,259200,4"]),
    "A day includes its first second and excludes the next day's. A day without readings has no summary."
)]
#[case::spaces(lines(&["hut,0,1", " hut\t, 1 ,  2 \r", "\u{a0}hut\u{3000},2,3"]), "White space around a field is no part of it.")]
#[case::letter_case(
    lines(&["hut,0,1", "HUT,1,2", "ZÜRICH,2,3", "Pier_2-b,3,4"]),
    "A name may use letters beyond ASCII, digits, - and _. It is one station however it is capitalised."
)]
#[case::other_alphabets(lines(&["Москва,0,1", "東京,0,2", "ΟΔΟΣ,0,3", "οδος,0,4", "m²-٣,0,5", "7,0,6", "_,0,7", "-,0,8"]), "Letters and digits are whatever `is_alphanumeric` says, in any position, and a name is lowered as a whole.")]
#[case::marks_on_letters(lines(&["दिल्ली,0,1", "เชียงใหม่,0,1", "cafe\u{301},0,1"]), "`is_alphanumeric` refuses a mark in each of these names, so by this lesson's rule they are bad.")]
#[case::long_name(exactly(vec![format!("{},0,1", "w".repeat(300))]), "A name can have any length.")]
#[case::dotted_capital(lines(&["İzmir,0,1"]), "In lower case İ is an i and a separate dot, which is no letter. Check a name as it came.")]
#[case::number_spellings(lines(&["hut,+5,+2", "hut,007,.5", "hut,000000000000000000006,1", "hut,8,1e1", "hut,-0,2.", "hut,9,1E-1"]), "These are numbers too, and no reading may be lost.")]
#[case::blank_lines(lines(&["", " \t", ",,", " , ", ",,,,"]), "A line with nothing in its fields has lost nothing, so it is no bad line.")]
#[case::headers(
    lines(&["station,time,celsius", "station,0,1", "station,7,2", " Station , TIME , Celsius", "station,time,fahrenheit", "name,time,celsius", "station,when,celsius", "hut,0,celsius", "hut,time,1", "time,station,celsius", "station,time", "station,time,celsius,", "stationtimecelsius"]),
    "Only the header itself is skipped, wherever it stands. Any other heading is a warning that someone should see."
)]
#[case::missing_fields(
    lines(&["hut,0", "hut", ",0,1", "hut,,1", "hut,0,", ",,1", "hut,,", "hut;0;1"]),
    "A line that lacks a field is set aside. It must neither stop the job nor vanish."
)]
#[case::extra_fields(
    lines(&["hut,0,21,5", "hut,0,1,", "station,time,celsius,wind"]),
    "A reading has exactly three fields. With a decimal comma, 21,5 would otherwise pass for 21."
)]
#[case::bad_names(
    lines(&["\"hut\",0,1", "north hut,0,1", "hut\0,0,1", "#hut,0,1", "hut.2,0,1", "hut°,0,1", "hut—2,0,1"]),
    "A stray character in a name would start a station that does not exist."
)]
#[case::not_numbers(
    lines(&["hut,noon,1", "hut,1.5,1", "hut,5.0,1", "hut,1e3,1", "hut,1 0,1", "hut,0,1 0", "hut,0,warm", "hut,0,21C"]),
    "A time is a whole number and a temperature is a number. Anything else would be a guess."
)]
#[case::not_finite(
    lines(&["hut,0,1", "hut,1,NaN", "hut,2,inf", "hut,3,-Infinity", "hut,4,1e999"]),
    "These parse as f64, but they are no temperatures, and one of them spoils a whole day's figures."
)]
#[case::temperature_range(
    lines(&["hut,0,-100", "hut,1,100", "hut,2,100.01", "hut,3,-100.01", "hut,4,-999", "hut,5,100.00000000000003", "hut,6,-100.00000000000003"]),
    "Temperatures run from -100 to 100, both included. Beyond that the sensor is at fault."
)]
#[case::time_range(
    lines(&["hut,4102444799,1", "hut,4102444800,1", "hut,-1,1", "hut,4294967296,1", "hut,1767225600000,1", "hut,9223372036854775807,1", "hut,99999999999999999999,1"]),
    "Times run from 0 to 4102444799, both included. Beyond that the clock or the unit is wrong."
)]
#[case::bad_lines_unchanged(
    lines(&[" Hut , 0 , Warm ", "?", "?"]),
    "Whoever mends the input will search for each bad line, so all of them are kept exactly as they came."
)]
#[case::generated(generated(any_lines), "")]
fn answer(#[case] inputs: Inputs<Vec<String>>, #[case] why: &str) {
    kata().check(inputs, why);
}

#[test]
fn one_pass() {
    kata().check_cost(
        many_lines(),
        Budget::on_workers(8)
            .values_crossed(60)
            .accumulator_size(600),
        "For 3 stations on 2 days, each of 8 workers need only send 6 small accumulators. \
        Readings that travel, or figures that travel separately, cost more.",
    );
}

#[test]
fn flood() {
    case(|| {
        check_flood("a day's summary", &|pipeline, count| {
            let lines = pipeline.apply(Create::of(vec!["a,5,1".to_owned(); count]));
            let (summaries, _): (PCollection<_>, PCollection<_>) = apply_transform(lines);
            summaries.apply(Map::new(|row: (String, Summary)| row.1.count))
        })
    });
}

/// An element of either output, so that a failure shows where a line went instead.
#[derive(Clone, Debug)]
enum Output {
    Reported((String, Window, Summary)),
    SetAside(String),
}

impl Data for Output {
    fn to_value(&self) -> Value {
        match self {
            Self::Reported(row) => row.to_value(),
            Self::SetAside(line) => Value::Text(format!("bad line {line:?}")),
        }
    }
}

fn kata() -> Kata<Vec<String>, Output> {
    // Each addition may round, and the order of additions is free.
    Kata::transform(both_outputs, expected)
        .rounding(|lines| lines.len() as f64 * rounding_of(temperatures(lines)))
}

/// Enough of them to tell how large they are.
fn temperatures(lines: &[String]) -> impl Iterator<Item = f64> {
    let last_field = |line: &String| line.rsplit(',').next()?.trim().parse().ok();
    lines
        .iter()
        .take(50)
        .filter_map(last_field)
        .filter(|celsius: &f64| celsius.abs() <= 100.0)
}

fn both_outputs(lines: PCollection<String>) -> PCollection<Output> {
    let (summaries, bad_lines): (PCollection<_>, PCollection<_>) = apply_transform(lines);
    summaries
        .apply(Reify::windows())
        .apply(Map::new(|row: Windowed<(String, Summary)>| {
            Output::Reported((row.value.0, row.window, row.value.1))
        }))
        .apply(WindowInto::new(GlobalWindows::create()))
        .apply(Flatten::with(
            [&bad_lines.apply(Map::new(Output::SetAside))],
        ))
}

fn expected(lines: Vec<String>) -> Vec<Output> {
    let mut outputs = Vec::new();
    let mut days: BTreeMap<(String, i64), Vec<f64>> = BTreeMap::new();
    for line in lines {
        let fields: Vec<&str> = line.split(',').map(str::trim).collect();
        if let Some((station_day, celsius)) = reading(&fields) {
            days.entry(station_day).or_default().push(celsius);
        } else if !fields.concat().is_empty()
            && fields.join(",").to_lowercase() != "station,time,celsius"
        {
            outputs.push(Output::SetAside(line));
        }
    }
    for ((station, day), mut readings) in days {
        readings.sort_by(f64::total_cmp);
        let (count, sum) = (readings.len(), readings.iter().sum());
        let summary = Summary {
            count: count as u64,
            sum,
            mean: sum / count as f64,
            min: readings[0],
            max: readings[count - 1],
        };
        let [start, end] = [day, day + 1].map(|day| Timestamp::from_seconds(day * DAY));
        outputs.push(Output::Reported((station, Window { start, end }, summary)));
    }
    outputs
}

fn reading(fields: &[&str]) -> Option<((String, i64), f64)> {
    let [name, time, celsius] = fields else {
        return None;
    };
    let (time, celsius): (i64, f64) = (time.parse().ok()?, celsius.parse().ok()?);
    let stray = name.contains(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
    let good =
        !name.is_empty() && !stray && (0..4_102_444_800).contains(&time) && celsius.abs() <= 100.0;
    good.then(|| ((name.to_lowercase(), time / DAY), celsius))
}

fn lines(texts: &[&str]) -> Inputs<Vec<String>> {
    given(texts.iter().map(|text| text.to_string()))
}

/// Every worker's share has all three stations on both days.
fn many_lines() -> Vec<String> {
    let line = |n: usize| {
        let (station, time) = (["hut", "Beach", " pier"][n % 3], n % 2 * 86_400 + n);
        match n % 101 {
            0 => format!("{station},{time},NaN"),
            _ => format!("{station},{time},{}", (n * n % 401) as f64 / 4.0 - 40.0),
        }
    };
    (0..2_000).map(line).collect()
}

fn any_lines(draw: &mut Draw) -> Vec<String> {
    draw.list_of(0..=25, |draw| {
        let (usual, other) = (draw.one_of(&["hut", "beach"]), draw.text(|_| true));
        let mut fields = vec![
            if draw.unusual() {
                other
            } else {
                usual.to_owned()
            },
            draw.int_mostly(1..=2 * DAY, -1..=1 << 33).to_string(),
            draw.float(-101.0..=101.0).to_string(),
        ];
        let (position, harm) = (draw.int(0..=2), draw.int(0..=4));
        match harm {
            _ if !draw.unusual() => {}
            0 => fields[position] = draw.one_of(&["", "nan", "-101", "4.5", "?"]).to_owned(),
            1 => fields.truncate(position),
            2 => fields.push("5".to_owned()),
            3 => fields[position].make_ascii_uppercase(),
            _ => fields[position].insert(0, ' '),
        }
        // Even a typical log has bad lines.
        match draw.int(0..=5) {
            5 => format!("{usual} is off the air"),
            _ => fields.join(","),
        }
    })
}

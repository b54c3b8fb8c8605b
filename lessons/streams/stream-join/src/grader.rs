use std::collections::BTreeMap;

use checks::prelude::*;
use checks::stream::{Event, Fired, arrive, draw_events, fired, script, watermark};
use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;
use Turn::{Gauges, Thermometers};

type Verdict = (&'static str, &'static str);

/// One event of one of the two streams.
#[derive(Clone, Debug)]
enum Turn {
    Thermometers(Event<(&'static str, i32)>),
    Gauges(Event<(&'static str, u32)>),
}

#[rstest]
#[case::example(
    given(vec![Thermometers(arrive(&[(("hut", -2), 10), (("beach", 9), 20)])), Thermometers(watermark(70)), rain(3, 40), Gauges(watermark(60))]),
    "Ice is reported as soon as both streams have shown it. Every station gets its last word when both watermarks have ended the minute."
)]
#[case::typical(typical(turns), "")]
#[case::empty_input(
    given(vec![Thermometers(watermark(60)), Gauges(watermark(60))]),
    "A minute without readings gives no result."
)]
#[case::idle_gauges(
    given(vec![rain(1, 5), degrees(-1, 10), Thermometers(watermark(3600)), degrees(4, 3600)]),
    "While one source is idle no minute ends, and a warning cannot wait for that."
)]
#[case::dry_so_far(
    given(vec![degrees(-5, 10), Thermometers(watermark(600)), degrees(-6, 11)]),
    "Until the gauges' watermark has ended the minute, rain may still come, so it is too early to say clear."
)]
#[case::only_rain(
    given(vec![rain(2, 10), rain(0, 70)]),
    "A station that only one stream knows still gets its last word."
)]
#[case::zeros(
    given(vec![degrees(0, 10), rain(1, 10), degrees(-1, 70), rain(0, 70), degrees(1, 130), rain(1, 130)]),
    "0 °C is cold enough for ice, and 0 mm is not wet enough."
)]
#[case::stays_icy(
    given(vec![degrees(7, 5), degrees(-1, 10), rain(1, 11), degrees(8, 12), rain(0, 13)]),
    "One cold and one wet reading make a minute icy for good, and each further upload repeats the warning."
)]
#[case::behind_its_own_watermark(
    given(vec![Thermometers(watermark(600)), degrees(-1, 10), rain(1, 10), Gauges(watermark(1200)), rain(1, 610), degrees(-1, 610)]),
    "The join goes by the slower watermark, so a reading counts even if its own source has passed its minute."
)]
#[case::behind_both(
    given(vec![degrees(-1, 10), Thermometers(watermark(60)), Gauges(Event::Watermark(Timestamp::from_millis(59_999))), rain(0, 10), Gauges(watermark(60)), rain(1, 59)]),
    "A minute is over when both watermarks have reached its end, and then it takes no more readings."
)]
#[case::never_together(
    given(vec![degrees(-1, -1), rain(1, 0), Gauges(arrive(&[(("beach", 1), -1)]))]),
    "The cold and the rain must be at the same station, in the same minute."
)]
#[case::exact_names(
    given(vec![Thermometers(arrive(&[((" Hut ", -1), 1), (("", -1), 1), (("hut", -1), 1)])), Gauges(arrive(&[((" Hut ", 1), 1), (("", 1), 1)]))]),
    "Any text can be a station's name, and the two streams must agree on it exactly."
)]
#[case::extremes(
    given(vec![degrees(i32::MAX, 1), degrees(i32::MIN, 1), rain(1 << 31, 1), rain(1 << 31, 2), rain(u32::MAX, 3)]),
    "Readings can be as large as their types allow, even if their total is not."
)]
#[case::busy_minute(
    given(vec![Thermometers(arrive(&Vec::from_iter((0..300).map(|n| (("hut", 299 - n), 7))))), Gauges(arrive(&Vec::from_iter((0..300).map(|n| (("hut", n / 299), 7)))))]),
    "One reading among hundreds is enough."
)]
#[case::generated(generated(turns), "")]
fn answer(#[case] inputs: Inputs<Vec<Turn>>, #[case] why: &str) {
    kata().check(inputs, why);
}

fn kata() -> Kata<Vec<Turn>, Fired<Verdict>> {
    let answer = |pipeline: &Pipeline, turns: Vec<Turn>| {
        // Scripts take turns, so each gets an empty upload for each event of the other.
        let (cold, wet) = turns
            .into_iter()
            .map(|turn| match turn {
                Thermometers(event) => (event, arrive(&[])),
                Gauges(event) => (arrive(&[]), event),
            })
            .unzip();
        fired(apply_transform(
            pipeline.apply(script(cold)),
            pipeline.apply(script(wet)),
        ))
    };
    Kata::new(answer, expected).must_group()
}

fn degrees(degrees: i32, second: i64) -> Turn {
    Thermometers(arrive(&[(("hut", degrees), second)]))
}

fn rain(millimetres: u32, second: i64) -> Turn {
    Gauges(arrive(&[(("hut", millimetres), second)]))
}

fn station(draw: &mut Draw) -> &'static str {
    if draw.bool() { draw.station() } else { "hut" }
}

fn turns(draw: &mut Draw) -> Vec<Turn> {
    let cold = draw_events(draw, 50, |draw| {
        let degrees = draw.i32();
        (
            station(draw),
            if draw.bool() {
                degrees.saturating_neg()
            } else {
                degrees
            },
        )
    });
    let wet = draw_events(draw, 50, |draw| (station(draw), draw.int(0..=u32::MAX)));
    let (mut turns, mut wet) = (Vec::new(), wet.into_iter().map(Gauges));
    for event in cold {
        turns.extend(wet.by_ref().take(draw.one_of(&[0, 1, 2])));
        turns.push(Thermometers(event));
    }
    turns.extend(wet);
    turns
}

/// What is known of one station in one minute.
#[derive(Default)]
struct Minute {
    /// Whether it was cold, and whether it was wet.
    signs: [bool; 2],
    has_news: bool,
    panes: u32,
}

fn expected(turns: Vec<Turn>) -> Vec<Fired<Verdict>> {
    let (mut open, mut verdicts) = (BTreeMap::<(&str, i64), Minute>::new(), Vec::new());
    let mut marks = [i64::MIN; 2];
    for step in 0..=turns.len() {
        let slower = marks[0].min(marks[1]);
        let mut add = |source: usize, station, time: Timestamp, is_a_sign| {
            let end = (time.seconds().div_euclid(60) + 1) * 60;
            if slower < end {
                let minute = open.entry((station, end)).or_default();
                minute.signs[source] |= is_a_sign;
                minute.has_news = true;
            }
        };
        match turns.get(step) {
            Some(Thermometers(Event::Arrive(readings))) => {
                for &((station, degrees), time) in readings {
                    add(0, station, time, degrees <= 0);
                }
            }
            Some(Gauges(Event::Arrive(readings))) => {
                for &((station, millimetres), time) in readings {
                    add(1, station, time, millimetres > 0);
                }
            }
            Some(Thermometers(Event::Watermark(time))) => marks[0] = time.seconds(),
            Some(Gauges(Event::Watermark(time))) => marks[1] = time.seconds(),
            Some(_) => {}
            None => marks = [i64::MAX; 2],
        }
        open.retain(|&(station, end), minute| {
            let (has_ended, is_icy) = (end <= marks[0].min(marks[1]), minute.signs == [true; 2]);
            if has_ended || (minute.has_news && is_icy) {
                let timing = if has_ended {
                    Timing::OnTime
                } else {
                    Timing::Early
                };
                let [start, end] = [end - 60, end].map(Timestamp::from_seconds);
                let pane = Some(Pane {
                    index: minute.panes,
                    timing,
                });
                let verdict = (station, if is_icy { "ice" } else { "clear" });
                verdicts.push(Fired::new(step, Window { start, end }, pane, verdict));
            }
            minute.panes += u32::from(std::mem::take(&mut minute.has_news));
            !has_ended
        });
    }
    verdicts
}

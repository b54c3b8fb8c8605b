use std::collections::BTreeSet;

use checks::prelude::*;
use checks::stream::{Event, Fired, Firing, arrive, draw_events, long_stream, play, watermark};
use mini_pipeline::Timestamp;
use rstest::rstest;

use crate::task::apply_transform;

type Reading = (&'static str, i32);

const STATIONS: [&str; 3] = ["hut", "beach", "pass"];

#[rstest]
#[case::example(
    given(vec![arrive(&[(("hut", 2), 10)]), watermark(60), arrive(&[(("hut", -3), 40)]), watermark(600), arrive(&[(("hut", -8), 50)])]),
    "A minute reports on time, then at once for each late upload, until its allowed lateness is over."
)]
#[case::typical(typical(events), "")]
#[case::empty_input(
    given(vec![watermark(300)]),
    "A minute without readings gives no pane, on time or later."
)]
#[case::all_in_time(
    given(vec![arrive(&[(("hut", 3), 0)]), watermark(59), arrive(&[(("hut", 0), 1), (("hut", 0), 59)]), watermark(300)]),
    "A minute whose readings all come in time needs just one pane."
)]
#[case::mild_straggler(
    given(vec![arrive(&[(("hut", -5), 10)]), watermark(60), arrive(&[(("hut", 4), 20)])]),
    "Each pane overwrites the one before, so it must be true of the whole minute."
)]
#[case::each_correction(
    given(vec![watermark(60), arrive(&[(("hut", 3), 1)]), arrive(&[(("hut", 2), 2), (("hut", 1), 3)]), arrive(&[(("hut", 0), 4)]), arrive(&[(("hut", -1), 5)])]),
    "Every late upload gives one pane at once, even if the minute had none on time."
)]
#[case::last_chance(
    given(vec![Event::Watermark(Timestamp::from_millis(179_999)), Event::Arrive(vec![(("hut", -1), Timestamp::from_millis(59_999))])]),
    "With the watermark here, the newest reading is from 224.999s. This one is just 165 seconds older, so it may not be lost."
)]
#[case::oldest_reading(
    given(vec![watermark(179), arrive(&[(("hut", -1), 0)])]),
    "A window that is still open takes even its oldest reading. What counts is the window's end, not the reading's age."
)]
#[case::expired(
    given(vec![watermark(180), arrive(&[(("hut", -1), 59), (("hut", -2), 60)])]),
    "With the watermark here, the newest reading is from 225s. Nothing from before 60s can still be promised, so that minute must be gone, and the next must not."
)]
#[case::two_stations(
    given(vec![arrive(&[(("hut", 1), 5), (("beach", 9), 6)]), watermark(60), arrive(&[(("beach", 7), 7)])]),
    "Each station has its own panes. A late reading corrects only its own station."
)]
#[case::extremes(
    given(vec![arrive(&[(("hut", i32::MAX), -1)]), watermark(0), arrive(&[(("hut", i32::MIN), -60)])]),
    "Any i32 can be the lowest, and minutes before time zero are corrected like the others."
)]
#[case::large_input(
    given(long_stream(90, |n| (STATIONS[n as usize % 3], (n * n % 1009) as i32))),
    "In a long stream some minutes are open, some late and some gone, all at once."
)]
#[case::generated(generated(events), "")]
fn answer(#[case] inputs: Inputs<Vec<Event<Reading>>>, #[case] why: &str) {
    Kata::new(
        |pipeline, events| play(pipeline, events, apply_transform),
        expected,
    )
    .check(inputs, why);
}

fn events(draw: &mut Draw) -> Vec<Event<Reading>> {
    draw_events(draw, 150, |draw| (draw.station(), draw.i32()))
}

fn expected(events: Vec<Event<Reading>>) -> Vec<Fired<Reading>> {
    let firing = Firing {
        lateness: 120,
        ..Firing::every(60)
    };
    let panes_of = |station| {
        let mut own = events.clone();
        for event in &mut own {
            if let Event::Arrive(readings) = event {
                readings.retain(|((name, _), _)| *name == station);
            }
        }
        firing.panes(&own, |all, _| all.iter().copied().fold(all[0], Ord::min))
    };
    let mut stations = BTreeSet::new();
    for event in &events {
        if let Event::Arrive(readings) = event {
            stations.extend(readings.iter().map(|((station, _), _)| *station));
        }
    }
    stations.into_iter().flat_map(panes_of).collect()
}

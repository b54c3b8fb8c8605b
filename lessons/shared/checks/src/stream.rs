//! Streams as a case's input, and the panes that should come of them.
//!
//! ```
//! use checks::prelude::*;
//! use checks::stream::{Firing, arrive, play, watermark};
//! use mini_pipeline::prelude::*;
//!
//! let sum = |input: PCollection<i32>| {
//!     let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(10)));
//!     input.apply(windows).apply(Sum::globally().without_defaults())
//! };
//! let kata = Kata::new(
//!     move |pipeline, events| play(pipeline, events, sum),
//!     |events| Firing::every(10).panes(&events, |all, _| all.iter().sum()),
//! );
//! let events = [arrive(&[(21, 3)]), watermark(10), arrive(&[(18, 4)])];
//! assert!(kata.judge(given(events), "").is_ok());
//! ```

use std::collections::BTreeMap;

use mini_pipeline::prelude::*;

use crate::{Data, Draw, Value};

/// One step of a stream. A list of them is still a valid stream when any are left out.
#[derive(Clone, Debug)]
pub enum Event<T> {
    /// These elements arrive together.
    Arrive(Vec<(T, Timestamp)>),
    /// The watermark moves here.
    Watermark(Timestamp),
}

/// Turns the seconds beside some elements into timestamps.
pub fn stamped<T: Copy>(elements: &[(T, i64)]) -> Vec<(T, Timestamp)> {
    let stamp = |&(value, second)| (value, Timestamp::from_seconds(second));
    elements.iter().map(stamp).collect()
}

/// The arrival of some elements, each with the second at which it happened.
pub fn arrive<T: Copy>(elements: &[(T, i64)]) -> Event<T> {
    Event::Arrive(stamped(elements))
}

/// The watermark's move to this second.
pub fn watermark<T>(second: i64) -> Event<T> {
    Event::Watermark(Timestamp::from_seconds(second))
}

/// A stream whose elements lie about `spread` seconds at most to either side of its watermark.
/// Its times are like those of [`Draw::time`].
pub fn draw_events<T: Copy>(
    draw: &mut Draw,
    spread: i64,
    value: fn(&mut Draw) -> T,
) -> Vec<Event<T>> {
    let mut now = draw.time(spread);
    let mut has_begun = false;
    draw.list_of(0..=10, |draw| {
        // A typical stream starts with an arrival, so that it has something to fire.
        if draw.one_of(&[false, false, true]) && (has_begun || !draw.is_typical()) {
            now = now.max(draw.time_near(now, 0..=spread / 2));
            return Event::Watermark(now);
        }
        has_begun = true;
        let element = |draw: &mut Draw| (value(draw), draw.time_near(now, -spread..=spread));
        Event::Arrive(draw.list_of(1..=3, element))
    })
}

/// 20,000 elements out of order, in 20 groups. The watermark moves `step` seconds after each.
pub fn long_stream<T: Copy>(step: i64, value: fn(i64) -> T) -> Vec<Event<T>> {
    let round = |round: i64| {
        let element = |n| (value(round * 1000 + n), round * step + n * 7 % (3 * step));
        let elements = Vec::from_iter((0..1000).map(element));
        [arrive(&elements), watermark((round + 2) * step)]
    };
    (0..20).flat_map(round).collect()
}

/// A result with its window and pane.
#[derive(Clone, Debug)]
pub struct Fired<O>(Window, Option<Pane>, O);

impl<O: Data> Data for Fired<O> {
    fn to_value(&self) -> Value {
        let Self(window, pane, value) = self;
        let pane = pane.map_or(Value::Text("no pane".to_owned()), |pane| pane.to_value());
        Value::group("(", vec![window.to_value(), pane, value.to_value()], ")")
    }
}

/// Puts each result beside its window and pane.
pub fn fired<O: Element>(results: PCollection<O>) -> PCollection<Fired<O>> {
    let beside = |result: Windowed<O>| Fired(result.window, result.pane, result.value);
    results.apply(Reify::windows()).apply(Map::new(beside))
}

/// Puts each result beside its window and timestamp.
pub fn placed<O: Element>(results: PCollection<O>) -> PCollection<(O, Window, Timestamp)> {
    let beside = |result: Windowed<O>| (result.value, result.window, result.timestamp);
    results.apply(Reify::windows()).apply(Map::new(beside))
}

/// What `answer` fires when it is fed `events`.
pub fn play<T: Element, O: Element>(
    pipeline: &Pipeline,
    events: Vec<Event<T>>,
    answer: fn(PCollection<T>) -> PCollection<O>,
) -> PCollection<Fired<O>> {
    let add = |stream: TestStream<T>, event| match event {
        Event::Arrive(elements) => stream.add_elements(elements),
        Event::Watermark(time) => stream.advance_watermark_to(time),
    };
    let stream = events.into_iter().fold(TestStream::new(), add);
    fired(answer(pipeline.apply(stream)))
}

/// When fixed windows should fire, worked out in plain Rust for an oracle.
pub struct Firing {
    /// The length of a window, in seconds.
    pub size: i64,
    /// How many new elements make an early pane, if any do.
    pub early: Option<usize>,
    /// For how many seconds past its end a window fires for each late arrival.
    pub lateness: i64,
}

impl Firing {
    /// Windows of `size` seconds that fire once, on time.
    pub const fn every(size: i64) -> Self {
        Self {
            size,
            early: None,
            lateness: 0,
        }
    }

    /// Every pane. `result` gets the window's elements so far, and what is known about the pane.
    pub fn panes<T: Copy, O>(
        &self,
        events: &[Event<T>],
        result: impl Fn(&[T], Due) -> O,
    ) -> Vec<Fired<O>> {
        // For each window's end: its elements, how many of them are reported, and in how many panes.
        let mut windows = BTreeMap::<i64, (Vec<T>, usize, u32)>::new();
        let (mut now, mut panes) = (i64::MIN, Vec::new());
        for event in events.iter().chain([&Event::Watermark(Timestamp::MAX)]) {
            let before = now;
            match event {
                Event::Watermark(time) => now = time.seconds(),
                Event::Arrive(elements) => {
                    for (value, time) in elements {
                        let end = (time.seconds().div_euclid(self.size) + 1) * self.size;
                        if now < end + self.lateness {
                            windows.entry(end).or_default().0.push(*value);
                        }
                    }
                }
            }
            for (&end, (all, reported, index)) in &mut windows {
                let new = all.len() - *reported;
                let timing = match (before < end, now < end) {
                    (_, true) if self.early.is_some_and(|enough| new >= enough) => Timing::Early,
                    (true, false) => Timing::OnTime,
                    (false, _) if new > 0 => Timing::Late,
                    _ => continue,
                };
                let [start, end] = [end - self.size, end].map(Timestamp::from_seconds);
                let pane = Pane {
                    index: *index,
                    timing,
                };
                let value = result(all, Due { timing, new });
                panes.push(Fired(Window { start, end }, Some(pane), value));
                (*reported, *index) = (all.len(), *index + 1);
            }
        }
        panes
    }
}

/// A pane that is about to fire.
pub struct Due {
    /// Where the watermark stands.
    pub timing: Timing,
    /// How many of the window's elements arrived since its last pane.
    pub new: usize,
}

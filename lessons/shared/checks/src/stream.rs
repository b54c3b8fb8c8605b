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
use std::fmt;

use mini_pipeline::prelude::*;

use crate::{Data, Draw, Value};

/// One step of a stream. A list of them is still a valid stream when any are left out.
#[derive(Clone, Debug)]
pub enum Event<T> {
    /// These elements arrive together.
    Arrive(Vec<(T, Timestamp)>),
    /// The watermark moves here.
    Watermark(Timestamp),
    /// This much processing time goes by.
    Wait(Duration),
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

/// So many seconds of processing time.
pub fn wait<T>(seconds: u64) -> Event<T> {
    Event::Wait(Duration::from_secs(seconds))
}

/// Puts waits between some of the events. They often add up to one of the `delays`, which are in
/// seconds, or miss it by a millisecond. Typical ones are multiples of 7 seconds.
pub fn draw_waits<T>(draw: &mut Draw, events: Vec<Event<T>>, delays: &[u64]) -> Vec<Event<T>> {
    let mut with_waits = Vec::new();
    for event in events {
        with_waits.push(event);
        if draw.bool() {
            let delay = draw.one_of(delays) * 1000;
            let millis = draw.one_of(&[delay * 3 / 2, delay / 2, delay * 2 / 3]);
            let millis = match draw.is_typical() {
                true => millis.next_multiple_of(7000),
                false => draw.one_of(&[millis, millis, delay, delay + 1, delay - 1, 1]),
            };
            with_waits.push(Event::Wait(Duration::from_millis(millis)));
        }
    }
    with_waits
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

/// A result with its window and pane. A case that expects these draws a timeline when it fails.
#[derive(Clone)]
pub struct Fired<O> {
    step: Option<usize>,
    place: (Window, Option<Pane>),
    value: O,
}

impl<O> Fired<O> {
    /// What an oracle expects. `step` is the position of the event that fires it, or the number of
    /// events if the end of the stream does. It places the result in the timeline, and is not compared.
    pub fn new(step: usize, window: Window, pane: Option<Pane>, value: O) -> Self {
        let (step, place) = (Some(step), (window, pane));
        Self { step, place, value }
    }

    /// For a script that the answer writes, whose steps the oracle cannot know. The timeline
    /// then shows the answer's script, with this result where its window fired.
    pub fn at_any_step(self) -> Self {
        Self { step: None, ..self }
    }
}

impl<O: Data> Data for Fired<O> {
    fn to_value(&self) -> Value {
        let (step, place, value) = (self.step, self.place, Box::new(self.value.to_value()));
        Value::Fired { step, place, value }
    }
}

// The timeline shows the window and the pane in lines of their own.
impl<O: Data> fmt::Debug for Fired<O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.value.to_value())
    }
}

/// Puts each result beside its window and pane.
pub fn fired<O: Element + Data>(results: PCollection<O>) -> PCollection<Fired<O>> {
    let beside = |result: Windowed<O>| Fired {
        step: None,
        place: (result.window, result.pane),
        value: result.value,
    };
    results.apply(Reify::windows()).apply(Map::new(beside))
}

/// Puts each result beside its window and timestamp.
pub fn placed<O: Element>(results: PCollection<O>) -> PCollection<(O, Window, Timestamp)> {
    let beside = |result: Windowed<O>| (result.value, result.window, result.timestamp);
    results.apply(Reify::windows()).apply(Map::new(beside))
}

/// The source that plays `events`.
pub fn script<T: Element>(events: Vec<Event<T>>) -> TestStream<T> {
    let mut stream = TestStream::new();
    for event in events {
        stream = match event {
            Event::Arrive(elements) => stream.add_elements(elements),
            Event::Watermark(time) => stream.advance_watermark_to(time),
            Event::Wait(time) => stream.advance_processing_time(time),
        };
    }
    stream
}

/// What `answer` fires when it is fed `events`.
pub fn play<T: Element, O: Element + Data>(
    pipeline: &Pipeline,
    events: Vec<Event<T>>,
    answer: fn(PCollection<T>) -> PCollection<O>,
) -> PCollection<Fired<O>> {
    fired(answer(pipeline.apply(script(events))))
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
        for (step, event) in events
            .iter()
            .chain([&Event::Watermark(Timestamp::MAX)])
            .enumerate()
        {
            let before = now;
            match event {
                Event::Watermark(time) => now = time.seconds(),
                Event::Wait(_) => {}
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
                panes.push(Fired::new(step, Window { start, end }, Some(pane), value));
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

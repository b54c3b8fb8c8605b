//! The record of a stream: what its script did, step by step, and what came of each step.

use std::fmt;

use super::columns::{Column, Part, Row, draw};
use crate::{Pane, Timestamp, Window};

/// A longer timeline shows only this many steps.
const MOST_STEPS: usize = 16;

/// A result: its window, its pane, and the element as `Debug` prints it.
pub type Emitted = (Window, Option<Pane>, String);

/// What happened in a run of a [`TestStream`](crate::TestStream). Print it to see the picture.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let at = Timestamp::from_seconds;
/// let stream = TestStream::new()
///     .add_elements([('a', at(3))])
///     .advance_watermark_to(at(10))
///     .add_elements([('b', at(4))]);
/// let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(10)));
/// let counts = Pipeline::new().apply(stream).apply(windows).apply(Count::per_element());
///
/// assert_eq!(counts.timeline()?.to_string(), "\
/// arrives    'a' at 3s             'b' at 4s
/// watermark             10s                   end
/// dropped                          4s
/// panes                 [0s, 10s)
///                       0 on time
///                       ('a', 1)");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pub(crate) is_of_a_stream: bool,
    steps: Vec<Step>,
    /// Whether the next event belongs to the last step, as when two scripts each take a turn.
    is_mid_step: bool,
}

#[derive(Clone, Debug, Default)]
struct Step {
    events: Vec<Event>,
    dropped: Vec<Timestamp>,
    results: Vec<Emitted>,
}

/// Something that a script did. The number is that of its source in the graph.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    Arrival(usize, Vec<String>),
    Watermark(usize, Timestamp),
    Clock(Timestamp),
}

impl Timeline {
    /// Whether the run had a stream among its sources. If not, there is nothing to draw.
    pub fn is_of_a_stream(&self) -> bool {
        self.is_of_a_stream
    }

    pub(crate) fn end_step(&mut self) {
        self.is_mid_step = false;
    }

    pub(crate) fn add_event(&mut self, event: Event) {
        match self.steps.last_mut().filter(|_| self.is_mid_step) {
            Some(step) => step.events.push(event),
            None => self.steps.push(Step {
                events: vec![event],
                ..Step::default()
            }),
        }
        self.is_mid_step = true;
    }

    pub(crate) fn add_dropped(&mut self, timestamps: &mut dyn Iterator<Item = Timestamp>) {
        if let Some(step) = self.steps.last_mut() {
            step.dropped.extend(timestamps);
        }
    }

    pub(crate) fn add_results(&mut self, results: &mut dyn Iterator<Item = Emitted>) {
        if let Some(step) = self.steps.last_mut() {
            step.results.extend(results);
        }
    }

    /// Draws the results under the `expected` ones, and marks the first step at which they differ.
    /// It is `None` if there is no such step.
    ///
    /// Each expected result has the position of the script's event that should bring it about. The
    /// end of the script comes after its last event. A result without a position is expected where
    /// its window did fire, or else at the end.
    pub fn compared_with(&self, expected: Vec<(Option<usize>, Emitted)>) -> Option<String> {
        let mut wanted = vec![Vec::new(); self.steps.len()];
        for (position, result) in expected {
            let fires = |step: &Step| step.results.iter().any(|got| got.0 == result.0);
            let position = position
                .or_else(|| self.steps.iter().position(fires))
                .or(self.steps.len().checked_sub(1))?;
            wanted.get_mut(position)?.push(result);
        }
        let mut columns = Vec::new();
        let mut first_difference = None;
        for (position, (step, mut wanted)) in self.steps.iter().zip(wanted).enumerate() {
            let mut got = step.results.clone();
            // What differs goes to the top, where a long list cannot hide it.
            let (wanted_copy, got_copy) = (wanted.clone(), got.clone());
            wanted.sort_by_cached_key(|it| (got_copy.contains(it), it.clone()));
            got.sort_by_cached_key(|it| (wanted_copy.contains(it), it.clone()));
            let mut column = step.column();
            if wanted != got && first_difference.is_none() {
                first_difference = Some(position);
                column.add(Row::Mark, vec![vec!["▲ first difference".to_owned()]]);
            }
            for (row, results) in [(Row::Expected, &wanted), (Row::Got, &got)] {
                match results.is_empty() && wanted != got {
                    true => column.add(row, vec![vec!["nothing".to_owned()]]),
                    false => column.add(row, results.iter().map(lines_of).collect()),
                }
            }
            columns.push(column);
        }
        let first = (first_difference? + 1).saturating_sub(MOST_STEPS);
        Some(draw(&columns, first..first + MOST_STEPS))
    }
}

impl Step {
    /// The step's column, without its results.
    fn column(&self) -> Column {
        let mut column = Column::default();
        let one_line_each =
            |lines: Vec<String>| Vec::from_iter(lines.into_iter().map(|it| vec![it]));
        for event in &self.events {
            let (row, lines) = match event {
                Event::Arrival(source, elements) => {
                    (Row::Script(*source, Part::Arrivals), elements.clone())
                }
                Event::Watermark(source, Timestamp::END_OF_INPUT) => (
                    Row::Script(*source, Part::Watermark),
                    vec!["end".to_owned()],
                ),
                Event::Watermark(source, time) => (
                    Row::Script(*source, Part::Watermark),
                    vec![format!("{time:?}")],
                ),
                Event::Clock(time) => (Row::Clock, vec![format!("{time:?}")]),
            };
            column.add(row, one_line_each(lines));
        }
        let dropped = self.dropped.iter().map(|time| format!("{time:?}"));
        column.add(Row::Dropped, one_line_each(dropped.collect()));
        column
    }
}

fn lines_of((window, pane, value): &Emitted) -> Vec<String> {
    let window = (*window != Window::GLOBAL).then(|| format!("{window:?}"));
    let pane = pane.map(|pane| format!("{} {}", pane.index, pane.timing.in_words()));
    Vec::from_iter([window, pane, Some(value.clone())].into_iter().flatten())
}

impl fmt::Display for Timeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.steps.is_empty() {
            return f.write_str("No event of a stream was played.");
        }
        let columns = self.steps.iter().map(|step| {
            let (mut column, mut results) = (step.column(), step.results.clone());
            results.sort();
            column.add(Row::Panes, results.iter().map(lines_of).collect());
            column
        });
        f.write_str(&draw(&Vec::from_iter(columns), 0..MOST_STEPS))
    }
}

use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::runner::{Bundle, Column, Context, Handle, Step, lock};
use crate::time::millis_of;
use crate::trace;
use crate::{Element, PCollection, PTransform, Pipeline, Timestamp};

/// A source that plays a script: elements arrive, and the watermark moves, in the order you say.
///
/// The **watermark** is the source's claim that nothing earlier is still to come. An element
/// whose window it has passed is late. When the script ends, the watermark passes everything.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let at = Timestamp::from_seconds;
/// let stream = TestStream::new()
///     .add_elements([("in time", at(3))])
///     .advance_watermark_to(at(10))
///     .add_elements([("too late", at(4))]);
/// let counts = Pipeline::new()
///     .apply(stream)
///     .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(10))))
///     .apply(Count::per_element());
///
/// assert_eq!(counts.collect()?, [("in time", 1)]);
/// # Ok::<(), Error>(())
/// ```
///
/// Several scripts in one pipeline take turns, one event each, and share one clock. Where their
/// elements meet, the watermark is that of the script that is furthest behind.
#[must_use = "a transform does nothing until it is applied"]
pub struct TestStream<T> {
    elements: Vec<T>,
    script: Script,
}

impl<T: Element> TestStream<T> {
    /// An empty script.
    pub fn new() -> Self {
        let (elements, script) = Default::default();
        Self { elements, script }
    }

    /// These elements arrive together, each with its timestamp.
    pub fn add_elements(mut self, elements: impl IntoIterator<Item = (T, Timestamp)>) -> Self {
        let first = self.elements.len();
        for (element, timestamp) in elements {
            self.elements.push(element);
            self.script.timestamps.push(timestamp);
        }
        let arriving = first..self.elements.len();
        self.script.events.push(Event::Elements(arriving));
        self
    }

    /// The watermark moves forward. Moving it back is an error.
    pub fn advance_watermark_to(mut self, watermark: Timestamp) -> Self {
        self.script.events.push(Event::Watermark(watermark));
        self
    }

    /// This much time goes by on the clock that [`AfterProcessingTime`](crate::AfterProcessingTime)
    /// reads. The watermark stays where it is, and the run does not really wait.
    pub fn advance_processing_time(mut self, time: Duration) -> Self {
        self.script.events.push(Event::Wait(millis_of(time)));
        self
    }
}

impl<T: Element> Default for TestStream<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Element> PTransform<Pipeline> for TestStream<T> {
    type Output = PCollection<T>;

    fn expand(self, pipeline: Pipeline) -> PCollection<T> {
        PCollection::new(self.script.into_source(Bundle::of(self.elements), pipeline))
    }
}

#[derive(Default)]
struct Script {
    timestamps: Vec<Timestamp>,
    events: Vec<Event>,
}

enum Event {
    /// The elements at these positions arrive.
    Elements(Range<usize>),
    Watermark(Timestamp),
    /// So many milliseconds of processing time go by.
    Wait(i64),
}

impl Script {
    fn into_source(self, mut elements: Bundle, pipeline: Pipeline) -> Handle {
        let watermarks = self.events.iter().filter_map(|event| match event {
            Event::Elements(_) | Event::Wait(_) => None,
            Event::Watermark(watermark) => Some(watermark),
        });
        let moves_forward = watermarks.is_sorted();
        elements.stamps.timestamps = Column::Each(self.timestamps);
        let (elements, events) = (Arc::new(elements), Arc::new(self.events));
        let start = move |_| -> Arc<dyn Step> {
            Arc::new(Player {
                elements: Arc::clone(&elements),
                events: Arc::clone(&events),
                progress: Mutex::new(Progress {
                    played: 0,
                    watermark: Timestamp::MIN,
                    waits_until: None,
                }),
            })
        };
        let source = Handle::source(pipeline, Box::new(start)).into_stream();
        match moves_forward {
            true => source,
            false => source.refuse("a watermark can only move forward"),
        }
    }
}

struct Player {
    elements: Arc<Bundle>,
    events: Arc<Vec<Event>>,
    progress: Mutex<Progress>,
}

struct Progress {
    played: usize,
    watermark: Timestamp,
    waits_until: Option<Timestamp>,
}

impl Player {
    /// A wait shows in the timeline only when the run moves its clock.
    fn for_timeline(&self, event: Option<&Event>, source: usize) -> Option<trace::Event> {
        let describe = |position| {
            let timestamp = self.elements.stamps.timestamps.at(position);
            format!("{} at {timestamp:?}", self.elements.describe(position))
        };
        Some(match event {
            Some(Event::Elements(part)) => {
                trace::Event::Arrival(source, part.clone().map(describe).collect())
            }
            Some(Event::Watermark(new)) => trace::Event::Watermark(source, *new),
            Some(Event::Wait(_)) => return None,
            None => trace::Event::Watermark(source, Timestamp::END_OF_INPUT),
        })
    }
}

impl Step for Player {
    fn advance(&self, _input: Timestamp, context: &Context) -> Timestamp {
        let (mut progress, now) = (lock(&self.progress), context.run.processing_time());
        // The end of a wait takes a turn, so that what the clock fires comes before the next event.
        if let Some(until) = progress.waits_until {
            progress.waits_until = (now < until).then_some(until);
            return progress.watermark;
        }
        let event = self.events.get(progress.played);
        context.run.note(&mut |timeline| {
            if let Some(event) = self.for_timeline(event, context.node) {
                timeline.add_event(event);
            }
        });
        match event {
            Some(Event::Elements(part)) => {
                context.deal(&Arc::new(self.elements.lend(part.clone())))
            }
            Some(Event::Watermark(new)) => progress.watermark = *new,
            Some(Event::Wait(millis)) => {
                progress.waits_until = Some(Timestamp(now.0 + millis).min(Timestamp::MAX));
            }
            None => progress.watermark = Timestamp::END_OF_INPUT,
        }
        progress.played += 1;
        progress.watermark
    }

    fn waits_until(&self) -> Option<Timestamp> {
        lock(&self.progress).waits_until
    }
}

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::runner::{Bundle, Column, Context, Handle, Step};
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
#[must_use = "a transform does nothing until it is applied"]
pub struct TestStream<T> {
    script: Script,
    element: std::marker::PhantomData<T>,
}

impl<T: Element> TestStream<T> {
    /// An empty script.
    pub fn new() -> Self {
        let (script, element) = Default::default();
        Self { script, element }
    }

    /// These elements arrive together, each with its timestamp.
    pub fn add_elements(mut self, elements: impl IntoIterator<Item = (T, Timestamp)>) -> Self {
        let (mut values, mut timestamps) = (Vec::new(), Vec::new());
        for (value, timestamp) in elements {
            values.push(value);
            timestamps.push(timestamp);
        }
        self.script.add_elements(Bundle::of(values), &timestamps);
        self
    }

    /// The watermark moves forward. Moving it back is an error.
    pub fn advance_watermark_to(mut self, watermark: Timestamp) -> Self {
        self.script.push(None, watermark);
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
        PCollection::new(self.script.into_source(pipeline))
    }
}

/// Each event is the elements that arrive, if any, and the watermark afterwards.
#[derive(Default)]
struct Script(Vec<(Option<Arc<Bundle>>, Timestamp)>);

impl Script {
    fn push(&mut self, arriving: Option<Bundle>, watermark: Timestamp) {
        self.0.push((arriving.map(Arc::new), watermark));
    }

    fn add_elements(&mut self, mut arriving: Bundle, timestamps: &[Timestamp]) {
        arriving.stamps.timestamps = Column::of(timestamps.iter().copied());
        self.push(Some(arriving), self.watermark());
    }

    fn watermark(&self) -> Timestamp {
        self.0.last().map_or(Timestamp::MIN, |event| event.1)
    }

    fn into_source(self, pipeline: Pipeline) -> Handle {
        let moves_forward = self.0.is_sorted_by_key(|event| event.1);
        let script = Arc::new(self);
        let start = move |_| -> Arc<dyn Step> {
            let (script, played) = (Arc::clone(&script), AtomicUsize::new(0));
            Arc::new(Player { script, played })
        };
        let source = Handle::source(pipeline, Box::new(start)).into_stream();
        match moves_forward {
            true => source,
            false => source.refuse("a watermark can only move forward"),
        }
    }
}

struct Player {
    script: Arc<Script>,
    played: AtomicUsize,
}

impl Step for Player {
    fn advance(&self, _input: Timestamp, context: &Context) -> Timestamp {
        let Some((arriving, watermark)) = self.script.0.get(self.played.fetch_add(1, Relaxed))
        else {
            return Timestamp::END_OF_INPUT;
        };
        if let Some(arriving) = arriving {
            context.deal(arriving);
        }
        *watermark
    }
}

use crate::{Element, PCollection, PTransform, Timestamp};

/// Tells the runner when each element happened. The elements themselves stay as they are.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let readings = Pipeline::new().apply(Create::of([(60, "fog")]));
/// let stamped = readings.apply(WithTimestamps::of(|r: &(i64, &str)| Timestamp::from_seconds(r.0)));
///
/// assert_eq!(stamped.apply(Reify::windows()).collect()?[0].timestamp.seconds(), 60);
/// # Ok::<(), Error>(())
/// ```
///
/// In a stream a timestamp may only move forward, as in Beam's Java SDK: the watermark may
/// already have passed an earlier one. Moving it back fails the run.
#[must_use = "a transform does nothing until it is applied"]
pub struct WithTimestamps<F> {
    time_of: F,
}

impl<F> WithTimestamps<F> {
    /// Gives each element the timestamp that `time_of` returns for it.
    pub fn of(time_of: F) -> Self {
        Self { time_of }
    }
}

impl<T: Element, F> PTransform<PCollection<T>> for WithTimestamps<F>
where
    F: Fn(&T) -> Timestamp + Send + Sync + 'static,
{
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        input.element_wise(move |element, out| {
            let timestamp = (self.time_of)(&element);
            out.emit_at(element, timestamp);
        })
    }
}

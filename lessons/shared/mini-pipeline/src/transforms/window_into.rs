use std::time::Duration;

use crate::runner::{Bundle, Column, Handle};
use crate::time::{Shape, Windowing, millis_of};
use crate::{Element, PCollection, PTransform, Trigger, Window, WindowFn};

/// Puts each element in windows by its timestamp. Later aggregations work window by window.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let per_ten_seconds = Pipeline::new()
///     .apply(Create::of([1, 9, 10]))
///     .apply(WithTimestamps::of(|second: &i64| Timestamp::from_seconds(*second)))
///     .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(10))))
///     .apply(Count::globally().without_defaults());
///
/// assert_eq!(per_ten_seconds.collect()?, [2, 1]);
/// # Ok::<(), Error>(())
/// ```
///
/// Unless you choose a trigger, a window gives its result when the watermark passes its end, and
/// another for each group of late elements that the allowed lateness lets in.
#[must_use = "a transform does nothing until it is applied"]
pub struct WindowInto {
    windowing: Windowing,
    has_trigger: bool,
    has_mode: bool,
}

impl WindowInto {
    /// Replaces the elements' windows with those of `windows`.
    pub fn new(WindowFn(shape): WindowFn) -> Self {
        let merges = matches!(shape, Shape::Sessions { .. });
        Self {
            windowing: Windowing {
                shape,
                merges,
                ..Windowing::NONE
            },
            has_trigger: false,
            has_mode: false,
        }
    }

    /// Says when each window gives results. You must then say whether its panes accumulate.
    pub fn triggering(mut self, trigger: impl Into<Trigger>) -> Self {
        (self.windowing.trigger, self.has_trigger) = (trigger.into(), true);
        self
    }

    /// Keeps each window open until the watermark is this far past its end. Elements that come
    /// later still are dropped. The default is zero.
    pub fn with_allowed_lateness(mut self, lateness: Duration) -> Self {
        self.windowing.lateness = millis_of(lateness);
        self
    }

    /// Each pane covers only the elements that arrived since the one before.
    pub fn discarding_fired_panes(mut self) -> Self {
        (self.windowing.accumulates, self.has_mode) = (false, true);
        self
    }

    /// Each pane covers all of the window's elements so far.
    pub fn accumulating_fired_panes(mut self) -> Self {
        (self.windowing.accumulates, self.has_mode) = (true, true);
        self
    }

    fn after(self, input: &Handle) -> Handle {
        if let Some(mistake) = self.windowing.mistake() {
            return input.refuse(mistake);
        }
        if self.has_trigger && !self.has_mode {
            return input
                .refuse("a trigger needs `discarding_fired_panes` or `accumulating_fired_panes`");
        }
        let shape = self.windowing.shape;
        let mut output = input.bundle_wise(Box::new(move |bundle, context| {
            context.send(assign_windows(shape, bundle));
        }));
        output.windowing = self.windowing;
        output
    }
}

/// Puts each element in the windows that its timestamp lies in, with a copy for each window.
pub(crate) fn assign_windows(shape: Shape, mut bundle: Bundle) -> Bundle {
    let timestamps = (0..bundle.len()).map(|position| bundle.stamps.timestamps.at(position));
    let mut windows: Vec<Window> = Vec::with_capacity(bundle.len());
    if shape.is_fixed() {
        // Neighbours tend to share a window, and asking is quicker than dividing.
        let mut window = Window::new(0, 0);
        windows.extend(timestamps.map(|timestamp| {
            if !(window.start..window.end).contains(&timestamp) {
                window = shape.windows_of(timestamp).next().expect("no gaps");
            }
            window
        }));
    } else {
        let mut positions = Vec::with_capacity(bundle.len());
        for (position, timestamp) in timestamps.enumerate() {
            windows.extend(shape.windows_of(timestamp));
            positions.resize(windows.len(), position);
        }
        if !positions.iter().copied().eq(0..bundle.len()) {
            bundle = bundle.pick(&positions);
        }
    }
    bundle.stamps.windows = Column::Each(windows);
    bundle.stamps.panes = Column::Same(None);
    bundle
}

impl<T: Element> PTransform<PCollection<T>> for WindowInto {
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        PCollection::new(self.after(&input.handle))
    }
}

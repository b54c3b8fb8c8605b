use crate::runner::{Handle, Stamp};
use crate::{Element, PCollection, PTransform, Window};

/// Prints each element on a line of its own, as `Debug` shows it, and passes it on.
/// Under windows, the line ends with the window and the pane.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// let numbers = Pipeline::new().apply(Create::of([7]));
/// let logged = numbers.apply(Log::of_elements().with_prefix("number: "));
///
/// assert_eq!(logged.collect()?, [7]); // Prints "number: 7".
/// # Ok::<(), Error>(())
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct Log {
    prefix: String,
}

impl Log {
    /// Prints every element to standard output.
    pub fn of_elements() -> Self {
        let prefix = String::new();
        Self { prefix }
    }

    /// Starts each line with `prefix`, to tell several logs apart.
    pub fn with_prefix(mut self, prefix: &str) -> Self {
        self.prefix = prefix.to_owned();
        self
    }

    fn after(self, input: &Handle) -> Handle {
        input.bundle_wise(Box::new(move |bundle, context| {
            for position in 0..bundle.len() {
                let element = bundle.describe(position);
                let place = place_in_time(bundle.stamps.at(position));
                context
                    .run
                    .log(format_args!("{}{element}{place}", self.prefix));
            }
            context.send(bundle);
        }))
    }
}

fn place_in_time(Stamp { window, pane, .. }: Stamp) -> String {
    let mut place = String::new();
    if window != Window::GLOBAL {
        place += &format!("  window {window:?}");
    }
    if let Some(pane) = pane {
        place += &format!("  {pane:?}");
    }
    place
}

impl<T: Element> PTransform<PCollection<T>> for Log {
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        PCollection::new(self.after(&input.handle))
    }
}

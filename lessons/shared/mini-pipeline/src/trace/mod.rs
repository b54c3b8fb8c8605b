//! The record of a run, and its picture.

mod columns;
mod picture;
mod story;
mod timeline;

use std::fmt;

pub(crate) use story::{Action, Growth, Story, Weigh};
pub(crate) use timeline::Event;
pub use timeline::{Emitted, Timeline};

/// What the workers did in one run. Print it to see the picture.
///
/// ```
/// # use mini_pipeline::{Schedule, prelude::*};
/// let count = Pipeline::new().apply(Create::of(1..=1000)).apply(Count::globally());
/// let (_, trace) = count.trace(Schedule::even(4));
///
/// assert_eq!(trace.values_crossed(), 4); // One partial count from each worker.
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Trace {
    /// Each time that workers had to exchange data, in order.
    pub shuffles: Vec<Shuffle>,
    /// What the scripts of a stream did, and what came of it.
    pub timeline: Timeline,
    /// The lines that `Log` would have printed.
    pub logged: Vec<String>,
    /// What became of the bundles that failed, or went to a `DoFn` with a lifecycle or state: a
    /// transform's name and a line for each.
    pub(crate) bundles: Vec<(String, String)>,
    /// How many elements were sent to the worker that has their key's state.
    pub(crate) sent_to_state: usize,
}

impl Trace {
    /// How many values crossed between workers in the whole run.
    pub fn values_crossed(&self) -> usize {
        let shuffled = self.shuffles.iter().map(Shuffle::values_crossed);
        self.sent_to_state + shuffled.sum::<usize>()
    }

    /// The first attempts at the bundles of `ParDo`s, if any failed or had a lifecycle or state.
    pub fn picture_of_bundles(&self) -> Option<String> {
        const LINES_DRAWN: usize = 16;
        let (mut lines, mut title) = (Vec::new(), "");
        for (transform, line) in self.bundles.iter().take(LINES_DRAWN) {
            if std::mem::replace(&mut title, transform) != transform {
                lines.push(transform.clone());
            }
            lines.push(format!("  {line}"));
        }
        if self.bundles.len() > LINES_DRAWN {
            lines.push(format!("  and {} more", self.bundles.len() - LINES_DRAWN));
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }
}

/// How one transform brought the workers' partial results together.
///
/// ```
/// # use mini_pipeline::{Schedule, prelude::*};
/// let count = Pipeline::new().apply(Create::of(1..=1000)).apply(Count::globally());
/// let (_, trace) = count.trace(Schedule::even(4));
/// let shuffle = &trace.shuffles[0];
///
/// assert_eq!(shuffle.transform, "Combine.globally(Count)");
/// assert_eq!((shuffle.inputs(), shuffle.widest_merge()), (1000, 4));
/// ```
#[derive(Clone, Debug)]
pub struct Shuffle {
    /// The name of the transform.
    pub transform: String,
    /// How each output came about, and a title if it has a key or a window.
    results: Vec<(Option<String>, Story)>,
    sends_every_value: bool,
}

impl Shuffle {
    pub(crate) fn of(results: Vec<(Option<String>, Story)>, sends_every_value: bool) -> Self {
        let transform = String::new();
        Self {
            transform,
            results,
            sends_every_value,
        }
    }

    pub(crate) fn cut_short(story: Story) -> Self {
        Self::of(vec![(None, story)], false)
    }

    /// How many elements went in.
    pub fn inputs(&self) -> usize {
        self.moments().map(Story::inputs).sum()
    }

    /// How many values left the workers that read them: one for each accumulator of a combine, and
    /// every one when grouping.
    pub fn values_crossed(&self) -> usize {
        if self.sends_every_value {
            return self.inputs();
        }
        self.moments().filter(|story| story.inputs() > 0).count()
    }

    /// The most accumulators that went into one merge.
    pub fn widest_merge(&self) -> usize {
        let merges = self.moments().filter(|story| story.action == Action::Merge);
        merges.map(|story| story.parts.len()).max().unwrap_or(0)
    }

    /// The size of the largest accumulator, in characters as `Debug` prints it.
    pub fn largest_accumulator(&self) -> usize {
        let kept = self.moments().filter(|s| s.action != Action::Extract);
        let sizes = kept.map(|story| story.result.chars().count());
        sizes.max().unwrap_or(0)
    }

    /// The most bytes by which a copy of an accumulator is larger than a copy of a fresh one.
    /// `meter` calls a function, and says how many bytes that allocated.
    pub fn largest_growth(&self, meter: fn(&dyn Fn()) -> usize) -> usize {
        let kept = self.moments().filter_map(|story| story.growth.as_ref());
        kept.map(|growth| growth.bytes(meter)).max().unwrap_or(0)
    }

    /// The workers and merges that led to each output, under a title with its key and window.
    pub fn pictures(&self) -> impl Iterator<Item = (Option<&str>, String)> {
        let results = self.results.iter();
        results.map(|(title, story)| (title.as_deref(), picture::draw(story)))
    }

    fn moments(&self) -> impl Iterator<Item = &Story> {
        self.results.iter().flat_map(|(_, story)| story.moments())
    }
}

impl fmt::Display for Shuffle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const KEYS_DRAWN: usize = 5;
        writeln!(f, "{}\n", self.transform)?;
        for (title, picture) in self.pictures().take(KEYS_DRAWN) {
            if let Some(title) = title {
                writeln!(f, "  {title}")?;
            }
            for line in picture.lines() {
                writeln!(f, "{}", format!("  {line}").trim_end())?;
            }
            writeln!(f)?;
        }
        if self.results.len() > KEYS_DRAWN {
            writeln!(f, "  and {} more\n", self.results.len() - KEYS_DRAWN)?;
        }
        let (inputs, crossed) = (self.inputs(), self.values_crossed());
        let values = if crossed == 1 { "value" } else { "values" };
        write!(
            f,
            "  {inputs} in, {crossed} {values} crossed between workers"
        )
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shuffles = self.shuffles.iter().map(Shuffle::to_string);
        let pictures = Vec::from_iter(self.picture_of_bundles().into_iter().chain(shuffles));
        if pictures.is_empty() {
            return f.write_str("No values crossed between workers.");
        }
        f.write_str(&pictures.join("\n\n"))
    }
}

mod chance;
mod numbers;
mod text;
mod time;

use std::ops::RangeInclusive;

pub(crate) use chance::{Chance, NOTORIOUS, STYLES, Style};

/// Where a generated input gets its random parts.
///
/// Ask for the whole range that the lesson allows. In a [`generated`](crate::generated) input,
/// its edges and all its magnitudes come up. A [`typical`](crate::typical) one has neither.
///
/// Each part comes from numbered choices, and a lower number always means something simpler. To
/// shrink an input, the checks lower its choices and build it again. So a shrunk input is always
/// one that your generator could have made, and you write no shrinking code.
///
/// ```
/// # use checks::prelude::*;
/// fn readings(draw: &mut Draw) -> Vec<(&'static str, i32)> {
///     draw.list(|draw| (draw.station(), draw.i32()))
/// }
/// let (everyday, hostile) = (typical(readings), generated(readings));
/// ```
pub struct Draw {
    source: Source,
    pub(crate) choices: Vec<u64>,
    pub(crate) typical: bool,
    /// The second around which all the times of this input lie, once there is one.
    era: Option<i64>,
}

pub(crate) enum Source {
    Random(Chance),
    /// Every choice at its highest, which keeps all of a given input.
    Whole,
    Replay(Vec<u64>),
}

impl Draw {
    pub(crate) fn new(source: Source) -> Self {
        Self {
            source,
            choices: Vec::new(),
            typical: false,
            era: None,
        }
    }

    fn choose(&mut self, most: u64, random: &dyn Fn(&mut Chance) -> u64) -> u64 {
        let choice = match &mut self.source {
            Source::Random(chance) => random(chance),
            Source::Whole => most,
            Source::Replay(choices) => choices.get(self.choices.len()).copied().unwrap_or(0),
        };
        self.choices.push(choice.min(most));
        choice.min(most)
    }

    fn evenly(&mut self, most: u64) -> u64 {
        self.choose(most, &|chance| chance.rng.u64(..=most))
    }

    /// A position among `all` options, of which the first are the `usual` ones.
    fn position(&mut self, usual: usize, all: usize) -> usize {
        let (usual, all) = (usual as u64, if self.typical { usual } else { all } as u64);
        self.choose(all - 1, &|chance| chance.position(usual, all)) as usize
    }

    /// Whether the input is for a [`typical`](crate::typical) case, and must have no edge case.
    pub fn is_typical(&self) -> bool {
        self.typical
    }

    /// True now and then, and never in a typical input. Use it to slip in an edge case.
    pub fn unusual(&mut self) -> bool {
        self.position(3, 4) == 3
    }

    /// True or false.
    pub fn bool(&mut self) -> bool {
        self.evenly(1) == 1
    }

    /// One of `options`. List the simplest first.
    pub fn one_of<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.evenly(options.len() as u64 - 1) as usize].clone()
    }

    /// A list of up to 40 items. It may be empty, unless the input is typical.
    pub fn list<T>(&mut self, item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        self.list_of(0..=40, item)
    }

    /// A list with a length in `lengths`.
    pub fn list_of<T>(
        &mut self,
        lengths: RangeInclusive<usize>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        self.items(lengths, &mut item)
    }

    fn items<T>(
        &mut self,
        lengths: RangeInclusive<usize>,
        item: &mut dyn FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let (fewest, length) = self.length(lengths);
        let mut items = Vec::new();
        for index in 0..length {
            // A dropped item is still drawn, so that later choices keep their meaning.
            let kept = index < fewest || self.keeps();
            let item = item(self);
            if kept {
                items.push(item);
            }
        }
        items
    }

    /// The fewest items that a list may have, and how many it has.
    fn length(&mut self, lengths: RangeInclusive<usize>) -> (usize, usize) {
        let (fewest, most) = lengths.into_inner();
        let fewest = fewest.max(usize::from(self.typical)).min(most);
        let spare = (most - fewest) as u64;
        let more = self.choose(spare, &|chance| chance.length(spare));
        (fewest, fewest + more as usize)
    }

    fn keeps(&mut self) -> bool {
        self.choose(1, &|_| 1) == 1
    }

    /// The positions to keep of a given input, or `None` for all of them. Its empty version would
    /// be another case.
    pub(crate) fn some_of(&mut self, length: usize) -> Option<Vec<usize>> {
        let (fewest, first) = self.length(length.min(1)..=length);
        if let Source::Whole = self.source {
            self.choices.extend_from_slice(&[1].repeat(length));
            return None;
        }
        let mut kept = Vec::from_iter((0..first).filter(|_| self.keeps()));
        if kept.is_empty() {
            kept.extend(0..fewest);
        }
        Some(kept)
    }
}

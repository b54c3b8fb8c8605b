use std::ops::RangeInclusive;

use fastrand::Rng;

/// Where a generated input gets its random parts.
///
/// Each part comes from numbered choices, and a lower number always means something simpler. To
/// shrink an input, the checks lower its choices and build it again. So a shrunk input is always
/// one that your generator could have made, and you write no shrinking code.
///
/// ```
/// # use checks::prelude::*;
/// let readings: Inputs<Vec<(&str, i32)>> =
///     generated(|draw| draw.list(|draw| (draw.one_of(&["north", "south"]), draw.int(-40..=50))));
/// ```
pub struct Draw {
    source: Source,
    pub(crate) choices: Vec<u64>,
}

pub(crate) enum Source {
    /// Fresh choices, for lists of up to `longest` items.
    Random {
        rng: Rng,
        longest: u64,
    },
    /// Every choice at its highest, which keeps all of a given input.
    Whole,
    Replay(Vec<u64>),
}

impl Draw {
    pub(crate) fn new(source: Source) -> Self {
        let choices = Vec::new();
        Self { source, choices }
    }

    fn choose(&mut self, most: u64, random: &dyn Fn(&mut Rng, u64) -> u64) -> u64 {
        let choice = match &mut self.source {
            Source::Random { rng, longest } => random(rng, *longest),
            Source::Whole => most,
            Source::Replay(choices) => choices.get(self.choices.len()).copied().unwrap_or(0),
        };
        self.choices.push(choice.min(most));
        choice.min(most)
    }

    fn evenly(&mut self, most: u64) -> u64 {
        self.choose(most, &|rng, _| rng.u64(..=most))
    }

    /// True or false.
    pub fn bool(&mut self) -> bool {
        self.evenly(1) == 1
    }

    /// One of `options`. List the simplest first.
    pub fn one_of<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.evenly(options.len() as u64 - 1) as usize].clone()
    }

    /// A whole number in `range`. Small numbers and the range's ends come up often.
    pub fn int<T: Copy + TryFrom<i128> + TryInto<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        if let (Ok(low), Ok(high)) = ((*range.start()).try_into(), (*range.end()).try_into())
            && let Ok(drawn) = T::try_from(self.between(low, high))
        {
            return drawn;
        }
        panic!("the range must fit in i128");
    }

    fn between(&mut self, low: i128, high: i128) -> i128 {
        let simplest = 0.clamp(low, high);
        let downward = self.bool() && low < simplest || high == simplest;
        let (end, sign) = if downward { (low, -1) } else { (high, 1) };
        let most = u64::try_from(end.abs_diff(simplest)).unwrap_or(u64::MAX);
        let distance = self.choose(most, &|rng, _| match rng.u8(..8) {
            0 => most,
            1 | 2 => rng.u64(..=most.min(3)),
            _ => rng.u64(..=most),
        });
        simplest + sign * i128::from(distance)
    }

    /// A float in `range`, with at most two decimals so that a failure stays readable.
    pub fn float(&mut self, range: RangeInclusive<f64>) -> f64 {
        let (low, high) = range.into_inner();
        let whole = self.between(low.floor() as i128, high.floor() as i128);
        let hundredths = whole * 100 + i128::from(self.evenly(99));
        (hundredths as f64 / 100.0).clamp(low, high)
    }

    /// A list of up to 40 items, which may be empty. The first inputs get the shortest lists.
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
        let mut items = Vec::new();
        for index in 0..self.length(&lengths) {
            // A dropped item is still drawn, so that later choices keep their meaning.
            let kept = index < *lengths.start() || self.keeps();
            let item = item(self);
            if kept {
                items.push(item);
            }
        }
        items
    }

    fn length(&mut self, lengths: &RangeInclusive<usize>) -> usize {
        let spare = (lengths.end() - lengths.start()) as u64;
        lengths.start() + self.choose(spare, &|rng, longest| rng.u64(..=longest)) as usize
    }

    fn keeps(&mut self) -> bool {
        self.choose(1, &|_, _| 1) == 1
    }

    /// The positions to keep of a given input. Its empty version would be another case.
    pub(crate) fn some_of(&mut self, length: usize) -> Vec<usize> {
        let first = self.length(&(length.min(1)..=length));
        let mut kept = Vec::from_iter((0..first).filter(|_| self.keeps()));
        if kept.is_empty() {
            kept.extend(0..length.min(1));
        }
        kept
    }
}

use std::ops::RangeInclusive;

use super::chance::{FEW, Span};
use super::{Draw, Source};

/// The first of these leave a float as it is, or move it by the smallest step that there is.
const FLOAT_VARIANTS: [fn(f64) -> f64; 13] = [
    |x| x,
    |x| if x == 0.0 { 1e-300 } else { x.next_up() },
    |x| if x == 0.0 { -1e-300 } else { x.next_down() },
    |x| x + 0.01 / 3.0,
    |x| x / 1e3,
    |x| x / 1e6,
    |x| x / 1e9,
    |x| x / 1e13,
    |x| x / 1e20,
    |x| x / 1e60,
    |x| x / 1e300,
    |x| x * 1e40,
    |x| x * 1e300,
];
const SLIGHT_VARIANTS: u64 = 3;

impl Draw {
    /// Any `i32`, drawn as [`int`](Self::int) draws it.
    pub fn i32(&mut self) -> i32 {
        self.int(i32::MIN..=i32::MAX)
    }

    /// A whole number in `range`. Zero, the range's ends, the ends of the narrower number types
    /// and neighbours of earlier numbers come up often.
    ///
    /// The numbers of a typical input differ from each other and lie from 1 to 99, where the range
    /// allows it.
    pub fn int<T: Copy + TryFrom<i128> + TryInto<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let range = span(range);
        narrow(self.between(usual_part_of(range), range))
    }

    /// Like [`int`](Self::int), and you say which numbers are typical. They may repeat if there
    /// are 50 or fewer.
    pub fn int_mostly<T: Copy + TryFrom<i128> + TryInto<i128>>(
        &mut self,
        usual: RangeInclusive<T>,
        range: RangeInclusive<T>,
    ) -> T {
        narrow(self.between(span(usual), span(range)))
    }

    /// A float in `range`. It may be tiny or huge, have many digits, or lie right beside a whole
    /// number. A typical one has one or two decimals.
    pub fn float(&mut self, range: RangeInclusive<f64>) -> f64 {
        self.float_in(usual_part_of(whole_parts(&range)), range)
    }

    /// Like [`float`](Self::float), and you say between which whole numbers a typical one lies.
    pub fn float_mostly(&mut self, usual: RangeInclusive<i32>, range: RangeInclusive<f64>) -> f64 {
        let (low, high) = span(usual);
        self.float_in((low, high - 1), range)
    }

    fn float_in(&mut self, usual: Span, range: RangeInclusive<f64>) -> f64 {
        let whole = self.between(usual, whole_parts(&range));
        let hundredths = self.choose(99, &|chance| chance.hundredths());
        let hundredths = whole * 100 + i128::from(hundredths.max(self.typical.into()));
        let count = FLOAT_VARIANTS.len() as u64;
        let variant = self.choose(count - 1, &|it| it.float_variant(SLIGHT_VARIANTS, count));
        let float = match (i64::try_from(whole), variant) {
            // The furthest whole parts stand for the ends of a range that goes further still.
            (Ok(i64::MIN), 0) => f64::NEG_INFINITY,
            (Ok(i64::MAX), 0) => f64::INFINITY,
            _ => FLOAT_VARIANTS[variant as usize](hundredths as f64 / 100.0),
        };
        float.clamp(*range.start(), *range.end())
    }

    pub(super) fn between(&mut self, usual: Span, range: Span) -> i128 {
        let (low, high) = if self.typical { usual } else { range };
        let simplest = 0.clamp(low, high);
        let fresh = match &mut self.source {
            Source::Random(chance) => chance.integer(usual, (low, high)),
            _ => simplest,
        };
        // The choices are a direction and a distance, so that shrinking moves towards zero.
        let downward = self.choose(1, &|_| (fresh < simplest).into()) == 1;
        let downward = downward && low < simplest || high == simplest;
        let (end, sign) = if downward { (low, -1) } else { (high, 1) };
        let distance_to = |to: i128| u64::try_from(to.abs_diff(simplest)).unwrap_or(u64::MAX);
        simplest + sign * i128::from(self.choose(distance_to(end), &|_| distance_to(fresh)))
    }
}

fn usual_part_of((low, high): Span) -> Span {
    match high {
        _ if high - low < FEW => (low, high),
        FEW.. => (low.max(1), high.min(low.max(1) + 98)),
        _ => (low.max(high - 99), high),
    }
}

fn whole_parts(range: &RangeInclusive<f64>) -> Span {
    let whole = |end: &f64| i128::from(end.floor() as i64);
    (whole(range.start()), whole(range.end()))
}

fn span<T: Copy + TryInto<i128>>(range: RangeInclusive<T>) -> Span {
    match ((*range.start()).try_into(), (*range.end()).try_into()) {
        (Ok(low), Ok(high)) => within_reach(low, high),
        _ => panic!("the range must fit in i128"),
    }
}

/// A choice is a `u64`, so no number further than that from the simplest one can be drawn.
fn within_reach(low: i128, high: i128) -> Span {
    let (simplest, reach) = (0.clamp(low, high), i128::from(u64::MAX));
    (
        low.max(simplest.saturating_sub(reach)),
        high.min(simplest.saturating_add(reach)),
    )
}

fn narrow<T: TryFrom<i128>>(drawn: i128) -> T {
    match T::try_from(drawn) {
        Ok(drawn) => drawn,
        Err(_) => unreachable!("it lies between two values of its type"),
    }
}

//! Where fresh choices come from. Each input has a style, because many mistakes show only when
//! all of its values are small, or all are huge, or all lie close together.

use fastrand::Rng;

/// The lowest and the highest of a range.
pub(crate) type Span = (i128, i128);

/// A range with fewer values is a choice between options, and has no edges worth favouring.
pub(crate) const FEW: i128 = 10;

/// Where the number types end, and where `f32` and `f64` stop being exact.
const BITS: [u32; 9] = [7, 8, 15, 16, 24, 31, 32, 53, 63];

/// Values that answers take for "nothing yet", or narrow by mistake. The ends of `i128`
/// stand for the ends of a range.
pub(crate) const NOTORIOUS: [i128; 16] = [
    0,
    1,
    -1,
    i128::MAX,
    i128::MIN,
    999,
    -999,
    9999,
    -9999,
    -273,
    1 << 8,
    1 << 16,
    (1 << 24) + 1,
    -(1 << 24) - 1,
    (1 << 31) + 1,
    (1 << 53) + 1,
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    /// Usual values, which do not repeat while there are plenty of others.
    Typical,
    /// This one value everywhere.
    Only(i128),
    /// A value and then its negative.
    Cancelling,
    /// The low end of a range, or the high one if true, and then the value beside it.
    End(bool),
    /// Only the value beside that end.
    BesideEnd(bool),
    /// Within 3 of zero, so that values repeat and cancel out.
    Small,
    /// At or beside the end of a range or of a number type.
    Edges,
    /// Usual values, of either sign.
    Usual,
    /// At or beside an earlier value, or its negative.
    Neighbours,
    /// Any number of bits, each as likely as another.
    Magnitudes,
    /// Another style for each value.
    Mixed,
}

pub(crate) const STYLES: [Style; 6] = [
    Style::Small,
    Style::Edges,
    Style::Usual,
    Style::Neighbours,
    Style::Magnitudes,
    Style::Mixed,
];

pub(crate) struct Chance {
    pub rng: Rng,
    style: Style,
    /// The most items that a list gets.
    longest: u64,
    /// Picks what happens to all the floats of this input.
    float_variant: u64,
    earlier: Vec<(Span, i128)>,
}

impl Chance {
    pub fn new(seed: u64, style: Style, longest: u64, float_variant: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            style,
            longest,
            float_variant,
            earlier: Vec::new(),
        }
    }

    /// Whether this input is two values that say something only if they share a key.
    fn is_pair(&self) -> bool {
        matches!(
            self.style,
            Style::Cancelling | Style::End(_) | Style::BesideEnd(_)
        )
    }

    /// A position among `all` options, of which the first are the `usual` ones.
    pub fn position(&mut self, usual: u64, all: u64) -> u64 {
        match self.style {
            _ if self.is_pair() => 0,
            Style::Typical | Style::Only(_) | Style::Small | Style::Usual => self.rng.u64(..usual),
            _ => self.rng.u64(..all),
        }
    }

    /// How many items a list gets beyond its fewest, when it has room for `spare`.
    pub fn length(&mut self, spare: u64) -> u64 {
        let most = self.longest.min(spare);
        match self.style {
            Style::Only(_) => most,
            _ if self.is_pair() => most,
            Style::Typical => most - self.rng.u64(..=(most / 2).min(3)),
            _ => self.rng.u64(..=most),
        }
    }

    pub fn hundredths(&mut self) -> u64 {
        match self.style {
            Style::Only(_) | Style::Cancelling | Style::Edges | Style::Small => 0,
            _ => self.rng.u64(..100),
        }
    }

    /// One of `count` ways to alter a float, of which the first `slight` barely move it.
    pub fn float_variant(&mut self, slight: u64, count: u64) -> u64 {
        match self.style {
            Style::Typical | Style::Only(_) | Style::Cancelling => 0,
            Style::Edges | Style::Neighbours => self.rng.u64(..slight),
            Style::Mixed => self.rng.u64(..count),
            _ => self.float_variant % count,
        }
    }

    pub fn integer(&mut self, usual: Span, range: Span) -> i128 {
        let mut value = self.in_style(self.style, usual, range);
        if value < range.0 || value > range.1 {
            value = self.evenly(range);
        }
        self.earlier.push((range, value));
        value
    }

    fn in_style(&mut self, style: Style, usual: Span, range: Span) -> i128 {
        let (low, high) = range;
        let sign = if low < 0 && self.rng.bool() { -1 } else { 1 };
        match style {
            _ if high - low < FEW => self.evenly(range),
            Style::Typical => self.unused(usual),
            Style::Only(i128::MAX) => high,
            Style::Only(i128::MIN) if low < 0 => low,
            Style::Only(value) => value,
            Style::End(is_high) if self.earlier_in(range, 0).is_none() => {
                if is_high {
                    high
                } else {
                    low
                }
            }
            Style::End(true) | Style::BesideEnd(true) => high - 1,
            Style::End(false) | Style::BesideEnd(false) => low + 1,
            Style::Cancelling => match self.earlier_in(range, 0) {
                Some(value) => -value,
                None => self.evenly(usual),
            },
            Style::Small => 0.clamp(low, high) + sign * self.evenly((0, 3)),
            Style::Usual => sign * self.evenly(usual),
            Style::Edges => {
                let power = sign << self.pick(&BITS);
                let edge = self.pick(&[low, high, 0, power, power]);
                (edge + self.pick(&[0, 0, -1, 1])).clamp(low, high)
            }
            Style::Magnitudes => {
                let largest = low.unsigned_abs().max(high.unsigned_abs());
                let bits = self.rng.u32(..=largest.ilog2());
                sign * self.evenly((1 << bits, (2 << bits) - 1))
            }
            Style::Neighbours => match self.recent_in(range) {
                Some(value) if self.rng.u8(..8) == 0 => -value,
                // Values that are 2⁸ or 2¹⁶ apart are equal once they are narrowed.
                Some(value) => value + sign * self.pick(&[0, 1, 1, 2, 5, 1 << 8, 1 << 16]),
                None if self.rng.bool() => self.in_style(Style::Edges, usual, range),
                None => self.evenly(range),
            },
            Style::Mixed => {
                let style = self.pick(&STYLES[..STYLES.len() - 1]);
                self.in_style(style, usual, range)
            }
        }
    }

    fn unused(&mut self, (low, high): Span) -> i128 {
        const PLENTY: i128 = 50;
        if high - low < PLENTY {
            return self.evenly((low, high));
        }
        // Longer lists keep further from the ends, or they would all have the same extremes.
        let margin = i128::from(self.longest / 2);
        let (low, high) = (low + margin, high - margin);
        let first = self.evenly((low, high));
        for step in 0..=high - low {
            let value = low + (first - low + step) % (high - low + 1);
            if !self.earlier.iter().any(|earlier| earlier.1 == value) {
                return value;
            }
        }
        first
    }

    fn recent_in(&mut self, range: Span) -> Option<i128> {
        let skipped = self.rng.u8(..3);
        self.earlier_in(range, skipped.into())
    }

    fn earlier_in(&self, range: Span, skipped: usize) -> Option<i128> {
        let latest = self.earlier.iter().rev().filter(|it| it.0 == range);
        Some(latest.take(1 + skipped).last()?.1)
    }

    fn evenly(&mut self, (low, high): Span) -> i128 {
        match u64::try_from(high - low) {
            Ok(most) => low + i128::from(self.rng.u64(..=most)),
            Err(_) => self.rng.i128(low..=high),
        }
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.u64(..options.len() as u64) as usize]
    }
}

use std::cmp::Ordering;
use std::fmt;
use std::io::IsTerminal;

use pretty_assertions::StrComparison;

use crate::value::{Data, Value, values_of};

/// Panics unless `actual` has the `expected` elements, each as often, in whatever order.
///
/// Floats may differ by rounding, which is one part in 10¹² for an `f64`. NaN matches NaN.
///
/// ```
/// # use checks::assert_contains_in_any_order;
/// assert_contains_in_any_order([0.1 + 0.2, f64::NAN], [f64::NAN, 0.3]);
/// ```
/// ```should_panic
/// # use checks::assert_contains_in_any_order;
/// assert_contains_in_any_order([1, 2, 2], [1, 1, 2]);
/// ```
#[track_caller]
pub fn assert_contains_in_any_order<T: Data>(
    actual: impl IntoIterator<Item = T>,
    expected: impl IntoIterator<Item = T>,
) {
    assert_contains_in_any_order_within(actual, expected, 0.0);
}

/// Like [`assert_contains_in_any_order`], and floats may also differ by up to `rounding`.
///
/// When large inputs cancel out, the rounding error is large beside the result.
///
/// ```
/// # use checks::{assert_contains_in_any_order_within, rounding_of};
/// let inputs = [0.1, 0.2, -0.3];
/// assert_contains_in_any_order_within([inputs.iter().sum()], [0.0], rounding_of(inputs));
/// ```
#[track_caller]
pub fn assert_contains_in_any_order_within<T: Data>(
    actual: impl IntoIterator<Item = T>,
    expected: impl IntoIterator<Item = T>,
    rounding: f64,
) {
    let actual = values_of(&Vec::from_iter(actual));
    let expected = values_of(&Vec::from_iter(expected));
    let tolerance = Tolerance {
        rounding,
        signed_zeros: false,
    };
    if let Some(difference) = Difference::between(&actual, &expected, tolerance) {
        panic!("the elements are not the expected ones\n\n{difference}");
    }
}

/// How far rounding can move a mean, or a short sum, of these inputs: 10⁻¹² of the largest.
pub fn rounding_of(inputs: impl IntoIterator<Item = f64>) -> f64 {
    let mut largest = 0.0_f64;
    for input in inputs {
        if input.is_finite() {
            largest = largest.max(input.abs());
        }
    }
    largest * 1e-12
}

/// Which floats count as the same.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tolerance {
    pub rounding: f64,
    pub signed_zeros: bool,
}

impl Tolerance {
    fn order(self, a: &Value, b: &Value) -> Ordering {
        a.compare(b, &|a, b, precision| {
            let allowed = self.rounding.max(precision * a.abs().max(b.abs()));
            let signs_matter = self.signed_zeros && a == 0.0 && b == 0.0;
            if (a - b).abs() <= allowed && allowed.is_finite() && !signs_matter {
                return Ordering::Equal;
            }
            float_order(a, b)
        })
    }
}

/// Every NaN is the same to us, whatever its sign bit.
fn float_order(a: f64, b: f64) -> Ordering {
    match (a.is_nan(), b.is_nan()) {
        (false, false) => a.total_cmp(&b),
        (a, b) => a.cmp(&b),
    }
}

pub(crate) fn sorted(values: &[Value]) -> Vec<&Value> {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_by(|a, b| a.compare(b, &|a, b, _| float_order(a, b)));
    sorted
}

/// How two multisets differ.
pub(crate) struct Difference<'a> {
    missing: Vec<&'a Value>,
    extra: Vec<&'a Value>,
}

impl<'a> Difference<'a> {
    pub fn between(
        actual: &'a [Value],
        expected: &'a [Value],
        tolerance: Tolerance,
    ) -> Option<Self> {
        // Right answers often come in the oracle's own order, which saves sorting.
        let same = |(a, b)| tolerance.order(a, b).is_eq();
        if actual.len() == expected.len() && actual.iter().zip(expected).all(same) {
            return None;
        }
        let (mut missing, mut extra) = (Vec::new(), Vec::new());
        let mut actual = sorted(actual).into_iter().peekable();
        for wanted in sorted(expected) {
            while let Some(got) = actual.next_if(|got| tolerance.order(got, wanted).is_lt()) {
                extra.push(got);
            }
            if actual
                .next_if(|got| tolerance.order(got, wanted).is_eq())
                .is_none()
            {
                missing.push(wanted);
            }
        }
        extra.extend(actual);

        // Rounding in the first half of a pair can sort partners apart, so the rest get a second
        // chance. One element without a partner settles the matter.
        while let Some(wanted) = missing.last()
            && let Some(at) = extra
                .iter()
                .rposition(|got| tolerance.order(got, wanted).is_eq())
        {
            extra.remove(at);
            missing.pop();
        }
        (missing.len() + extra.len() > 0).then_some(Self { missing, extra })
    }
}

impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 5;
        let lines = |values: &[&Value]| {
            let shown = values.iter().take(SHOWN).map(|value| format!(" {value}"));
            shown.collect::<Vec<_>>().join("\n")
        };
        let (missing, extra) = (lines(&self.missing), lines(&self.extra));
        let (missing_count, extra_count) = (self.missing.len(), self.extra.len());
        write!(f, "{missing_count} missing (<), {extra_count} extra (>)")?;

        let mut diff = StrComparison::new(&missing, &extra).to_string();
        // pretty_assertions colours its output even in a pipe.
        if !std::io::stdout().is_terminal() || std::env::var_os("NO_COLOR").is_some() {
            diff = without_colours(&diff);
        }
        // Its heading speaks of left and right, and it shows an empty side as an empty line.
        for line in diff.lines().skip(1).filter(|line| line.contains(' ')) {
            write!(f, "\n{line}")?;
        }
        if missing_count.max(extra_count) > SHOWN {
            f.write_str("\n  …")?;
        }
        Ok(())
    }
}

/// Values are printed with `Debug`, so every escape byte here starts a colour, which ends in `m`.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let before_any = pieces.next();
    let after_each = pieces.filter_map(|piece| Some(piece.split_once('m')?.1));
    before_any.into_iter().chain(after_each).collect()
}

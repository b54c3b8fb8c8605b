//! Adding floats so that the error does not grow with their number. `Sum` and `Mean` share this.
//!
//! Each addition rounds, and in a plain sum those errors pile up: `1e16 + 1.0` is `1e16`, however
//! often you do it. But what an addition loses can be worked out exactly. A compensated sum keeps
//! those losses in a second number, and adds them back at the end.

/// Adds `value` to `sum`, and what that loses by rounding to `lost`.
pub(super) fn add(sum: &mut f64, lost: &mut f64, value: f64) {
    let rounded = *sum + value;
    let share_of_value = rounded - *sum;
    let share_of_sum = rounded - share_of_value;
    *lost += (*sum - share_of_sum) + (value - share_of_value);
    *sum = rounded;
}

/// The sum with its losses added back. An infinite sum has none that make sense.
pub(super) fn total(sum: f64, lost: f64) -> f64 {
    // Adding a loss of zero would turn -0.0 into 0.0.
    if lost.is_finite() && lost != 0.0 {
        sum + lost
    } else {
        sum
    }
}

/// The total over `count`. Rounding the total first could put a mean of equal numbers beside them.
pub(super) fn divide(sum: f64, lost: f64, count: f64) -> f64 {
    let quotient = sum / count;
    let remainder = quotient.mul_add(-count, sum) + lost;
    total(quotient, remainder / count)
}

use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(
    given([21.5, 3.0, 28.0]),
    "Each reading comes out unchanged, beside the nearest multiple of ten that is not above it."
)]
#[case::typical(typical(readings), "")]
#[case::one_element(given([42.25]), "The key comes from the reading, and the reading keeps its decimals.")]
#[case::edges(given([9.99, 10.0, 19.5]), "A band includes its lower edge, and stops just short of the next band's.")]
#[case::frost(given([-3.0, -25.0]), "Below zero too, a band's lower edge is never above its readings.")]
#[case::slight_frost(
    given([-0.5, -10.01]),
    "A fraction of a degree under an edge is enough to put a reading in the colder band."
)]
#[case::barely_under_an_edge(given([-1e-300, 19.999_999_999_999, -50.000_000_000_001]), "However little a reading is under an edge, it is in the colder band.")]
#[case::edges_below_zero(given([-10.0, -20.0]), "A reading that lies on an edge belongs to the band that starts there.")]
#[case::zeros(given([0.0, -0.0]), "The two zeros are one temperature, so they need the same key.")]
#[case::repeats(given([7.0, 7.0]), "Giving keys merges nothing: there is one pair for each reading.")]
#[case::extremes(given([-100.0, 100.0]), "The coldest and the hottest readings have bands like any other.")]
#[case::empty_input(given([]), "With no readings there is nothing to give a key to.")]
#[case::large_input(
    given((-10_000..10_000).map(|n| f64::from(n) / 100.0)),
    "Every hundredth of a degree lies in exactly one band."
)]
#[case::generated(generated(readings), "")]
fn answer(#[case] inputs: Inputs<Vec<f64>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

fn readings(draw: &mut Draw) -> Vec<f64> {
    draw.list(|draw| draw.float(-100.0..=100.0))
}

fn expected(readings: Vec<f64>) -> Vec<(i32, f64)> {
    let with_band = |reading| {
        let mut edge = 100;
        while f64::from(edge) > reading {
            edge -= 10;
        }
        (edge, reading)
    };
    readings.into_iter().map(with_band).collect()
}

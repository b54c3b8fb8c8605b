//! Empty input, overflow and odd floats have one answer, however the work is split.

use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::support::{LARGE, assert_copies_give, assert_gives, create, schedules, spread};

#[rstest]
#[case::no_input(0)]
#[case::all_filtered_out(10)]
#[case::all_filtered_out_on_threads(LARGE)]
fn aggregations_of_nothing(#[case] size: usize) {
    let nothing = create(vec![1; size]).apply(Filter::by(|_: &i32| false));
    let pairs = nothing.apply(Map::new(|x: i32| (x, x)));
    for schedule in schedules(size) {
        let run = |output: PCollection<i32>| output.collect_under(schedule).unwrap();
        assert_eq!(run(nothing.apply(Sum::globally())), [0]);
        assert_eq!(run(nothing.apply(Sum::globally().without_defaults())), []);
        assert_eq!(run(nothing.apply(Min::globally())), []);
        assert_eq!(run(nothing.apply(Max::globally())), []);
        assert_eq!(run(nothing.apply(Min::globally().with_default(7))), [7]);
        assert_eq!(run(nothing.apply(Max::globally().with_default(7))), [7]);

        let count = nothing.apply(Count::globally()).collect_under(schedule);
        assert_eq!(count.unwrap(), [0]);
        let mean = nothing.apply(Mean::globally()).collect_under(schedule);
        assert!(matches!(mean.unwrap()[..], [mean] if mean.is_nan()));
        let per_key = pairs.apply(Sum::per_key()).collect_under(schedule);
        assert_eq!(per_key.unwrap(), []);
    }
}

#[test]
fn a_default_takes_no_part_when_there_are_elements() {
    assert_copies_give(&[5, 6], || Min::globally().with_default(0), &[5]);
    assert_copies_give(&[5, 6], || Max::globally().with_default(9), &[6]);
}

#[rstest]
#[case(&[i32::MAX, 1, -1], i32::MAX)]
#[case(&[i32::MIN, -1, 1], i32::MIN)]
#[case(&[i32::MAX, i32::MAX, i32::MAX, i32::MIN, i32::MIN, i32::MIN], -3)]
fn a_total_that_fits_is_exact(#[case] numbers: &[i32], #[case] total: i32) {
    assert_gives(numbers, Sum::globally(), &[total]);
    assert_gives(&spread(numbers, 0), Sum::globally(), &[total]);
}

#[test]
fn the_widest_integers_are_exact_too() {
    assert_gives(&[i128::MAX, 1, -1], Sum::globally(), &[i128::MAX]);
    assert_gives(&[u128::MAX - 1, 1, 0], Sum::globally(), &[u128::MAX]);
}

#[rstest]
#[case::too_high(&[i64::MAX, 1])]
#[case::too_low(&[i64::MIN, -1])]
#[case::wraps_to_zero(&[i64::MIN, i64::MIN])]
fn a_total_that_does_not_fit_is_an_error(#[case] numbers: &[i64]) {
    for input in [numbers.to_vec(), spread(numbers, 0)] {
        let total = create(input.clone()).apply(Sum::globally());
        for schedule in schedules(input.len()) {
            let error = total.collect_under(schedule).unwrap_err();
            assert_eq!(error.transform, "Combine.globally(Sum)");
            assert_eq!(error.message, "the total does not fit in i64");
        }
    }
}

#[test]
fn sum_agrees_with_a_wider_type_on_generated_bytes() {
    let mut rng = fastrand::Rng::with_seed(1);
    for schedule in schedules(0) {
        let bytes = Vec::from_iter((0..rng.u8(..8)).map(|_| rng.i8(..)));
        let exact: i32 = bytes.iter().copied().map(i32::from).sum();
        let total = create(bytes.clone()).apply(Sum::globally());
        let expected = i8::try_from(exact).ok().map(|total| vec![total]);
        assert_eq!(total.collect_under(schedule).ok(), expected, "{bytes:?}");
    }
}

#[test]
fn the_mean_of_integers_does_not_overflow() {
    assert_copies_give(&[i32::MAX; 3], Mean::globally, &[f64::from(i32::MAX)]);
}

#[rstest]
fn float_totals_differ_only_by_rounding(#[values(30, LARGE)] size: usize) {
    // Whole numbers, so that integers give the exact total, but too large to add without rounding.
    let mut rng = fastrand::Rng::with_seed(2);
    let floats = Vec::from_iter((0..size).map(|_| rng.i64(..) as f64));
    let exact = floats.iter().map(|x| *x as i128).sum::<i128>() as f64;
    let count = size as f64;
    let rounding = floats.iter().map(|x| x.abs()).sum::<f64>() * f64::EPSILON * count;

    let input = create(floats);
    let (sum, mean) = (input.apply(Sum::globally()), input.apply(Mean::globally()));
    for schedule in schedules(size) {
        let sum = sum.collect_under(schedule).unwrap()[0];
        let mean = mean.collect_under(schedule).unwrap()[0];
        assert!((sum - exact).abs() <= rounding, "{sum} is not {exact}");
        assert!((mean - exact / count).abs() <= rounding / count, "{mean}");
    }
}

#[rstest]
#[case::nan_first(&[f64::NAN, 1.0], f64::NAN, f64::NAN)]
#[case::nan_last(&[1.0, f64::NAN], f64::NAN, f64::NAN)]
#[case::negative_nan(&[f64::INFINITY, -f64::NAN, f64::NEG_INFINITY], f64::NAN, f64::NAN)]
#[case::negative_zero_first(&[-0.0, 0.0], -0.0, 0.0)]
#[case::negative_zero_last(&[0.0, -0.0], -0.0, 0.0)]
#[case::only_infinity(&[f64::INFINITY], f64::INFINITY, f64::INFINITY)]
fn float_extremes(#[case] floats: &[f64], #[case] min: f64, #[case] max: f64) {
    assert_copies_give(floats, Min::globally, &[min]);
    assert_copies_give(floats, Max::globally, &[max]);
}

#[test]
fn the_order_of_the_output_is_not_promised() {
    let numbers = create(1..=5);
    let mut outputs = schedules(5).map(|schedule| numbers.collect_under(schedule).unwrap());
    assert!(outputs.any(|output| !output.is_sorted()));
}

#[test]
fn a_closure_may_return_text_that_it_calls_a_plain_str() {
    let pairs = [("hut", 7)];
    let one_each = Map::new(|(key, _): (&str, i32)| (key, 1));
    assert_gives(&pairs, one_each, &[("hut", 1)]);
    let words = FlatMap::new(|line: &str| line.split(' '));
    assert_gives(&["a b"], words, &["a", "b"]);
    let by_name = WithKeys::of(|pair: &(&str, i32)| pair.0);
    assert_gives(&pairs, by_name, &[("hut", ("hut", 7))]);

    let names = create(["hut"]);
    let count = names.apply(Count::globally().as_singleton_view());
    let mapped = Map::with_side_input(&count, |name: &str, count: &u64| (name, *count));
    assert_eq!(names.apply(mapped).collect().unwrap(), [("hut", 1)]);
    let flat = FlatMap::with_side_input(&count, |name: &str, _: &u64| Some(name));
    assert_eq!(names.apply(flat).collect().unwrap(), ["hut"]);
}

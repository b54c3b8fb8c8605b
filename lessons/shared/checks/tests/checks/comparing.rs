use checks::{Data, assert_contains_in_any_order_within, rounding_of};
use rstest::rstest;

fn complaint<T: Data>(actual: Vec<T>, expected: Vec<T>, rounding: f64) -> Option<String> {
    let assertion = || assert_contains_in_any_order_within(actual, expected, rounding);
    let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(assertion)).err()?;
    let message = panic.downcast::<String>().unwrap();
    // On a terminal the message has colours.
    let pieces = message.split('\x1b').enumerate();
    let plain = pieces.map(|(at, piece)| {
        if at == 0 {
            piece
        } else {
            piece.split_once('m').unwrap().1
        }
    });
    Some(plain.collect())
}

#[rstest]
#[case::order(&[1.0, 2.0], &[2.0, 1.0], true)]
#[case::nothing(&[], &[], true)]
#[case::repeats_count(&[1.0, 1.0, 2.0], &[1.0, 2.0, 2.0], false)]
#[case::one_extra(&[1.0, 1.0], &[1.0], false)]
#[case::one_missing(&[1.0], &[1.0, 1.0], false)]
#[case::rounding(&[0.1 + 0.2], &[0.3], true)]
#[case::rounding_of_large_numbers(&[1e20 + 1e5], &[1e20], true)]
#[case::large_numbers_that_differ(&[1e9 + 0.5], &[1e9], false)]
#[case::tiny_numbers_that_differ(&[1e-20], &[2e-20], false)]
#[case::single_precision(&[0.1_f32.into()], &[0.1], false)]
#[case::nans_of_either_sign(&[f64::NAN, 1.0], &[1.0, -f64::NAN], true)]
#[case::nan_is_no_number(&[f64::NAN], &[0.0], false)]
#[case::infinities(&[f64::INFINITY], &[f64::INFINITY], true)]
#[case::infinity_is_not_large(&[f64::INFINITY], &[f64::MAX], false)]
#[case::zeros(&[-0.0], &[0.0], true)]
fn floats(#[case] actual: &[f64], #[case] expected: &[f64], #[case] same: bool) {
    assert_eq!(
        complaint(actual.to_vec(), expected.to_vec(), 0.0).is_none(),
        same
    );
}

#[test]
fn rounding_scales_with_the_finite_inputs() {
    let rounding = rounding_of([2.0, -1e6, f64::INFINITY, f64::NAN]);
    assert_eq!(rounding, 1e-6);
    assert!(complaint(vec![0.9e-6], vec![0.0], rounding).is_none());
    assert!(complaint(vec![1.1e-6], vec![0.0], rounding).is_some());
}

#[test]
fn pairs_find_their_partners_when_rounding_sorts_them_apart() {
    let nearly = 1.0 + f64::EPSILON;
    let expected = vec![(1.0, 5), (nearly, 7)];
    assert!(complaint(vec![(nearly, 5), (1.0, 7)], expected.clone(), 0.0).is_none());
    assert!(complaint(vec![(nearly, 6), (1.0, 7)], expected, 0.0).is_some());
}

#[test]
fn the_parts_of_an_element_keep_their_order_and_kind() {
    assert!(complaint(vec![vec![1, 2]], vec![vec![2, 1]], 0.0).is_some());
    assert!(complaint(vec![vec![1, 2]], vec![vec![1]], 0.0).is_some());
    assert!(complaint(vec![Ok(1)], vec![Err(1)], 0.0).is_some());
    assert!(complaint(vec![Some(1)], vec![None], 0.0).is_some());
    assert!(complaint(vec![0.1_f32 + 0.6], vec![0.7], 0.0).is_none());
}

#[test]
fn the_message_lists_what_is_missing_and_what_is_extra() {
    struct Reading {
        station: &'static str,
        degrees: Option<f64>,
    }
    checks::record!(Reading { station, degrees });
    let reading = |station, degrees| Reading { station, degrees };

    let messages = [
        complaint(
            vec![("a", 1), ("b", 5), ("c", 3)],
            vec![("c", 3), ("b", 2), ("a", 1)],
            0.0,
        ),
        complaint(vec![1], Vec::from_iter(1..=6), 0.0),
        complaint(Vec::from_iter(1..=20_000), vec![2], 0.0),
        complaint(vec![reading("a", None)], vec![reading("a", Some(1.0))], 0.0),
    ];
    insta::assert_snapshot!(messages.map(Option::unwrap).join("\n\n---\n"));
}

#[test]
fn a_list_differs_from_one_that_it_begins() {
    let (short, long) = (vec![vec![1]], vec![vec![1, 2]]);
    for (actual, expected) in [(short.clone(), long.clone()), (long, short)] {
        assert!(complaint(actual, expected, 0.0).unwrap().contains("[1, 2]"));
    }
}

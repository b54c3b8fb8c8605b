//! Tuples of combiners, and what combines are called.

use mini_pipeline::{CountFn, MaxFn, MeanFn, MinFn, SumFn, prelude::*};

use crate::support::{assert_gives, create};

#[test]
fn a_tuple_gives_every_result_in_one_pass() {
    let all = || Combine::globally((CountFn, SumFn, MeanFn, MinFn, MaxFn));
    assert_gives(&[3, 4, 1, 2], all(), &[(4, Ok(10), 2.5, Some(1), Some(4))]);
    assert_gives(&[0; 0], all(), &[(0, Ok(0), f64::NAN, None, None)]);
}

#[test]
fn tuples_nest_and_work_per_key() {
    assert_gives(
        &[("a", 1), ("b", 5), ("a", 2)],
        Combine::per_key((CountFn, (MinFn, MaxFn))),
        &[
            ("a", (2, (Some(1), Some(2)))),
            ("b", (1, (Some(5), Some(5)))),
        ],
    );
}

#[test]
fn text_and_tuples_can_be_ranked() {
    assert_gives(&["pear", "apple", "fig"], Min::globally(), &["apple"]);
    assert_gives(
        &[(2, 'a'), (1, 'z'), (2, 'b')],
        Max::globally(),
        &[(2, 'b')],
    );
}

#[test]
fn transforms_have_beams_names() {
    fn name(transform: impl PTransform<PCollection<i32>>) -> String {
        transform.name()
    }
    assert_eq!(name(Count::globally()), "Combine.globally(Count)");
    assert_eq!(name(Mean::globally()), "Combine.globally(Mean)");
    assert_eq!(name(Count::per_element()), "Count.PerElement");
    assert_eq!(name(Map::new(|x: i32| x)), "Map");
    assert_eq!(name(Map::new(i32::abs as fn(i32) -> i32)), "Map");
    assert_eq!(name(Log::of_elements()), "Log");
    let range = Combine::globally((MinFn, MaxFn));
    assert_eq!(name(range), "Combine.globally((Min, Max))");

    let means = create([("a", 1)]).apply(Mean::per_key()).explain().unwrap();
    assert_eq!(means.shuffles[0].transform, "Combine.perKey(Mean)");
}

#[test]
fn accumulators_print_as_pictures_show_them() {
    fn printed(combiner: impl CombineFn<i8>, inputs: &[i8]) -> String {
        let mut accumulator = combiner.create_accumulator();
        for &input in inputs {
            combiner.add_input(&mut accumulator, input);
        }
        format!("{accumulator:?}")
    }
    assert_eq!(printed(CountFn, &[5, 6]), "2");
    assert_eq!(printed(MeanFn, &[5, 6]), "11.0/2");
    assert_eq!(printed(SumFn, &[5, 6]), "11");
    assert_eq!(printed(SumFn, &[127, 1]), "-128 (wraps: 1)");
    assert_eq!(printed(SumFn, &[-128, -1]), "127 (wraps: -1)");
}

#[test]
fn floats_are_summed_and_ranked() {
    assert_gives(&[0.5, 0.25, 2.0], Sum::globally(), &[2.75]);
    assert_gives(&[1.0, f64::NAN, 0.0], Min::globally(), &[f64::NAN]);
    assert_gives(&[1.0, -1.0, 0.0], Min::globally(), &[-1.0]);
}

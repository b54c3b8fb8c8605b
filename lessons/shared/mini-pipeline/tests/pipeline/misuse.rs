//! Misuse gets a compile error that a learner can read.
//!
//! Only this crate's own words are matched, so a new compiler may lay them out as it likes.

use rstest::{Context, rstest};

use crate::program::compile_error;

/// In `program`, `«wrong|right»` marks all that differs between the misuse and its twin.
#[rstest]
#[case::sum_of_strings(
    r#"pipeline.apply(Create::of([«"1"|1»])).apply(Sum::globally());"#,
    "`Sum` cannot add up elements of type `&str`",
    "turn each element into a number"
)]
#[case::sum_of_pairs(
    "pipeline.apply(Create::of([('a', 1_i32)])).apply(Sum::«globally|per_key»());",
    "`Sum` cannot add up elements of type `(char, i32)`",
    "use `per_key()`"
)]
#[case::sum_of_strings_per_key(
    r#"pipeline.apply(Create::of([('a', «"1"|1»)])).apply(Sum::per_key());"#,
    "`Sum` cannot add up elements of type `&str`",
    "turn each element into a number"
)]
#[case::mean_of_strings(
    "pipeline.apply(Create::of([«String::new()|1»])).apply(Mean::globally());",
    "`Mean` cannot average elements of type `String`",
    "turn each element into a number"
)]
#[case::max_of_lists(
    "pipeline.apply(Create::of([«vec![1_i32]|1»])).apply(Max::globally());",
    "elements of type `Vec<i32>` cannot be ranked",
    "implement `Comparable`"
)]
#[case::per_key_without_keys(
    "pipeline.apply(Create::of([1_i32])).apply(Sum::«per_key|globally»());",
    "needs `(key, value)` pairs, but the elements are `i32`",
    "use `globally()`"
)]
#[case::float_keys(
    "pipeline.apply(Create::of([(«1.5_f64|1», 1)])).apply(Sum::per_key());",
    "`f64` cannot be a key",
    "NaN differs from itself"
)]
#[case::floats_per_element(
    "pipeline.apply(Create::of([«1.5_f64|1»])).apply(Count::per_element());",
    "`f64` cannot be a key",
    "round a float to an integer"
)]
#[case::created_without_debug(
    "#[derive(Clone«|, Debug»)] struct Sale;
    pipeline.apply(Create::of([Sale])).apply(Count::globally());",
    "`Sale` cannot be an element of a pipeline",
    "#[derive(Clone, Debug)]"
)]
#[case::mapped_without_debug(
    "#[derive(Clone«|, Debug»)] struct Sale;
    pipeline.apply(Create::of([1])).apply(Map::new(|_: i32| Sale)).apply(Count::globally());",
    "`Sale` cannot be an element of a pipeline",
    "#[derive(Clone, Debug)]"
)]
#[case::forgotten_parentheses(
    "pipeline.apply(Create::of([1_i32])).apply(Mean::globally«|()»);",
    "is not a transform",
    "missing `()`"
)]
#[case::forgotten_form(
    "pipeline.apply(Create::of([1_i32])).apply(Mean«|::globally()»);",
    "is not a transform",
    "`globally()`"
)]
#[case::bare_closure(
    "let double = |x: i32| x * 2;
    pipeline.apply(Create::of([1_i32])).apply(«double|Map::new(double)»);",
    "is not a transform",
    "a closure goes inside a transform"
)]
#[case::no_source(
    "pipeline«|.apply(Create::of([1]))».apply(Count::globally());",
    "is not a transform",
    "starts with a source"
)]
#[case::default_of_another_type(
    "pipeline.apply(Create::of([1_i32])).apply(Max::globally().with_default(«0.0|0»));",
    "the default must have the same type as the elements",
    "`with_default`"
)]
#[case::not_a_combiner(
    "pipeline.apply(Create::of([1_i32])).apply(Combine::globally(«Mean|mini_pipeline::MeanFn»));",
    "is not a combiner for `i32`",
    "ends in `Fn`"
)]
fn is_explained(
    #[context] context: Context,
    #[case] program: &str,
    #[case] headline: &str,
    #[case] advice: &str,
) {
    let name = context.description.unwrap();
    let (before, rest) = program.split_once('«').unwrap();
    let (choice, after) = rest.split_once('»').unwrap();
    let (wrong, right) = choice.split_once('|').unwrap();
    let compile = |middle| compile_error(name, &format!("{before}{middle}{after}"));

    assert_eq!(compile(right), None, "the twin must compile");
    let error = compile(wrong).expect("the misuse must not compile");
    assert!(error.lines().next().unwrap().contains(headline), "{error}");
    assert!(error.contains(advice), "{error}");
}

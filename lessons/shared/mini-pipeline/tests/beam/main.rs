//! Answers recorded from Apache Beam come out the same here. Beam itself is not needed.

#[path = "../../examples/beam_cases/agreement/mod.rs"]
mod agreement;

use rstest::rstest;
use serde_json::{Value, json};

#[test]
fn every_recorded_case_agrees() {
    let cases = agreement::read(include_str!("beam-cases.json")).unwrap();

    assert_eq!(cases.len(), 73);
    for case in &cases {
        if let Err(difference) = agreement::check(case) {
            panic!("{difference}\n{case}");
        }
    }
}

/// Beam's answers to scripts whose panes are easy to get wrong.
#[rstest]
#[case::a_grown_session_counts_its_panes_from_zero(json!({
    "transform": "sum_per_key",
    "window": {"kind": "sessions", "gap": 10, "trigger": {"early": 1}, "mode": "accumulating"},
    "script": [[[["a", 1], 0]], [[["a", 2], 5000]], [[["a", 4], 3000]]],
    "output": [
        [["a", 1], 0, 10_000, 9999, "Early", 0],
        [["a", 3], 0, 15_000, 14_999, "Early", 0],
        [["a", 7], 0, 15_000, 14_999, "Early", 1],
        [["a", 7], 0, 15_000, 14_999, "OnTime", 2],
    ],
}))]
#[case::a_first_element_that_is_late_fires_at_once(json!({
    "transform": "sum_per_key",
    "window": {"kind": "fixed", "size": 10, "trigger": {"late": 2}, "lateness": 9},
    "script": [10_000, [[["a", 1], 0]], [[["a", 2], 0], [["a", 4], 0]]],
    "output": [[["a", 1], 0, 10_000, 9999, "Late", 0], [["a", 6], 0, 10_000, 9999, "Late", 1]],
}))]
#[case::a_session_that_grows_late_waits_for_the_count(json!({
    "transform": "sum_per_key",
    "window": {"kind": "sessions", "gap": 10, "trigger": {"late": 2}, "lateness": 10},
    "script": [[[["a", 1], 0]], 12_000, [[["a", 2], 1000]], [[["a", 4], 1000]]],
    "output": [[["a", 1], 0, 10_000, 9999, "OnTime", 0], [["a", 6], 0, 11_000, 10_999, "Late", 0]],
}))]
fn panes_agree(#[case] case: Value) {
    agreement::check(&case).unwrap();
}

#[rstest]
#[case::wrong_number("sum_globally", json!([1, 2]), json!([4]))]
#[case::missing_element("sum_globally", json!([1, 2]), json!([3, 3]))]
#[case::extra_element("sum_globally", json!([]), json!([]))]
#[case::beyond_a_float("max_globally", json!([i64::MAX]), json!([i64::MAX - 1]))]
#[case::last_digit("mean_globally", json!([1, 2]), json!([1.5_f64.next_up()]))]
#[case::nan("mean_globally", json!([]), json!([0.0]))]
#[case::order_in_a_list("top_3", json!([1, 2]), json!([[1, 2]]))]
#[case::longer_list("top_3", json!([1, 2]), json!([[2, 1, 0]]))]
#[case::bytes("count_coder", json!([300]), json!(["02ac"]))]
fn a_difference_is_noticed(#[case] name: &str, #[case] input: Value, #[case] output: Value) {
    let case = json!({"transform": name, "input": input, "output": output});
    let difference = agreement::check(&case).unwrap_err().to_string();
    assert!(difference.contains(", but Beam "), "{difference}");
}

#[rstest]
#[case::start(1, json!(1))]
#[case::end(2, json!(9999))]
#[case::timestamp(3, json!(10_000))]
#[case::timing(4, json!("Late"))]
#[case::index(5, json!(1))]
fn a_difference_in_time_is_noticed(#[case] position: usize, #[case] wrong: Value) {
    let mut case = json!({
        "transform": "sum_per_key",
        "window": {"kind": "fixed", "size": 10},
        "script": [[[["a", 7], 3000]], 10_000],
        "output": [[["a", 7], 0, 10_000, 9999, "OnTime", 0]],
    });
    agreement::check(&case).unwrap();

    case["output"][0][position] = wrong;
    let difference = agreement::check(&case).unwrap_err().to_string();
    assert!(difference.contains(", but Beam "), "{difference}");
}

#[test]
fn an_unknown_option_is_refused() {
    let case = json!({"transform": "sum_globally", "input": [], "output": [0], "fan_out": 2});
    let refusal = agreement::check(&case).unwrap_err().to_string();
    assert_eq!(refusal, "the field \"fan_out\" is not supported");
}

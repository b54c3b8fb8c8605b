// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given([("bay", -91), ("bay", -90), ("bay", -1), ("hut", 61)]))]
#[case::held_back_b(given([("pole", -200); 3]))]
fn held_back(#[case] inputs: Inputs<Vec<Reading>>) {
    Kata::transform(observed, expected).check(inputs, "");
}

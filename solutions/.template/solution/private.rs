// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given([-1, 1, 0, -999]))]
#[case::held_back_b(given([-17; 257]))]
fn held_back(#[case] inputs: Inputs<Vec<i32>>) {
    Kata::transform(apply_transform, expected).check(inputs, "");
}

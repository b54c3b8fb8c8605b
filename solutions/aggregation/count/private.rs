// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given([-273, 9_999, -9_999, 999, -1, 1 << 24]))]
#[case::held_back_b(given([-17; 257]))]
#[case::held_back_c(given((0..131_075).map(|n| n % 3 - 1)))]
fn held_back(#[case] inputs: Inputs<Vec<i32>>) {
    kata().check(inputs, "");
}

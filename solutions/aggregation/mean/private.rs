// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given([16_777_217, 16_777_219, 16_777_222]))]
#[case::held_back_b(given([i32::MIN, i32::MIN, i32::MIN + 1]))]
#[case::held_back_c(given((0..70_001).map(|n| n % 1_013 * 2_000_003)))]
#[case::held_back_d(given([-40, 15, 25, 0]))]
fn held_back(#[case] inputs: Inputs<Vec<i32>>) {
    kata().check(inputs, "");
}

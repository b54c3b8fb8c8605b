// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given([16_777_217, 33_554_433, -3]))]
#[case::held_back_b(given([i32::MIN, i32::MIN, i32::MAX, i32::MAX, 9]))]
#[case::held_back_c(given((0..70_001).map(|n| n % 1_013 - 500)))]
#[case::held_back_d(given([i32::MAX, i32::MAX, 2]))]
fn held_back(#[case] inputs: Inputs<Vec<i32>>) {
    kata().check(inputs, "");
}

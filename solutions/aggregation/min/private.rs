// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given([i32::MAX - 1, i32::MAX, i32::MAX - 2]))]
#[case::held_back_b(given([65_536, 256, 65_537, 1_000_000]))]
#[case::held_back_c(given((0..70_001).map(|n: i32| (n - 69_990).abs() + 300)))]
fn held_back(#[case] inputs: Inputs<Vec<i32>>) {
    kata().check(inputs, "");
}

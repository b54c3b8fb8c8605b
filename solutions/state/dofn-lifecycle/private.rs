// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given([("a/1", 2, 0), ("a", 12, 0), ("a1", 2, 0), ("", 2, 0), ("2", 0, 0)]))]
#[case::held_back_b(given(numbered(31)))]
fn held_back(#[case] inputs: Inputs<Vec<Row>>) {
    Kata::new(rows_in_the_archive, |rows| rows).check(inputs, "");
}

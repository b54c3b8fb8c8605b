// These cases count for marks and are never handed out. They are too slow for every save.

use super::*;

#[test]
fn held_back() {
    let faults = (0..65_537).map(|n| (&*n.to_string().leak(), 4));
    counts_kata().check(given(faults), "");
}

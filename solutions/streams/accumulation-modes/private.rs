// These cases count for marks and are never handed out. They are too slow for every save.

use super::*;

#[test]
fn held_back() {
    display(given(vec![arrive(&vec![(0, 3); 65_537])]), "");
}

// These cases count for marks and are never handed out. They are too slow for every save.

use super::*;

#[test]
fn held_back() {
    kata().check(given(vec!["hut,5,1.5".to_owned(); 65_537]), "");
}

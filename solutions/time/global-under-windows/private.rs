// These cases count for marks and are never handed out. They are too slow for every save.

use super::*;

#[test]
fn held_back() {
    let events = [vec![reading_at(5); 65_537], vec![visit_at("hut", 30)]].concat();
    visits_kata().check(given(events), "");
}

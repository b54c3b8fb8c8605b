// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given(Vec::from_iter((0..7).map(|n| hut(0, 50 - n)))))]
#[case::held_back_b(given(vec![watermark(500), hut(1, 0), hut(2, 495), watermark(505), hut(3, 1), hut(4, 2)]))]
fn held_back(#[case] inputs: Inputs<Vec<Event<Reading>>>) {
    Kata::new(|pipeline, events| play(pipeline, events, relayed), expected).check(inputs, "");
}

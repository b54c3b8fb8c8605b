// These cases count for marks and are never handed out. Their names give no input away.

use super::*;

#[rstest]
#[case::held_back_a(given(vec![hut(7, 1, -61), watermark(-60), hut(7, 1, -60), watermark(59), hut(7, 1, -61), hut(8, 0, -120)]))]
#[case::held_back_b(given(vec![watermark(400), hut(1, 5, 310), hut(2, 6, 309), watermark(401), hut(3, 7, 311)]))]
fn held_back(#[case] inputs: Inputs<Script>) {
    Kata::new(
        |pipeline, events| play(pipeline, events, task::rows),
        expected_rows,
    )
    .check(inputs, "");
}

#[test]
fn held_back_statuses() {
    let script = vec![
        watermark(400),
        hut(1, 5, 310),
        hut(2, 6, 309),
        watermark(401),
        hut(3, 7, 311),
    ];
    Kata::new(
        |pipeline, events| play(pipeline, events, task::statuses),
        expected_statuses,
    )
    .check(given(script), "");
}

#[test]
fn held_back_flood() {
    case(|| {
        checks::check_flood("a row", &|pipeline, count| {
            let reading = |number| (("hut", number, 4), Timestamp::from_seconds(5));
            let upload = TestStream::new().add_elements((0..count as u64).map(reading));
            task::rows(pipeline.apply(upload)).apply(Map::new(|row: (Station, (u64, i32))| row.1.0))
        })
    });
}

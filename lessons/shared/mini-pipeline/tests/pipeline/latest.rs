use mini_pipeline::prelude::*;

use crate::support::{create, logged, schedules, seconds};

type Row = (&'static str, i32, i64);

fn stamped(rows: &[Row]) -> PCollection<(&'static str, i32)> {
    create(rows.to_vec())
        .apply(WithTimestamps::of(|row: &Row| {
            Timestamp::from_millis(row.2)
        }))
        .apply(Map::new(|(station, value, _): Row| (station, value)))
}

fn assert_always<T: Element + Ord>(output: &PCollection<T>, expected: &[T]) {
    for schedule in schedules(0) {
        let mut actual = output.collect_under(schedule).unwrap();
        actual.sort();
        assert_eq!(actual, expected, "under {schedule:?}");
    }
}

#[test]
fn the_timestamp_decides_and_not_the_order_or_the_value() {
    let readings = stamped(&[
        ("hut", 9, -3),
        ("hut", 5, -1),
        ("hut", 1, -2),
        ("bay", 7, -9),
    ]);
    assert_always(
        &readings.apply(Latest::per_key()),
        &[("bay", 7), ("hut", 5)],
    );
    assert_always(&readings.apply(Latest::globally()), &[("hut", 5)]);
}

#[test]
fn nothing_has_no_latest_element() {
    assert!(logged(&stamped(&[]).apply(Latest::globally())).is_empty());
    assert!(logged(&stamped(&[]).apply(Latest::per_key())).is_empty());
}

#[test]
fn an_element_that_was_never_stamped_can_be_the_latest() {
    assert_always(&create([7, 7]).apply(Latest::globally()), &[7]);
}

#[test]
fn each_window_has_its_own() {
    let readings = stamped(&[("hut", 1, 999), ("hut", 2, 0), ("hut", 3, 1000)]);
    let windowed = readings.apply(WindowInto::new(FixedWindows::of(seconds(1))));
    let expected = [("hut", 1), ("hut", 3)];
    assert_always(&windowed.apply(Latest::per_key()), &expected);
    assert_always(&windowed.apply(Latest::globally()), &expected);
}

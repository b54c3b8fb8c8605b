//! Large shapes and long streams. Each of these would overflow the stack, or take from minutes to
//! years, if its cost outgrew the job. The benchmark measures how the costs grow.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use mini_pipeline::{Schedule, prelude::*};
use rstest::rstest;

use crate::support::{LARGE, create, seconds};

#[rstest]
fn sixty_diamonds(#[values(Schedule::even(2), Schedule::seeded(1))] schedule: Schedule) {
    let mut numbers = create(0..100);
    for bit in 0..60 {
        let ones = numbers.apply(Filter::by(move |x: &u64| x >> bit & 1 == 1));
        let zeros = numbers.apply(Filter::by(move |x: &u64| x >> bit & 1 == 0));
        numbers = ones.apply(Flatten::with([&zeros]));
    }
    let mut numbers = numbers.collect_under(schedule).unwrap();
    numbers.sort();
    assert_eq!(numbers, Vec::from_iter(0..100));
}

fn chain(length: usize) -> PCollection<usize> {
    (0..length).fold(create([0]), |numbers, _| {
        numbers.apply(Map::new(|x: usize| x + 1))
    })
}

#[test]
fn twenty_thousand_maps() {
    assert_eq!(chain(20_000).collect().unwrap(), [20_000]);
}

#[test]
fn a_panic_at_the_end_of_a_long_chain_is_the_runs_error() {
    let end = chain(2000).apply(Filter::by(|x: &usize| panic!("at {x}")));
    let error = end.collect().unwrap_err();
    assert_eq!((&*error.transform, &*error.message), ("Filter", "at 2000"));
}

/// An element that counts its copies.
#[derive(Debug)]
struct Counted(usize, Arc<AtomicUsize>);

impl Clone for Counted {
    fn clone(&self) -> Self {
        self.1.fetch_add(1, Relaxed);
        Self(self.0, Arc::clone(&self.1))
    }
}

#[test]
fn partition_does_not_copy_an_element_for_each_part() {
    let copies = Arc::new(AtomicUsize::new(0));
    let elements = create((0..1000).map(|n| Counted(n, Arc::clone(&copies))));
    elements.apply(Partition::of(500, |it: &Counted| it.0 % 500));
    elements.pipeline().run().unwrap();
    assert!(copies.load(Relaxed) <= 1000, "{copies:?} copies");
}

/// One element a second, with the watermark `lag` seconds behind.
fn ticks(count: usize, lag: i64) -> PCollection<i64> {
    let script = (0..count as i64).fold(TestStream::new(), |script, second| {
        script
            .advance_watermark_to(Timestamp::from_seconds(second - lag))
            .add_elements([(second, Timestamp::from_seconds(second))])
    });
    Pipeline::new().apply(script)
}

#[rstest]
#[case::closing(0)]
#[case::all_open(1_000_000)]
fn a_session_for_each_event(#[case] lag: i64) {
    let sessions = ticks(LARGE, lag).apply(WindowInto::new(Sessions::with_gap(seconds(1))));
    let counts = sessions.apply(Count::per_element()).collect().unwrap();
    assert!(counts == Vec::from_iter((0..LARGE as i64).map(|second| (second, 1))));
}

#[rstest]
fn closed_keys_are_dropped(#[values(Schedule::even(2), Schedule::seeded(1))] schedule: Schedule) {
    // Each key holds a share of `token`, so the number of shares is the number of keys in memory.
    let token = Arc::new(());
    let shares = Arc::downgrade(&token);
    let most_keys = ticks(2000, 10)
        .apply(Map::new(move |second: i64| {
            ((second, Arc::clone(&token)), 1)
        }))
        .apply(WindowInto::new(FixedWindows::of(seconds(1))))
        .apply(Sum::per_key())
        .apply(Map::new(move |_: (_, i32)| shares.strong_count()));
    let keys = most_keys.collect_under(schedule).unwrap();
    assert_eq!(keys.len(), 2000);
    assert!(
        keys.iter().all(|&keys| keys < 100),
        "{:?}",
        keys.iter().max()
    );
}

#[test]
fn elements_do_not_pile_up_before_a_look_up_in_another_source() {
    let token = Arc::new(());
    let shares = Arc::downgrade(&token);
    let facts = create(0..LARGE).apply(Map::new(move |_: usize| Arc::clone(&token)));
    let table = facts
        .pipeline()
        .apply(Create::of([(1, 1)]))
        .apply(AsMap::view());
    let in_memory = move |_: Arc<()>, _: &HashMap<i32, i32>| shares.strong_count();
    let most = facts
        .apply(Map::with_side_input(&table, in_memory))
        .apply(Max::globally());
    assert!(most.collect_under(Schedule::even(2)).unwrap()[0] < LARGE / 10);
}

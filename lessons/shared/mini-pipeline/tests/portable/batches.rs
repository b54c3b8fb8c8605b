use std::collections::BTreeSet;
use std::path::PathBuf;

use mini_pipeline::{Distinct, WindowFn, coder, prelude::*};

use crate::{assert_agrees, create, runner, seconds, sorted};

fn timed(times: &[i64], windows: WindowFn) -> PCollection<i64> {
    create(times.to_vec())
        .apply(WithTimestamps::of(|millis: &i64| {
            Timestamp::from_millis(*millis)
        }))
        .apply(WindowInto::new(windows))
}

fn folder() -> PathBuf {
    let test = std::thread::current().name().unwrap().replace(':', "-");
    let folder = std::env::temp_dir().join(format!("{test}-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn mean() {
    assert_agrees(create(1..=10).apply(Mean::globally()));
}

#[test]
fn only_an_empty_input_gives_the_default() {
    assert_agrees(create(Vec::<i32>::new()).apply(Sum::globally()));
    let nothing = create(Vec::<i32>::new()).apply(Min::globally());
    assert_eq!(nothing.collect_in_test(&runner()).unwrap(), []);
}

#[test]
fn a_tuple_of_combiners_with_fanout() {
    let pairs = create((0..500).map(|n| (["hut", "bay"][n % 2], (n as u16, 'x'))));
    let all = (CountFn, MinFn, TopFn::largest(2));
    assert_agrees(pairs.apply(Combine::per_key(all).with_hot_key_fanout(3)));
}

#[test]
fn latest() {
    let times = timed(&[3, 999, 4, 1000], FixedWindows::of(seconds(1)));
    assert_agrees(times.apply(Latest::globally()));
    let by_parity = times.apply(WithKeys::of(|millis: &i64| millis % 2));
    assert_agrees(by_parity.apply(Latest::per_key()));
}

#[test]
fn a_combiner_is_lifted() {
    /// Counts the inputs of the largest merge.
    struct WidestMerge;
    impl CombineFn<u32> for WidestMerge {
        type Accumulator = usize;
        type Output = usize;
        fn create_accumulator(&self) -> usize {
            0
        }
        fn add_input(&self, _: &mut usize, _: u32) {}
        fn merge_accumulators(&self, parts: Vec<usize>) -> usize {
            parts.len()
        }
        fn extract_output(&self, widest: usize) -> usize {
            widest
        }
    }
    let numbers = create([0, 1, 2]).apply(FlatMap::new(|_: i32| 0..10_000_u32));
    let widest = numbers.apply(Combine::globally(WidestMerge));
    assert_eq!(widest.collect_in_test(&runner()).unwrap(), [3]);
}

#[test]
fn the_work_is_done_in_another_process() {
    let workers = create([()]).apply(Map::new(|()| std::process::id()));
    let workers = workers.collect_in_test(&runner()).unwrap();
    assert!(workers.len() == 1 && workers[0] != std::process::id());
}

#[test]
fn a_list_in_another_order_in_each_process_is_read_once() {
    let numbers = std::collections::HashSet::<i32>::from_iter(0..300);
    assert_agrees(create(numbers));
}

#[test]
fn only_what_crosses_between_workers_needs_a_coder() {
    #[derive(Clone, Debug)]
    struct Plain(i32);
    let doubled = create((0..200).map(Plain)).apply(Map::new(|it: Plain| Plain(it.0 * 2)));
    assert_agrees(
        doubled
            .apply(Map::new(|it: Plain| it.0))
            .apply(Sum::globally()),
    );
}

#[test]
fn a_later_job_can_use_an_earlier_result() {
    let largest = create(1..=4)
        .apply(Max::globally())
        .collect_in_test(&runner())
        .unwrap()[0];
    assert_agrees(create(1..=4).apply(Map::new(move |n: i32| n * largest)));
}

#[test]
fn branches_that_meet_again() {
    let parts = create(0..40).apply(Partition::of(3, |n: &usize| n % 3));
    let total = parts[0].apply(Sum::globally());
    assert_agrees(
        parts[1]
            .apply(Flatten::with([&parts[2], &total]))
            .apply(Distinct::create()),
    );
}

#[test]
fn a_join() {
    let pipeline = Pipeline::new();
    let left = pipeline.apply(Create::of([("hut", 1_u8), ("bay", 2)]));
    let right = pipeline.apply(Create::of([("hut", 'a'), ("top", 'b')]));
    assert_agrees(left.apply(CoGroupByKey::with(&right)));
}

#[test]
fn side_inputs_made_of_the_main_input() {
    let numbers = create(1..=9);
    let mean = numbers.apply(Mean::globally().as_singleton_view());
    let squares = numbers
        .apply(Map::new(|n: i32| (n, n * n)))
        .apply(AsMap::view());
    let above = numbers.apply(Filter::with_side_input(&mean, |n: &i32, mean: &f64| {
        f64::from(*n) > *mean
    }));
    assert_agrees(above.apply(Map::with_side_input(
        &squares,
        |n: i32, squares: &HashMap<i32, i32>| squares[&n],
    )));
}

#[test]
fn a_windowed_side_input_has_a_default_for_empty_windows() {
    let numbers = timed(&[1, 2, 1500, 2500], FixedWindows::of(seconds(1)));
    let some = numbers.apply(Filter::by(|n: &i64| *n < 2000));
    let total = some.apply(Sum::globally().as_singleton_view());
    assert_agrees(
        numbers.apply(Map::with_side_input(&total, |n: i64, total: &i64| {
            (n, *total)
        })),
    );
}

#[test]
fn sliding_windows_before_time_zero() {
    let windows = SlidingWindows::of(seconds(10))
        .every(seconds(5))
        .with_offset(seconds(1));
    assert_agrees(
        timed(&[-31_000, -1, 0, 7000], windows).apply(Count::globally().without_defaults()),
    );
}

#[test]
fn sessions_merge_if_they_overlap_and_not_if_they_touch() {
    let times = timed(
        &[0, 9999, 19_999, 50_000, 55_000, 64_999],
        Sessions::with_gap(seconds(10)),
    );
    let counts = times.apply(Count::globally().without_defaults().with_fanout(2));
    assert_agrees(counts.apply(Sum::globally().without_defaults()));
}

#[test]
fn sessions_of_one_millisecond() {
    let times = timed(&[5, 5, 6, 8], Sessions::with_gap(Duration::from_millis(1)));
    assert_agrees(times.apply(Count::globally().without_defaults()));
}

#[test]
fn a_batch_can_go_back_in_time_after_a_grouping() {
    let counts = create([1_i64, 1, 25]).apply(Count::per_element());
    let stamped = counts.apply(WithTimestamps::of(|it: &(i64, u64)| {
        Timestamp::from_seconds(it.0)
    }));
    let windowed = stamped.apply(WindowInto::new(FixedWindows::of(seconds(10))));
    assert_agrees(windowed.apply(Count::globally().without_defaults()));
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Station(String, u8);
coder!(Station(name, floor));

#[derive(Clone, Debug)]
enum Sky {
    Clear,
    Rain(f32),
    Seen {
        from: BTreeSet<i8>,
        by: Option<Station>,
    },
}
coder!(enum Sky { Clear, Rain(depth), Seen { from, by } });

#[test]
fn types_of_ones_own() {
    let station = |floor| Station("hut".to_owned(), floor);
    let seen = Sky::Seen {
        from: [-1, 4].into(),
        by: Some(station(9)),
    };
    let skies = create([Sky::Clear, Sky::Rain(0.5), seen]);
    let keyed = skies.apply(WithKeys::of(move |sky: &Sky| {
        station(format!("{sky:?}").len() as u8)
    }));
    assert_agrees(keyed.apply(GroupByKey::create()));
}

#[test]
fn a_panic_is_the_same_error_as_locally() {
    let in_a_map = create(0..5).apply(Map::new(|n: i32| 10 / n));
    let in_a_merge = create(1..5).apply(Combine::globally(BinaryFn::new(0, |a, b| {
        assert!(a * b == 0, "too much");
        a + b
    })));
    let overflow = create([i32::MAX, 1]).apply(Sum::globally());
    for output in [in_a_map, in_a_merge, overflow] {
        let remote = output.collect_in_test(&runner()).unwrap_err();
        assert_eq!(
            remote.to_string(),
            output.collect().unwrap_err().to_string()
        );
    }
}

#[test]
fn a_file_is_read_in_ranges_and_rewritten() {
    let (folder, lines) = (folder(), 0..40_000);
    let path = folder.join("numbers.txt");
    std::fs::write(
        &path,
        String::from_iter(lines.clone().map(|n| format!("{n}\r\n"))),
    )
    .unwrap();

    let marked = Pipeline::new()
        .apply(TextIO::read(&path))
        .apply(Map::new(|line: String| line + "!"));
    let written = marked
        .apply(TextIO::write(&path))
        .collect_in_test(&runner())
        .unwrap();

    assert_eq!(written, [path.display().to_string()]);
    let text = std::fs::read_to_string(&path).unwrap();
    let expected = Vec::from_iter(lines.map(|n| format!("{n}!")));
    assert!(sorted(text.lines().map(String::from).collect()) == sorted(expected));
    std::fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_failed_job_changes_no_file() {
    let folder = folder();
    let path = folder.join("kept.txt");
    std::fs::write(&path, "old").unwrap();
    let numbers = create([i32::MAX, 1]);
    numbers
        .apply(Map::new(|n: i32| n.to_string()))
        .apply(TextIO::write(&path));

    assert!(
        numbers
            .apply(Sum::globally())
            .collect_in_test(&runner())
            .is_err()
    );
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    std::fs::remove_dir_all(folder).unwrap();
}

/// Its `==` ignores case, and its coder does not.
#[derive(Clone, Debug, Eq)]
struct Name(String);
mini_pipeline::coder!(Name(text));

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl std::hash::Hash for Name {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.to_ascii_lowercase().hash(hasher);
    }
}

#[test]
fn equal_keys_with_different_bytes_fail_the_job() {
    let names = ["hut", "Hut", "hUt", "huT", "HUT"].map(|text| Name(text.to_owned()));
    let counts = create(names).apply(Count::per_element());
    let error = counts.collect_in_test(&runner()).unwrap_err();
    assert!(
        error.to_string().contains("have different bytes"),
        "{error}"
    );
}

#[test]
fn sessions_merge_although_workers_see_different_parts_of_them() {
    let mut dice = fastrand::Rng::with_seed(1);
    let readings = Vec::from_iter((0..400).map(|_| (dice.u8(0..10), dice.i64(0..60_000))));
    assert_agrees(
        create(readings)
            .apply(WithTimestamps::of(|it: &(u8, i64)| {
                Timestamp::from_millis(it.1)
            }))
            .apply(WindowInto::new(Sessions::with_gap(crate::seconds(4))))
            .apply(Count::per_key()),
    );
}

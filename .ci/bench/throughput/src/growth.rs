//! Jobs whose cost could outgrow their size. Each is timed from its first `apply` to its results.

use mini_pipeline::{WindowFn, prelude::*};

use crate::Timed;

/// The job's total is its size, which shows that nothing was lost.
pub fn set_up(job: &str, size: u64) -> Option<Timed> {
    let build: fn(u64) -> PCollection<u64> = match job {
        "diamonds" => diamonds,
        "chain" => chain,
        "partition" => partition,
        "closing-sessions" => |size| count_per_key(size, 0, sessions(1), |second| second),
        "open-sessions" => |size| count_per_key(size, size, sessions(1), |second| second),
        "one-session" => |size| count_per_key(size, 0, sessions(2), |_| 0),
        "open-groups" => |size| count_per_key(size, size, minutes(), |second| second),
        "minutes" => |size| count_per_key(size, 0, minutes(), |second| second % 10),
        _ => return None,
    };
    Some(Box::new(move || {
        build(size).collect().unwrap().iter().sum::<u64>() as f64
    }))
}

fn create(elements: impl IntoIterator<Item = u64>) -> PCollection<u64> {
    Pipeline::new().apply(Create::of(elements))
}

fn diamonds(size: u64) -> PCollection<u64> {
    let mut numbers = create(0..100);
    for bit in (0..7).cycle().take(size as usize) {
        let ones = numbers.apply(Filter::by(move |x: &u64| x >> bit & 1 == 1));
        let zeros = numbers.apply(Filter::by(move |x: &u64| x >> bit & 1 == 0));
        numbers = ones.apply(Flatten::with([&zeros]));
    }
    let count = numbers.apply(Count::globally());
    count.apply(Map::new(move |count: u64| count * size / 100))
}

fn chain(size: u64) -> PCollection<u64> {
    (0..size).fold(create([0]), |x, _| x.apply(Map::new(|x: u64| x + 1)))
}

/// The parts grow with the elements, so a cost of elements times parts would grow a hundredfold.
fn partition(size: u64) -> PCollection<u64> {
    let count = size / 10_000;
    let part_of = move |x: &u64| (x / 100 % count) as usize;
    let parts = create(0..size).apply(Partition::of(count as usize, part_of));
    let all = parts[0].apply(Flatten::with(&parts[1..]));
    all.apply(Count::globally())
}

fn sessions(gap: u64) -> WindowFn {
    Sessions::with_gap(Duration::from_secs(gap))
}

fn minutes() -> WindowFn {
    FixedWindows::of(Duration::from_secs(60))
}

/// A stream of one element a second, with the watermark `lag` seconds behind.
fn count_per_key(size: u64, lag: u64, windows: WindowFn, key: fn(i64) -> i64) -> PCollection<u64> {
    let script = (0..size as i64).fold(TestStream::new(), |script, second| {
        script
            .advance_watermark_to(Timestamp::from_seconds(second - lag as i64))
            .add_elements([(key(second), Timestamp::from_seconds(second))])
    });
    Pipeline::new()
        .apply(script)
        .apply(WindowInto::new(windows))
        .apply(Count::per_element())
        .apply(Values::create())
        .apply(WindowInto::new(GlobalWindows::create()))
        .apply(Sum::globally())
}

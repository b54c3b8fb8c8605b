use mini_pipeline::prelude::*;

/// Each station's mean over 30 seconds, for a new window every 10 seconds.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    let windows = SlidingWindows::of(Duration::from_secs(30)).every(Duration::from_secs(10));

    // Window once. The copies then keep their windows through any number of combines, so a busy
    // station can have `Mean::per_key().with_hot_key_fanout(8)` with the same results.
    //
    // To copy less, combine a sum and a count in fixed windows of 10 seconds, slide over those,
    // and divide last. That is sound because each fixed window lies whole in its sliding ones.
    input.apply(WindowInto::new(windows)).apply(Mean::per_key())
}

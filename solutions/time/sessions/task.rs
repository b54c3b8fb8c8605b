use mini_pipeline::prelude::*;

/// The number of frost readings in each of a station's spells of frost.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, u64)> {
    // Windows merge in the combine, so whatever reaches it shapes the sessions. The filter may
    // come before or after `WindowInto`, but a mild reading must be gone before the count.
    input
        .apply(Filter::by(|(_, celsius): &(&'static str, i32)| {
            *celsius < 0
        }))
        .apply(WindowInto::new(Sessions::with_gap(Duration::from_secs(10))))
        .apply(Count::per_key())
}

use mini_pipeline::prelude::*;

/// Each station's high for each minute that starts at 15 seconds past.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    // The offset moves the boundaries. The readings keep their true timestamps.
    let minutes = FixedWindows::of(Duration::from_secs(60)).with_offset(Duration::from_secs(15));

    // Windows come first: a combine groups by the windows that its input has at that point.
    input.apply(WindowInto::new(minutes)).apply(Max::per_key())
}

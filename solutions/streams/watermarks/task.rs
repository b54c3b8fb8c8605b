use mini_pipeline::prelude::*;

/// How many readings each ten-second window has when the watermark ends it.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    // Without the last three calls, the default trigger gives the same panes.
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(10)))
        .triggering(AfterWatermark::past_end_of_window())
        // Zero is the default here, but Beam's Java SDK wants it said beside a trigger.
        .with_allowed_lateness(Duration::ZERO)
        .discarding_fired_panes();
    input
        .apply(windows)
        .apply(Count::globally().without_defaults())
}

/// Plays the uploads, with a watermark five seconds behind the newest reading.
pub fn script(uploads: Vec<Vec<(i32, Timestamp)>>) -> TestStream<i32> {
    let mut stream = TestStream::new();
    // `None` is less than any `Some`, so no real time has to stand for "nothing yet".
    let mut newest = None;
    for upload in uploads {
        newest = newest.max(upload.iter().map(|(_, time)| time.seconds()).max());
        // The upload goes first, or its newest reading could shut out its oldest.
        stream = stream.add_elements(upload);
        if let Some(second) = newest {
            stream = stream.advance_watermark_to(Timestamp::from_seconds(second - 5));
        }
    }
    stream
}

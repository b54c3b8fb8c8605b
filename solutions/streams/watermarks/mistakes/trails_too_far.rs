// Caught by: just_too_late
// The watermark is a second further behind than it should be.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    let windows = WindowInto::new(FixedWindows::of(Duration::from_secs(10)))
        .triggering(AfterWatermark::past_end_of_window())
        .discarding_fired_panes();
    input
        .apply(windows)
        .apply(Count::globally().without_defaults())
}

pub fn script(uploads: Vec<Vec<(i32, Timestamp)>>) -> TestStream<i32> {
    let mut stream = TestStream::new();
    let mut newest = None;
    for upload in uploads {
        newest = newest.max(upload.iter().map(|(_, time)| time.seconds()).max());
        stream = stream.add_elements(upload);
        if let Some(second) = newest {
            stream = stream.advance_watermark_to(Timestamp::from_seconds(second - 6));
        }
    }
    stream
}

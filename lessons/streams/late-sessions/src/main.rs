#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

// Only a real runner needs these, to send the rows between its workers.
mini_pipeline::coder!(type (Window, u64));
mini_pipeline::coder!(type (&'static str, (Window, u64)));

fn main() -> Result<(), Error> {
    let hut = |second| ("hut", Timestamp::from_seconds(second));
    let stream = TestStream::new()
        .add_elements([hut(0), hut(100)])
        .advance_watermark_to(Timestamp::from_seconds(200))
        .add_elements([hut(50)]);
    let storms = task::storms(Pipeline::new().apply(stream));
    println!("{}\n", storms.timeline()?);

    let as_row = |pane: Windowed<(&'static str, u64)>| (pane.value.0, (pane.window, pane.value.1));
    let record = storms
        .apply(Reify::windows())
        .apply(Map::new(as_row))
        .collect()?;
    let pipeline = Pipeline::new();
    task::current_storms(pipeline.apply(Create::of(record)))
        .apply(Log::of_elements().with_prefix("current: "));
    pipeline.run()
}

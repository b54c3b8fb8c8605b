#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

use model::Message;

fn main() -> Result<(), Error> {
    let example = [
        (("hut", Some(4)), 70),
        (("hut", Some(9)), 10),
        (("bay", Some(20)), 30),
        (("hut", None), 90),
    ];
    let pipeline = Pipeline::new();
    let messages = pipeline
        .apply(Create::of(example))
        .apply(WithTimestamps::of(|row: &(Message, i64)| {
            Timestamp::from_seconds(row.1)
        }))
        .apply(Keys::create());
    task::apply_transform(messages)
        .apply(Map::new(
            |(station, reading): (model::Station, model::Reading)| {
                format!("{station}: {} at {:?}", reading.celsius, reading.time)
            },
        ))
        .apply(Log::of_elements());
    pipeline.run()
}

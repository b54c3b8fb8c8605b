#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

use model::Message;

fn main() -> Result<(), Error> {
    let example = [
        Message::new("beach", 9, 20, 0),
        Message::new("hut", -4, 40, 30_000),
    ];
    for message in example {
        let Message {
            station,
            celsius,
            arrived_seconds,
            age_millis,
        } = message;
        println!("{station} {celsius} arrived at {arrived_seconds}s, {age_millis} ms old");
    }
    let pipeline = Pipeline::new();
    task::apply_transform(pipeline.apply(Create::of(example)))
        .apply(Reify::windows())
        .apply(Map::new(|it: Windowed<(&'static str, i32)>| {
            (it.value, it.timestamp)
        }))
        .apply(Log::of_elements());
    pipeline.run()
}

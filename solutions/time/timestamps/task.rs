use mini_pipeline::prelude::*;

use crate::model::Message;

/// Each station and temperature, stamped with the moment of measuring.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(&'static str, i32)> {
    // Stamp first, while the times are still in the element. `Map` then passes the timestamp on.
    //
    // A DoFn does both steps at once, with `input.apply(ParDo::of(Unpack))`:
    //     struct Unpack;
    //     impl DoFn<Message> for Unpack {
    //         type Output = (&'static str, i32);
    //         fn process_element(&self, message: Message, out: &mut Emitter<Self::Output>) {
    //             out.emit_at((message.station, message.celsius), taken_at(&message));
    //         }
    //     }
    input
        .apply(WithTimestamps::of(taken_at))
        .apply(Map::new(|message: Message| {
            (message.station, message.celsius)
        }))
}

fn taken_at(message: &Message) -> Timestamp {
    // Work in the finer unit, so that no part of a second is lost.
    Timestamp::from_millis(message.arrived_seconds * 1000 - message.age_millis)
}

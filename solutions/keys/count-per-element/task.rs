use mini_pipeline::prelude::*;

use crate::model::{Message, Slot};

/// The slots that have more than one message, and how many each has.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Slot, u64)> {
    // The temperature goes first, because it has no say in what is a repeat. The filter comes
    // last, because only the merged count shows whether a message was alone.
    //
    // The next lesson's transform can replace the first two steps:
    //     .apply(WithKeys::of(|&(station, hour, _): &Message| (station, hour)))
    //     .apply(Count::per_key())
    input
        .apply(Map::new(|(station, hour, _): Message| (station, hour)))
        .apply(Count::per_element())
        .apply(Filter::by(|(_, count): &(Slot, u64)| *count > 1))
}

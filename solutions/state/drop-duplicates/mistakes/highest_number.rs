// Caught by: overtaken
// Remembers only the highest number, and drops a reading that was overtaken.

use mini_pipeline::prelude::*;

type Reading = (&'static str, u64, i32);

struct FirstOnly;

impl StatefulDoFn<&'static str, (u64, i32)> for FirstOnly {
    type State = Option<u64>;
    type Output = Reading;

    fn process_element(
        &mut self,
        (station, (number, degrees)): (&'static str, (u64, i32)),
        highest: &mut Option<u64>,
        _timers: &mut Timers,
        out: &mut Emitter<Reading>,
    ) {
        if Some(number) > *highest {
            *highest = Some(number);
            out.emit((station, number, degrees));
        }
    }
}

pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    let hours = WindowInto::new(FixedWindows::of(Duration::from_secs(3600)));
    let by_id = |(station, number, degrees): Reading| (station, (number, degrees));
    input
        .apply(hours)
        .apply(Map::new(by_id))
        .apply(ParDo::stateful(|| FirstOnly))
}

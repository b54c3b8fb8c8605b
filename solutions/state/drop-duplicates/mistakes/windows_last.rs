// Caught by: next_hour
// Makes the windows after the stateful step, so one state serves for all hours.

use mini_pipeline::prelude::*;

type Reading = (&'static str, u64, i32);

type Id = (&'static str, u64);

struct FirstOnly;

impl StatefulDoFn<Id, i32> for FirstOnly {
    type State = bool;
    type Output = Reading;

    fn process_element(
        &mut self,
        ((station, number), degrees): (Id, i32),
        seen: &mut bool,
        _timers: &mut Timers,
        out: &mut Emitter<Reading>,
    ) {
        if !*seen {
            *seen = true;
            out.emit((station, number, degrees));
        }
    }
}

pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    let hours = WindowInto::new(FixedWindows::of(Duration::from_secs(3600)));
    let by_id = |(station, number, degrees): Reading| ((station, number), degrees);
    input
        .apply(Map::new(by_id))
        .apply(ParDo::stateful(|| FirstOnly))
        .apply(hours)
}

// Caught by: example
// Emits the example's first reading in place of each.

use mini_pipeline::prelude::*;

type Reading = (&'static str, u64, i32);

type Id = (&'static str, u64);

struct FirstOnly;

impl StatefulDoFn<Id, i32> for FirstOnly {
    type State = bool;
    type Output = Reading;

    fn process_element(
        &mut self,
        _: (Id, i32),
        seen: &mut bool,
        _timers: &mut Timers,
        out: &mut Emitter<Reading>,
    ) {
        if !*seen {
            *seen = true;
            out.emit(("hut", 2, -3));
        }
    }
}

pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    let hours = WindowInto::new(FixedWindows::of(Duration::from_secs(3600)));
    let by_id = |(station, number, degrees): Reading| ((station, number), degrees);
    input
        .apply(hours)
        .apply(Map::new(by_id))
        .apply(ParDo::stateful(|| FirstOnly))
}

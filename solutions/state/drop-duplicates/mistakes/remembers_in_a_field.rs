// Caught by: copies_together
// Keeps what it has seen in a field, which a retry does not take back and another instance does not have.

use mini_pipeline::prelude::*;

type Reading = (&'static str, u64, i32);

type Id = (&'static str, u64);

#[derive(Default)]
struct FirstOnly(std::collections::HashSet<(Id, Window)>);

impl StatefulDoFn<Id, i32> for FirstOnly {
    type State = bool;
    type Output = Reading;

    fn process_element(
        &mut self,
        ((station, number), degrees): (Id, i32),
        _: &mut bool,
        _timers: &mut Timers,
        out: &mut Emitter<Reading>,
    ) {
        if self.0.insert(((station, number), out.window())) {
            out.emit((station, number, degrees));
        }
    }
}

pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    let hours = WindowInto::new(FixedWindows::of(Duration::from_secs(3600)));
    let by_id = |(station, number, degrees): Reading| ((station, number), degrees);
    input
        .apply(hours)
        .apply(Map::new(by_id))
        .apply(ParDo::stateful(FirstOnly::default))
}

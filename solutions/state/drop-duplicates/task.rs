use mini_pipeline::prelude::*;

/// A station, the number that it gave the reading, and the degrees.
type Reading = (&'static str, u64, i32);

type Id = (&'static str, u64);

struct FirstOnly;

impl StatefulDoFn<Id, i32> for FirstOnly {
    // With the station alone as the key, a `HashSet<u64>` is right too. But a cluster would load
    // and save the whole set for each bundle, and a busy station would keep to one worker.
    type State = bool;
    type Output = Reading;

    fn process_element(
        &mut self,
        ((station, number), degrees): (Id, i32),
        seen: &mut bool,
        _timers: &mut Timers,
        out: &mut Emitter<Reading>,
    ) {
        // If the bundle fails, the runner takes back both of these or neither.
        if !*seen {
            *seen = true;
            out.emit((station, number, degrees));
        }
    }
}

/// Each reading once, as soon as it arrives.
pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    // The windows come first: they tell the hours apart, and they free the state.
    let hours = WindowInto::new(FixedWindows::of(Duration::from_secs(3600)));
    let by_id = |(station, number, degrees): Reading| ((station, number), degrees);
    input
        .apply(hours)
        .apply(Map::new(by_id))
        .apply(ParDo::stateful(|| FirstOnly))
}

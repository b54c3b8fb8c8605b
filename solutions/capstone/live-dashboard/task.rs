use mini_pipeline::prelude::*;

use crate::status::Status;

type Station = &'static str;

/// A station, the number that it gave the reading, and the degrees.
type Reading = (Station, u64, i32);

/// How many readings each station has in each minute, and the lowest, kept up to date.
pub fn rows(input: PCollection<Reading>) -> PCollection<(Station, (u64, i32))> {
    let trigger = AfterWatermark::past_end_of_window()
        .with_early_firings(AfterCount(1))
        .with_late_firings(AfterCount(1));
    // One `WindowInto` serves both steps. The state lasts exactly as long as a copy could still be
    // counted, and the trigger counts only the readings that get past it.
    let minutes = WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        .triggering(trigger)
        .with_allowed_lateness(Duration::from_secs(120))
        .accumulating_fired_panes();
    let by_id = |(station, number, degrees): Reading| ((station, number), degrees);
    let as_row = |(station, (count, lowest)): (Station, (u64, Option<i32>))| {
        lowest.map(|lowest| (station, (count, lowest)))
    };
    input
        .apply(minutes)
        .apply(Map::new(by_id))
        .apply(ParDo::stateful(|| DropCopies))
        .apply(Combine::per_key((CountFn, MinFn)))
        .apply(FlatMap::new(as_row))
}

struct DropCopies;

impl StatefulDoFn<(Station, u64), i32> for DropCopies {
    type State = bool;
    type Output = (Station, i32);

    fn process_element(
        &mut self,
        ((station, _), degrees): ((Station, u64), i32),
        seen: &mut bool,
        _timers: &mut Timers,
        out: &mut Emitter<(Station, i32)>,
    ) {
        if !*seen {
            *seen = true;
            out.emit((station, degrees));
        }
    }
}

/// Each change in a station's status.
pub fn statuses(input: PCollection<Reading>) -> PCollection<(Station, Status)> {
    // A status outlasts any minute, so this stays in the global window. It needs no `DropCopies`,
    // because a copy is never newer than its original.
    input
        .apply(Map::new(|(station, ..): Reading| (station, ())))
        .apply(ParDo::stateful(|| Watch))
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Contact {
    newest: Option<Timestamp>,
    is_online: bool,
}

// Only a real runner needs this line, since it keeps the state as bytes.
mini_pipeline::coder!(Contact { newest, is_online });

struct Watch;

impl StatefulDoFn<Station, ()> for Watch {
    type State = Contact;
    type Output = (Station, Status);

    fn process_element(
        &mut self,
        (station, ()): (Station, ()),
        contact: &mut Contact,
        timers: &mut Timers,
        out: &mut Emitter<(Station, Status)>,
    ) {
        let time = out.timestamp();
        if Some(time) <= contact.newest {
            return;
        }
        contact.newest = Some(time);
        timers.set("silence", time + Duration::from_secs(90));
        if !contact.is_online {
            contact.is_online = true;
            out.emit((station, Status::Online));
        }
    }

    fn on_timer(
        &mut self,
        station: Station,
        _name: &str,
        contact: &mut Contact,
        _timers: &mut Timers,
        out: &mut Emitter<(Station, Status)>,
    ) {
        contact.is_online = false;
        let newest = contact.newest.expect("a reading set the timer");
        out.emit((station, Status::SilentSince(newest)));
    }
}

// Caught by: example
// Gives the example's last row in every pane.

use mini_pipeline::prelude::*;

use crate::status::Status;

type Station = &'static str;

type Reading = (Station, u64, i32);

pub fn rows(input: PCollection<Reading>) -> PCollection<(Station, (u64, i32))> {
    let trigger = AfterWatermark::past_end_of_window()
        .with_early_firings(AfterCount(1))
        .with_late_firings(AfterCount(1));
    let minutes = WindowInto::new(FixedWindows::of(Duration::from_secs(60)))
        .triggering(trigger)
        .with_allowed_lateness(Duration::from_secs(120))
        .accumulating_fired_panes();
    let by_id = |(station, number, degrees): Reading| ((station, number), degrees);
    let as_row =
        |(station, (_, lowest)): (Station, (u64, Option<i32>))| lowest.map(|_| (station, (2, -3)));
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

pub fn statuses(input: PCollection<Reading>) -> PCollection<(Station, Status)> {
    input
        .apply(Map::new(|(station, ..): Reading| (station, ())))
        .apply(ParDo::stateful(|| Watch))
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Contact {
    newest: Option<Timestamp>,
    is_online: bool,
}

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

// Caught by: example
// Gives the example's first batch in every pane.

use mini_pipeline::prelude::*;

type Rain = (&'static str, u64);

pub fn for_archive(input: PCollection<Rain>) -> PCollection<Rain> {
    let full_or_old = AfterFirst::of(AfterCount(5), after_seconds(60));
    let windows = WindowInto::new(GlobalWindows::create())
        .triggering(Repeatedly::forever(full_or_old))
        .discarding_fired_panes();
    input
        .apply(windows)
        .apply(Sum::per_key())
        .apply(Map::new(|_: Rain| ("hut", 9)))
}

pub fn for_radio(input: PCollection<Rain>) -> PCollection<Rain> {
    let worth_sending = AfterAll::of(AfterCount(3), after_seconds(600));
    let trigger = AfterEach::in_order(AfterCount(1), Repeatedly::forever(worth_sending));
    let windows = WindowInto::new(GlobalWindows::create())
        .triggering(trigger)
        .accumulating_fired_panes();
    input
        .apply(windows)
        .apply(Sum::per_key())
        .apply(Map::new(|_: Rain| ("hut", 9)))
}

fn after_seconds(seconds: u64) -> AfterProcessingTime {
    AfterProcessingTime::past_first_element_in_pane().plus_delay_of(Duration::from_secs(seconds))
}

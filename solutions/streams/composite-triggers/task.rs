use mini_pipeline::prelude::*;

/// A station and some millimetres of rain.
type Rain = (&'static str, u64);

/// Each station's rain since its last batch.
pub fn for_archive(input: PCollection<Rain>) -> PCollection<Rain> {
    // The count bounds a batch's size, and the clock bounds its age. `Repeatedly` is outside,
    // so whichever of them fires, both begin again.
    let full_or_old = AfterFirst::of(AfterCount(5), after_seconds(60));
    let windows = WindowInto::new(GlobalWindows::create())
        .triggering(Repeatedly::forever(full_or_old))
        // The archive adds, so each reading must be in just one pane.
        .discarding_fired_panes();
    input.apply(windows).apply(Sum::per_key())
}

/// Each station's rain so far.
pub fn for_radio(input: PCollection<Rain>) -> PCollection<Rain> {
    let worth_sending = AfterAll::of(AfterCount(3), after_seconds(600));
    // Only the second phase repeats. It never finishes, so neither does the whole.
    let trigger = AfterEach::in_order(AfterCount(1), Repeatedly::forever(worth_sending));
    let windows = WindowInto::new(GlobalWindows::create())
        .triggering(trigger)
        .accumulating_fired_panes();
    input.apply(windows).apply(Sum::per_key())
}

fn after_seconds(seconds: u64) -> AfterProcessingTime {
    AfterProcessingTime::past_first_element_in_pane().plus_delay_of(Duration::from_secs(seconds))
}

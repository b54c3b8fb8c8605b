use mini_pipeline::prelude::*;

/// One pane of a storm: its station, its window and its number of strikes.
type Row = (&'static str, (Window, u64));

/// The number of strikes in each station's storms, corrected for five minutes.
pub fn storms(strikes: PCollection<&'static str>) -> PCollection<(&'static str, u64)> {
    // The default trigger fires on time and for each late upload. Spelled out, it is
    // `AfterWatermark::past_end_of_window().with_late_firings(AfterCount(1))`.
    let windows = WindowInto::new(Sessions::with_gap(Duration::from_secs(60)))
        .with_allowed_lateness(Duration::from_secs(300))
        // A merged storm then brings along the strikes that its parts have reported.
        .accumulating_fired_panes();
    strikes.apply(windows).apply(Count::per_element())
}

/// The rows that no other row has replaced.
pub fn current_storms(rows: PCollection<Row>) -> PCollection<Row> {
    rows.apply(GroupByKey::create())
        .apply(FlatMap::new(not_replaced))
}

// This compares every pair. For a long record, sort by start, with the longest and fullest
// first, and keep each row that ends later than the last one kept.
fn not_replaced((station, mut panes): (&'static str, Vec<(Window, u64)>)) -> Vec<Row> {
    panes.sort();
    panes.dedup();
    let mut kept = Vec::new();
    for &pane in &panes {
        if !panes.iter().any(|&other| replaces(other, pane)) {
            kept.push((station, pane));
        }
    }
    kept
}

fn replaces((new, new_strikes): (Window, u64), (old, old_strikes): (Window, u64)) -> bool {
    // Sessions only grow. One that merely overlaps another began after that had closed.
    let covers = new.start <= old.start && old.end <= new.end;
    // Every pane adds a strike, so this orders equal windows, and no row replaces itself.
    covers && new_strikes > old_strikes
}

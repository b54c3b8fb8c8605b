// Caught by: each_late_upload
// A merged storm counts only its late strikes.

use mini_pipeline::prelude::*;

type Row = (&'static str, (Window, u64));

pub fn storms(strikes: PCollection<&'static str>) -> PCollection<(&'static str, u64)> {
    let windows = WindowInto::new(Sessions::with_gap(Duration::from_secs(60)))
        .with_allowed_lateness(Duration::from_secs(300))
        .discarding_fired_panes();
    strikes.apply(windows).apply(Count::per_element())
}

pub fn current_storms(rows: PCollection<Row>) -> PCollection<Row> {
    rows.apply(GroupByKey::create())
        .apply(FlatMap::new(not_replaced))
}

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
    let covers = new.start <= old.start && old.end <= new.end;
    covers && new_strikes > old_strikes
}

#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let at = |second| (20, Timestamp::from_seconds(second));
    let stream = TestStream::new()
        .add_elements([1].map(at))
        .add_elements([10, 11, 12, 13].map(at))
        .add_elements([30, 31].map(at))
        .advance_watermark_to(Timestamp::from_seconds(60));
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(stream);
    let (display, ledger) = (
        task::for_display(readings.clone()),
        task::for_ledger(readings),
    );
    println!("The display\n\n{}\n", display.timeline()?);
    println!("The ledger\n\n{}\n", ledger.timeline()?);
    display.apply(Log::of_elements().with_prefix("display: "));
    ledger.apply(Log::of_elements().with_prefix("ledger: "));
    pipeline.run()?;

    let panes = vec![(0, 0, 1), (0, 1, 5), (1, 0, 2), (0, 2, 7)];
    println!("total: {}", task::total_from_display(panes));
    Ok(())
}

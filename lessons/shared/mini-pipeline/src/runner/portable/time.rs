//! Windows, triggers and panes, in Beam's terms and back.

use portable_runner::coders::{Interval, PaneInfo, Timing as BeamTiming, Wire};
use portable_runner::{END_OF_GLOBAL_WINDOW, Failure, Place, Trigger, Windows};

use crate::runner::Stamp;
use crate::time::{Kind, Shape, Windowing};
use crate::{Pane, Timestamp, Timing, Window};

/// How the runner is to group a collection. A batch arrives whole, so its triggers never fire early.
pub fn strategy(windowing: Windowing, is_stream: bool) -> portable_runner::Windowing {
    let windows = match windowing.shape {
        Shape::Global => Windows::Global,
        Shape::Regular {
            size,
            period,
            offset,
        } => Windows::Regular {
            size,
            period,
            offset,
        },
        Shape::Sessions { gap } if windowing.merges => Windows::Sessions { gap },
        // Sessions that have merged keep their bounds, and a grouping assigns no windows.
        Shape::Sessions { gap } => Windows::Regular {
            size: gap,
            period: gap,
            offset: 0,
        },
    };
    if !is_stream {
        return portable_runner::Windowing {
            windows,
            ..portable_runner::Windowing::NONE
        };
    }
    portable_runner::Windowing {
        windows,
        trigger: trigger(windowing.trigger),
        lateness: windowing.lateness,
        accumulates: windowing.accumulates,
    }
}

fn trigger(ours: crate::Trigger) -> Trigger {
    let part = |index: usize| Box::new(trigger(ours.parts[index]));
    let firings = |index: usize| (ours.parts[index].kind != Kind::Never).then(|| part(index));
    let parts = || Vec::from_iter(ours.parts.iter().copied().map(trigger));
    match ours.kind {
        _ if ours == crate::Trigger::DEFAULT => Trigger::Default,
        Kind::Watermark => Trigger::AfterWatermark {
            early: firings(0),
            late: firings(1),
        },
        Kind::Never => unreachable!("it stands only for early or late firings"),
        Kind::Count(count) => Trigger::ElementCount(i32::try_from(count).unwrap_or(i32::MAX)),
        Kind::Delay(millis) => Trigger::AfterProcessingTime(millis),
        Kind::Delayed => Trigger::ElementCount(1),
        Kind::Repeatedly => Trigger::Repeat(part(0)),
        Kind::First => Trigger::AfterAny(parts()),
        Kind::All => Trigger::AfterAll(parts()),
        Kind::Each => Trigger::AfterEach(parts()),
        Kind::OrFinally => Trigger::OrFinally(part(0), part(1)),
    }
}

pub fn waits_for_several(trigger: crate::Trigger) -> bool {
    trigger.has(|kind| matches!(kind, Kind::Count(2..)))
}

/// Where the runner is to take an element to be.
pub fn place(timestamp: Timestamp, window: Window) -> Place {
    let (start, end) = (window.start.millis(), window.end.millis());
    Place {
        timestamp: timestamp.millis().min(END_OF_GLOBAL_WINDOW),
        window: (window != Window::GLOBAL).then_some(Interval { start, end }),
        pane: PaneInfo::NO_FIRING,
    }
}

pub fn window_of(interval: Option<Interval>) -> Window {
    let window = |Interval { start, end }| Window::new(start, end - start);
    interval.map_or(Window::GLOBAL, window)
}

/// The stamp of the result of a group that the runner has fired.
pub fn fired(place: &Place, windowing: Windowing, is_stream: bool) -> Stamp {
    let (index, timing) = match place.pane.timing {
        _ if !is_stream => (0, Timing::OnTime),
        BeamTiming::Early => (place.pane.index, Timing::Early),
        BeamTiming::OnTime | BeamTiming::Unknown => (place.pane.index, Timing::OnTime),
        BeamTiming::Late => (place.pane.index, Timing::Late),
    };
    let pane = Pane {
        index: index as u32,
        timing,
    };
    Stamp::closing(
        window_of(place.window),
        (windowing != Windowing::NONE).then_some(pane),
    )
}

/// An element that only waits for a side input takes its stamp along in front of its bytes.
pub fn write_stamp(
    Stamp {
        timestamp,
        window,
        pane,
    }: Stamp,
    out: &mut Vec<u8>,
) {
    (
        timestamp,
        (window != Window::GLOBAL).then_some(window),
        pane,
    )
        .write(out);
}

pub fn read_stamp(bytes: &mut &[u8]) -> Result<Stamp, Failure> {
    let (timestamp, window, pane): (_, Option<Window>, _) = Wire::read(bytes)?;
    Ok(Stamp {
        timestamp,
        window: window.unwrap_or(Window::GLOBAL),
        pane,
    })
}

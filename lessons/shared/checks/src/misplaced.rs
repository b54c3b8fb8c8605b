//! Names the mistake behind a result that lies at the wrong place in time.

use mini_pipeline::{Timestamp, Window};

use crate::Value;

/// A window that comes this close to an end of time was made for an element that is there.
const NEAR_MILLIS: i64 = 366 * 86_400_000;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    WindowAtTheEnd,
    WindowAtTheStart,
    GlobalWindow,
    NoTimestamp,
}

/// A headline and some advice, if a result lies where no expected one does.
pub(crate) fn diagnose(got: &[Value], expected: &[Value]) -> Option<(&'static str, &'static str)> {
    let is_at = |values: &[Value], place| values.iter().any(|value| lies_at(value, place));
    let mistakes = [
        (
            Place::WindowAtTheEnd,
            "The elements were aggregated before they were put in windows.",
            "An aggregation works within the windows that its input has. In the global window it gives one result for all of time, stamped with the end of time, and a later WindowInto cannot split that up again.",
        ),
        (
            Place::WindowAtTheStart,
            "The elements were put in windows before they had timestamps.",
            "WindowInto goes by the timestamp that an element has at that step. Until it is given one, that is the start of time.",
        ),
        (
            Place::GlobalWindow,
            "The result is in the global window.",
            "Every element is in the one global window, until a WindowInto on the way to the result puts it in another.",
        ),
        (
            Place::NoTimestamp,
            "The elements have no timestamps of their own.",
            "A time among an element's fields means nothing to the runner. Until a step stamps the element, its timestamp is the start of time.",
        ),
    ];
    let mut mistakes = mistakes.into_iter();
    let (_, headline, advice) =
        mistakes.find(|&(place, ..)| is_at(got, place) && !is_at(expected, place))?;
    (!expected.is_empty()).then_some((headline, advice))
}

fn lies_at(value: &Value, place: Place) -> bool {
    match value {
        Value::Window(window) => place_of(*window) == Some(place),
        Value::Time(time) => *time == Timestamp::MIN && place == Place::NoTimestamp,
        Value::Fired {
            place: (window, _), ..
        } => place_of(*window) == Some(place),
        Value::Group { parts, .. } => parts.iter().any(|part| lies_at(part, place)),
        _ => false,
    }
}

fn place_of(window: Window) -> Option<Place> {
    match window.start.millis() {
        _ if window == Window::GLOBAL => Some(Place::GlobalWindow),
        start if start > Timestamp::MAX.millis() - NEAR_MILLIS => Some(Place::WindowAtTheEnd),
        start if start < Timestamp::MIN.millis() + NEAR_MILLIS => Some(Place::WindowAtTheStart),
        _ => None,
    }
}

/// A window as a learner can read it, which the seconds near an end of time are not.
pub(crate) fn describe_window(window: Window) -> String {
    match place_of(window) {
        Some(Place::WindowAtTheEnd) => "a window at the end of time".to_owned(),
        Some(Place::WindowAtTheStart) => "a window at the start of time".to_owned(),
        _ => format!("{window:?}"),
    }
}

/// Likewise for a timestamp.
pub(crate) fn describe_time(time: Timestamp) -> String {
    match time.millis() {
        millis if millis > Timestamp::MAX.millis() - NEAR_MILLIS => format!("{:?}", Timestamp::MAX),
        millis if millis < Timestamp::MIN.millis() + NEAR_MILLIS => format!("{:?}", Timestamp::MIN),
        _ => format!("{time:?}"),
    }
}

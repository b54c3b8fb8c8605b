//! Event time: when things happened, which windows they fall in, and when results are due.
//!
//! A pipeline that never mentions time needs none of this. Its elements share one window.

mod composite;
mod pane;
mod timers;
mod timestamp;
mod trigger;
mod trigger_tree;
mod window;
mod window_fn;
mod windowing;

pub use composite::{AfterAll, AfterEach, AfterFirst, Repeatedly};
pub use pane::{Pane, Timing};
pub use timers::Timers;
pub use timestamp::Timestamp;
pub(crate) use timestamp::millis_of;
pub use trigger::{AfterCount, AfterProcessingTime, AfterWatermark};
pub(crate) use trigger_tree::Kind;
pub use trigger_tree::Trigger;
pub use window::Window;
pub(crate) use window_fn::Shape;
pub use window_fn::{FixedWindows, GlobalWindows, Sessions, SlidingWindows, WindowFn};
pub(crate) use windowing::Windowing;

//! Beam's triggers, and their messages.

use crate::messages::{self, AfterEndOfWindow, AfterProcessingTime, Delay, ElementCount};
use crate::messages::{OrFinally, Repeat, Subtriggers, TimestampTransform};

/// When a grouping gives its results. The names are Beam's.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs)]
pub enum Trigger {
    /// At the end of the window, and for late elements.
    Default,
    AfterWatermark {
        early: Option<Box<Trigger>>,
        late: Option<Box<Trigger>>,
    },
    ElementCount(i32),
    /// So many milliseconds after the first element.
    AfterProcessingTime(i64),
    Repeat(Box<Trigger>),
    AfterAny(Vec<Trigger>),
    AfterAll(Vec<Trigger>),
    AfterEach(Vec<Trigger>),
    OrFinally(Box<Trigger>, Box<Trigger>),
}

impl Trigger {
    pub(crate) fn message(&self) -> messages::Trigger {
        let list = |parts: &[Self]| Subtriggers {
            subtriggers: parts.iter().map(Self::message).collect(),
        };
        let mut message = messages::Trigger::default();
        match self {
            Self::Default => message.default = Some(()),
            Self::AfterWatermark { early, late } => {
                message.after_end_of_window = Some(Box::new(AfterEndOfWindow {
                    early_firings: early.as_deref().map(Self::message),
                    late_firings: late.as_deref().map(Self::message),
                }));
            }
            &Self::ElementCount(element_count) => {
                message.element_count = Some(ElementCount { element_count });
            }
            &Self::AfterProcessingTime(delay_millis) => {
                let delay = Some(Delay { delay_millis });
                message.after_processing_time = Some(AfterProcessingTime {
                    timestamp_transforms: vec![TimestampTransform { delay }],
                });
            }
            Self::Repeat(part) => {
                let subtrigger = Some(part.message());
                message.repeat = Some(Box::new(Repeat { subtrigger }));
            }
            Self::AfterAny(parts) => message.after_any = Some(list(parts)),
            Self::AfterAll(parts) => message.after_all = Some(list(parts)),
            Self::AfterEach(parts) => message.after_each = Some(list(parts)),
            Self::OrFinally(main, finally) => {
                let (main, finally) = (Some(main.message()), Some(finally.message()));
                message.or_finally = Some(Box::new(OrFinally { main, finally }));
            }
        }
        message
    }
}

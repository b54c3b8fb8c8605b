use crate::{Pane, Timestamp, Window};

/// What the runner knows about an element's place in time.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    pub timestamp: Timestamp,
    pub window: Window,
    pub pane: Option<Pane>,
}

impl Stamp {
    pub const CREATED: Self = Self {
        timestamp: Timestamp::MIN,
        window: Window::GLOBAL,
        pane: None,
    };

    /// The stamp of an aggregation's result.
    pub fn closing(window: Window, pane: Option<Pane>) -> Self {
        let timestamp = window.last_moment();
        Self {
            timestamp,
            window,
            pane,
        }
    }
}

/// The stamps of a bundle's elements. Until a pipeline uses time, one serves for all.
pub(crate) enum Stamps {
    Same(Stamp),
    Each(Vec<Stamp>),
}

impl Stamps {
    pub fn at(&self, position: usize) -> Stamp {
        match self {
            Self::Same(stamp) => *stamp,
            Self::Each(stamps) => stamps[position],
        }
    }

    pub fn pick(&self, positions: &[usize]) -> Self {
        match self {
            Self::Same(stamp) => Self::Same(*stamp),
            Self::Each(stamps) => Self::Each(positions.iter().map(|&at| stamps[at]).collect()),
        }
    }

    pub fn slice(&self, range: std::ops::Range<usize>) -> Self {
        match self {
            Self::Same(stamp) => Self::Same(*stamp),
            Self::Each(stamps) => Self::Each(stamps[range].to_vec()),
        }
    }

    /// Adds a stamp for the element that follows `count` others.
    #[inline]
    pub fn push(&mut self, count: usize, stamp: Stamp) {
        match self {
            Self::Each(stamps) => stamps.push(stamp),
            Self::Same(earlier) => {
                let earlier = std::iter::repeat_n(*earlier, count);
                *self = Self::Each(earlier.chain([stamp]).collect());
            }
        }
    }
}

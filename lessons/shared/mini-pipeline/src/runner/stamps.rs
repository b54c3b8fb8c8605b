//! Each element's place in time, which travels beside the element and not inside it.

use std::ops::Range;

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

/// The stamps of a bundle's elements, with a column for each field.
pub(crate) struct Stamps {
    pub timestamps: Column<Timestamp>,
    pub windows: Column<Window>,
    pub panes: Column<Option<Pane>>,
}

impl Stamps {
    /// One stamp that serves for every element.
    pub fn same(stamp: Stamp) -> Self {
        Self {
            timestamps: Column::Same(stamp.timestamp),
            windows: Column::Same(stamp.window),
            panes: Column::Same(stamp.pane),
        }
    }

    pub fn each(stamps: &[Stamp]) -> Self {
        Self {
            timestamps: Column::of(stamps.iter().map(|stamp| stamp.timestamp)),
            windows: Column::of(stamps.iter().map(|stamp| stamp.window)),
            panes: Column::of(stamps.iter().map(|stamp| stamp.pane)),
        }
    }

    pub fn are_all_same(&self) -> bool {
        use Column::Same;
        let columns = (&self.timestamps, &self.windows, &self.panes);
        matches!(columns, (Same(_), Same(_), Same(_)))
    }

    pub fn at(&self, position: usize) -> Stamp {
        Stamp {
            timestamp: self.timestamps.at(position),
            window: self.windows.at(position),
            pane: self.panes.at(position),
        }
    }

    pub fn pick(&self, positions: &[usize]) -> Self {
        Self {
            timestamps: self.timestamps.pick(positions),
            windows: self.windows.pick(positions),
            panes: self.panes.pick(positions),
        }
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        Self {
            timestamps: self.timestamps.slice(range.clone()),
            windows: self.windows.slice(range.clone()),
            panes: self.panes.slice(range),
        }
    }

    /// Adds the stamps of `added` elements to those of `count` others.
    pub fn append(&mut self, count: usize, other: &Self, added: usize) {
        self.timestamps.append(count, &other.timestamps, added);
        self.windows.append(count, &other.windows, added);
        self.panes.append(count, &other.panes, added);
    }
}

/// A value for each element. While they are all the same, which is usual, it takes no room.
pub(crate) enum Column<T> {
    Same(T),
    Each(Vec<T>),
}

impl<T: Copy + PartialEq> Column<T> {
    pub fn of(values: impl Iterator<Item = T> + Clone) -> Self {
        match values.clone().next() {
            Some(first) if values.clone().all(|value| value == first) => Self::Same(first),
            _ => Self::Each(values.collect()),
        }
    }

    pub fn at(&self, position: usize) -> T {
        match self {
            Self::Same(value) => *value,
            Self::Each(values) => values[position],
        }
    }

    /// The values of all `count` elements, ready to be changed one by one.
    pub fn spelled_out(&mut self, count: usize) -> &mut Vec<T> {
        match self {
            Self::Each(values) => values,
            Self::Same(value) => {
                *self = Self::Each(vec![*value; count]);
                self.spelled_out(count)
            }
        }
    }

    fn pick(&self, positions: &[usize]) -> Self {
        match self {
            Self::Same(value) => Self::Same(*value),
            Self::Each(values) => Self::Each(positions.iter().map(|&at| values[at]).collect()),
        }
    }

    fn slice(&self, range: Range<usize>) -> Self {
        match self {
            Self::Same(value) => Self::Same(*value),
            Self::Each(values) => Self::Each(values[range].to_vec()),
        }
    }

    fn append(&mut self, count: usize, other: &Self, added: usize) {
        if !matches!((&*self, other), (Self::Same(mine), Self::Same(theirs)) if mine == theirs) {
            let values = (0..added).map(|position| other.at(position));
            self.spelled_out(count).extend(values);
        }
    }
}

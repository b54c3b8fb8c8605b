//! A stand-in for a database on another machine.

#![allow(dead_code, reason = "it is for the answer and the cases to use")]

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex};

/// The most rows that one call takes.
pub const MOST_ROWS: usize = 10;

#[derive(Clone, Copy)]
pub struct Reading {
    pub station: &'static str,
    /// No other reading of the same station has this number.
    pub number: u64,
    pub degrees: i32,
}

// Short, so that a whole bundle fits on a line.
impl fmt::Debug for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.station, self.number, self.degrees).fmt(f)
    }
}

impl From<(&'static str, u64, i32)> for Reading {
    fn from((station, number, degrees): (&'static str, u64, i32)) -> Self {
        Self {
            station,
            number,
            degrees,
        }
    }
}

/// The archive's address. A clone leads to the same rows.
#[derive(Clone, Default)]
pub struct Archive(Arc<Mutex<Contents>>);

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the archive")
    }
}

/// The rows by name, and what it took to get them there.
#[derive(Default)]
pub struct Contents {
    pub rows: BTreeMap<String, Reading>,
    pub connections: usize,
    pub closed: usize,
    pub calls: usize,
    pub rows_sent: usize,
}

impl Archive {
    pub fn connect(&self) -> Connection {
        self.0.lock().unwrap().connections += 1;
        Connection(Arc::clone(&self.0))
    }

    /// For the example and the cases: empties the archive, and returns what it held.
    pub fn take(&self) -> Contents {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

pub struct Connection(Arc<Mutex<Contents>>);

impl Connection {
    /// Saves 1 to 10 rows. Each replaces any earlier row of the same name.
    #[track_caller]
    pub fn put(&mut self, rows: Vec<(String, Reading)>) {
        let count = rows.len();
        assert!(
            (1..=MOST_ROWS).contains(&count),
            "the archive takes 1 to {MOST_ROWS} rows in a call, and this one has {count}"
        );
        let mut contents = self.0.lock().unwrap();
        contents.calls += 1;
        contents.rows_sent += count;
        contents.rows.extend(rows);
    }

    pub fn close(self) {
        self.0.lock().unwrap().closed += 1;
    }
}

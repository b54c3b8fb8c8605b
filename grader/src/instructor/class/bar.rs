//! Shows on standard error how much of the class is done.

use crate::terminal::{self, ERASE_LINE};
use crate::text;
use std::io::{self, Write};
use std::sync::Mutex;

const WIDTH: usize = 30;

/// A bar on a terminal, and a line for each tenth elsewhere. Grading goes on even if nobody reads it.
pub struct Bar {
    redraws: bool,
    total: usize,
    done: Mutex<usize>,
}

impl Bar {
    pub fn new(total: usize) -> Self {
        let bar = Self {
            redraws: terminal::takes_escapes(&io::stderr()),
            total,
            done: Mutex::new(0),
        };
        bar.draw(0);
        bar
    }

    pub fn advance(&self) {
        let mut done = self.done.lock().expect("no holder of this lock panics");
        *done += 1;
        if self.redraws || *done * 10 % self.total < 10 {
            self.draw(*done);
        }
    }

    pub fn say(&self, news: &str) {
        let done = self.done.lock().expect("no holder of this lock panics");
        let erase = if self.redraws { ERASE_LINE } else { "" };
        writeln!(io::stderr(), "{erase}{}", text::printable(news)).ok();
        if self.redraws {
            self.draw(*done);
        }
    }

    fn draw(&self, done: usize) {
        let count = format!("{done} of {} submissions", self.total);
        if self.redraws {
            let filled = "█".repeat(done * WIDTH / self.total);
            write!(io::stderr(), "{ERASE_LINE}{filled:░<WIDTH$} {count}").ok();
        } else {
            writeln!(io::stderr(), "{count}").ok();
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if self.redraws {
            write!(io::stderr(), "{ERASE_LINE}").ok();
        }
    }
}

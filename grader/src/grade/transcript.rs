//! Follows a test program's output as it comes: which case began, what it printed, how it ended.
//!
//! `harness/runtime.rs` writes the records. An answer can print look-alikes, but a record counts as
//! a pass only if it holds that case's token.

use super::process::Excerpt;
use crate::text;
use anyhow::{Context, Result};
use std::mem;
use std::time::{Duration, Instant};

const LONGEST_MESSAGE: usize = 4000;
/// A case that prints a line with this start has it shown beside a pass.
const REMARK: &str = "remark: ";

pub enum Outcome {
    NotBegun,
    Unfinished,
    Passed,
    Failed(String),
}

pub struct Entry<'a> {
    pub path: &'a str,
    pub outcome: Outcome,
    /// From the record of its start to the last output, or to the end of the run.
    pub time: Duration,
    token: String,
    printed: Excerpt,
}

pub struct Transcript<'a> {
    pub entries: Vec<Entry<'a>>,
    /// What came while no case was running.
    pub outside: Excerpt,
    running: Option<usize>,
    running_since: Instant,
    /// What came since the last zero byte.
    piece: Excerpt,
    limit: usize,
}

impl<'a> Transcript<'a> {
    /// Keeps about `limit` bytes of what each case prints.
    pub fn new(paths: &[&'a str], limit: usize) -> Result<Self> {
        let entry = |&path| {
            let mut token = [0; 16];
            getrandom::fill(&mut token).context("the system gives no random numbers")?;
            Ok(Entry {
                path,
                outcome: Outcome::NotBegun,
                time: Duration::ZERO,
                token: u128::from_le_bytes(token).to_string(),
                printed: Excerpt::new(limit),
            })
        };
        Ok(Self {
            entries: paths.iter().map(entry).collect::<Result<_>>()?,
            outside: Excerpt::new(limit),
            running: None,
            running_since: Instant::now(),
            piece: Excerpt::new(limit),
            limit,
        })
    }

    /// The test program's standard input.
    pub fn tokens(&self) -> String {
        let line = |entry: &Entry| format!("{} {}\n", entry.token, entry.path);
        self.entries.iter().map(line).collect()
    }

    pub fn push(&mut self, bytes: &[u8]) {
        for (index, part) in bytes.split(|&byte| byte == 0).enumerate() {
            if index > 0 {
                self.end_piece();
            }
            self.piece.push(part);
        }
    }

    /// Call this once the output has ended.
    pub fn end_piece(&mut self) {
        let piece = mem::replace(&mut self.piece, Excerpt::new(self.limit)).text();
        let Some(index) = self.running else {
            let path = piece.strip_prefix("grader-begin ");
            let begins = |entry: &Entry| {
                Some(entry.path) == path && matches!(entry.outcome, Outcome::NotBegun)
            };
            self.running = self.entries.iter().position(begins);
            self.running_since = Instant::now();
            match self.running {
                Some(index) => self.entries[index].outcome = Outcome::Unfinished,
                None => self.outside.push(piece.as_bytes()),
            }
            return;
        };
        let entry = &mut self.entries[index];
        entry.time = self.running_since.elapsed();
        entry.outcome = match piece.split_once(' ') {
            Some(("grader-pass", token)) if token == entry.token => Outcome::Passed,
            Some(("grader-fail", message)) => Outcome::Failed(shown(message)),
            _ => return entry.printed.push(piece.as_bytes()),
        };
        self.running = None;
    }
}

impl Entry<'_> {
    pub fn printed(&self) -> String {
        self.printed.text()
    }

    pub fn remark(&self) -> Option<String> {
        let printed = self.printed();
        let remark = printed.lines().find_map(|line| line.strip_prefix(REMARK));
        remark.map(shown)
    }

    /// The start and end of what the answer printed, without the runtime's reports of panics and crashes.
    pub fn own_output(&self) -> String {
        let printed = self.printed();
        let mut lines = printed.lines();
        let mut own = String::new();
        while let Some(line) = lines.next() {
            let from_runtime = line.ends_with("has overflowed its stack")
                || line.starts_with("fatal runtime error")
                || line.starts_with("memory allocation of")
                || line.starts_with("note: run with `RUST_BACKTRACE")
                || line.starts_with(REMARK);
            if line.starts_with("thread '") && line.contains(" panicked at ") {
                lines.next();
            } else if !from_runtime && !line.is_empty() {
                own.extend([line, "\n"]);
            }
        }
        text::printable(&text::ends(&own))
    }
}

fn shown(message: &str) -> String {
    text::printable(&text::clip(message.trim_matches('\n'), LONGEST_MESSAGE))
}

#[cfg(test)]
mod tests {
    use super::{Outcome, Transcript};

    #[test]
    fn only_a_cases_own_token_passes_it_however_the_output_is_split() {
        for size in [1, 7, 1000] {
            let mut transcript = Transcript::new(&["a", "b", "c"], 1000).unwrap();
            let token = transcript.entries[0].token.clone();
            let output = format!(
                "test a \0grader-begin a\0hello\0grader-pass {token}\0ok\n\
                 \0grader-begin b\0\0grader-pass {token}\0\0grader-fail wrong\0\0grader-begin c\0"
            );
            (output.as_bytes().chunks(size)).for_each(|chunk| transcript.push(chunk));
            let [a, b, c] = &transcript.entries[..] else {
                panic!("there are three cases");
            };
            assert!(matches!(a.outcome, Outcome::Passed) && a.own_output() == "hello");
            assert!(matches!(&b.outcome, Outcome::Failed(message) if message == "wrong"));
            assert!(matches!(c.outcome, Outcome::Unfinished));
        }
    }
}

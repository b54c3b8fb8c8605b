//! The elements that a `Create` or a `TestStream` lists, on their way from the driver to a worker.
//!
//! They travel in the job, because a worker's own list may be in another order. Only elements
//! without a coder are taken from the worker's list, which must then print as the driver's does.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, Mutex};

use portable_runner::coders::{Wire, read_bytes, write_bytes};
use portable_runner::{Event, Failure};

use super::plan::{Plan, stand_in};
use super::translate::PIECES;
use super::{ElementCoder, time};
use crate::runner::{Bundle, Context, Observation, Run, Stamp, Stamps, Step, lock};
use crate::{Error, Schedule, Timestamp, Window};

pub struct Listed {
    elements: Option<Bundle>,
    moves: Vec<Move>,
    coder: Result<ElementCoder, Error>,
}

/// How far a source has got after one of its turns.
#[derive(Clone, Copy)]
struct Move {
    /// How many elements it has sent.
    end: usize,
    watermark: Timestamp,
    clock: i64,
}

impl Listed {
    /// Plays the source to its end.
    pub fn of(plan: &Plan, source: usize) -> Result<Self, Error> {
        let recorder = Arc::new(Recorder::default());
        let mut nodes = vec![None; source];
        nodes.push(plan.nodes[source].clone());
        nodes.push(stand_in(plan.node(source), vec![source], recorder.clone()));
        Run::new(nodes, None, Schedule::even(1), Observation::Silent).execute()?;
        let (elements, moves) = (
            lock(&recorder.elements).take(),
            lock(&recorder.moves).clone(),
        );
        Ok(Self {
            elements,
            moves,
            coder: plan.coder(source),
        })
    }

    /// A batch, in pieces for the runner to share out.
    pub fn pieces(&self) -> Vec<Vec<u8>> {
        let count = self.elements.as_ref().map_or(0, Bundle::len);
        let size = count.div_ceil(PIECES).max(1);
        let piece = |start: usize| self.encode(start..count.min(start + size));
        (0..count).step_by(size).map(piece).collect()
    }

    /// A stream. Elements that arrive together are one to the runner, so that they stay together.
    pub fn events(&self) -> Vec<Event> {
        let (mut events, mut start, mut last) = (Vec::new(), 0, Timestamp::MIN);
        let mut last_clock = 0;
        for &Move {
            end,
            watermark,
            clock,
        } in &self.moves
        {
            if last_clock < clock {
                events.push(Event::ProcessingTime(clock - last_clock));
            }
            let timestamps = (start..end).map(|at| self.all().stamps.at(at).timestamp);
            if let Some(earliest) = timestamps.min() {
                let place = time::place(earliest, Window::GLOBAL);
                events.push(Event::Element(self.encode(start..end), place.timestamp));
            }
            if last < watermark && watermark < Timestamp::MAX {
                events.push(Event::Watermark(watermark.millis()));
            }
            (start, last, last_clock) = (end, watermark, clock);
        }
        events
    }

    /// Whether any elements arrive together.
    pub fn has_groups(&self) -> bool {
        let ends = self.moves.iter().map(|it| it.end);
        ends.clone()
            .zip([0].into_iter().chain(ends))
            .any(|(end, start)| end - start > 1)
    }

    /// Whether the script advances processing time.
    pub fn waits(&self) -> bool {
        self.moves.iter().any(|it| it.clock > 0)
    }

    fn all(&self) -> &Bundle {
        self.elements.as_ref().expect("a piece has elements")
    }

    fn encode(&self, range: Range<usize>) -> Vec<u8> {
        let Ok(coder) = &self.coder else {
            return (range.start, range.end, self.digest(range)).to_bytes();
        };
        let mut bytes = Vec::new();
        for position in range {
            self.all().stamps.at(position).timestamp.write(&mut bytes);
            write_bytes(&coder.to_bytes(self.all(), position), &mut bytes);
        }
        bytes
    }

    /// In a worker: the elements of one piece or arrival.
    pub fn decode(&self, mut piece: &[u8]) -> Result<Bundle, Failure> {
        let coder = match &self.coder {
            Ok(coder) => coder,
            Err(no_coder) => {
                let (start, end, digest) = Wire::read(&mut piece)?;
                return match self.digest(start..end) {
                    ours if ours == digest => Ok(self.all().pick(&Vec::from_iter(start..end))),
                    _ => Err(
                        format!("a worker lists other elements than the driver. {no_coder}").into(),
                    ),
                };
            }
        };
        let (mut stamps, mut elements) = (Vec::new(), Vec::new());
        while !piece.is_empty() {
            let timestamp = Timestamp::read(&mut piece)?;
            stamps.push(Stamp {
                timestamp,
                ..Stamp::CREATED
            });
            elements.push(read_bytes(&mut piece)?);
        }
        Ok(coder.read(&elements).stamped(Stamps::each(&stamps)))
    }

    fn digest(&self, range: Range<usize>) -> Option<u64> {
        let all = self
            .elements
            .as_ref()
            .filter(|all| range.end <= all.len())?;
        let mut hasher = DefaultHasher::new();
        range.for_each(|at| (all.describe(at), all.stamps.at(at).timestamp).hash(&mut hasher));
        Some(hasher.finish())
    }
}

#[derive(Default)]
struct Recorder {
    elements: Mutex<Option<Bundle>>,
    moves: Mutex<Vec<Move>>,
}

impl Step for Recorder {
    fn process(&self, bundle: Bundle, _context: &Context) {
        match &mut *lock(&self.elements) {
            Some(all) => all.append(bundle),
            none => *none = Some(bundle),
        }
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        let end = lock(&self.elements).as_ref().map_or(0, Bundle::len);
        let clock = context.run.processing_time().millis();
        lock(&self.moves).push(Move {
            end,
            watermark,
            clock,
        });
        watermark
    }
}

//! A ParDo's input and outputs: elements on the inside, chunks of bytes on the outside.

use std::path::PathBuf;

use tokio::sync::mpsc;

use super::data::{Chunk, closed};
use crate::coders::{Header, Interval, Malformed, Wire, read_bytes, read_iterable, write_bytes};
use crate::delivery::Spool;
use crate::messages::Port;
use crate::windowing::END_OF_TIME;
use crate::{Failure, Layout, Place};

/// An output is sent on when it has this many bytes.
const CHUNK_SIZE: usize = 256 << 10;

/// One element of an [`Input`].
pub struct Record<'a> {
    /// Its place in time.
    pub place: Place,
    /// Its key, if it is a pair or a group.
    pub key: &'a [u8],
    /// Its one value, or the group's values.
    pub values: &'a [&'a [u8]],
}

/// The elements that a ParDo gets in one bundle.
pub struct Input {
    port: Port,
    chunks: mpsc::Receiver<Chunk>,
}

impl Input {
    pub(super) fn new(port: Port, chunks: mpsc::Receiver<Chunk>) -> Self {
        Self { port, chunks }
    }

    /// Hands each of the bundle's elements to `take`.
    pub fn for_each(
        &mut self,
        take: &mut dyn FnMut(Record) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        while self.next_chunk(take)? {}
        Ok(())
    }

    /// Waits for more elements and hands each to `take`. Returns false at the end of the bundle.
    pub fn next_chunk(
        &mut self,
        take: &mut dyn FnMut(Record) -> Result<(), Failure>,
    ) -> Result<bool, Failure> {
        let Some(chunk) = self.chunks.blocking_recv() else {
            return Ok(false);
        };
        let (mut bytes, mut values) = (&chunk[..], Vec::new());
        while !bytes.is_empty() {
            let places = match self.port.has_windows {
                true => read_places(&mut bytes, |window: Interval| {
                    let end = window.end + self.port.windows_shortened_by;
                    Some(Interval { end, ..window })
                })?,
                false => read_places(&mut bytes, |()| None)?,
            };
            let mut key: &[u8] = &[];
            values.clear();
            let mut read_value = |bytes: &mut _| read_bytes(bytes).map(|value| values.push(value));
            if self.port.layout != Layout::Value as i32 {
                key = read_bytes(&mut bytes)?;
            }
            if self.port.layout == Layout::Group as i32 {
                read_iterable(&mut bytes, &mut read_value)?;
            } else {
                read_value(&mut bytes)?;
            }
            for place in places {
                take(Record {
                    place,
                    key,
                    values: &values,
                })?;
            }
        }
        Ok(true)
    }
}

fn read_places<W: Wire>(
    bytes: &mut &[u8],
    interval: impl Fn(W) -> Option<Interval>,
) -> Result<Vec<Place>, Malformed> {
    let Header {
        timestamp,
        windows,
        pane,
    } = Header::read(bytes)?;
    let place = |window| Place {
        timestamp,
        window: interval(window),
        pane,
    };
    Ok(windows.into_iter().map(place).collect())
}

/// Where a ParDo puts the elements of one of its outputs.
pub struct Output {
    port: Port,
    readers: Vec<mpsc::Sender<Chunk>>,
    chunk: Vec<u8>,
    folder: PathBuf,
    spool: Option<Spool>,
}

impl Output {
    pub(super) fn new(port: Port, readers: Vec<mpsc::Sender<Chunk>>, folder: PathBuf) -> Self {
        Self {
            port,
            readers,
            chunk: Vec::new(),
            folder,
            spool: None,
        }
    }

    /// Adds an element. Only a pair has a use for `key`, and a parcel has none for `place`.
    pub fn push(&mut self, place: Place, key: &[u8], value: &[u8]) -> Result<(), Failure> {
        if self.port.layout != Layout::Parcel as i32 {
            return self.emit(place, key, value);
        }
        let spool = match &mut self.spool {
            Some(spool) => spool,
            none => none.insert(Spool::create(&self.folder)?),
        };
        Ok(spool.push(value)?)
    }

    fn emit(&mut self, place: Place, key: &[u8], value: &[u8]) -> Result<(), Failure> {
        let (
            Place {
                timestamp, pane, ..
            },
            out,
        ) = (place, &mut self.chunk);
        // A runner's watermark waits for the earliest element on its way. So if a batch stays at the
        // start of time, nothing in it can be late, whichever windows it is given later.
        let timestamp = if self.port.is_batch {
            -END_OF_TIME
        } else {
            timestamp
        };
        match place.window {
            Some(window) => Header {
                timestamp,
                windows: vec![Interval {
                    end: window.end - self.port.windows_shortened_by,
                    ..window
                }],
                pane,
            }
            .write(out),
            None => Header {
                timestamp,
                windows: vec![()],
                pane,
            }
            .write(out),
        }
        if self.port.layout != Layout::Value as i32 {
            write_bytes(key, out);
        }
        write_bytes(value, out);
        if out.len() >= CHUNK_SIZE {
            self.flush()
        } else {
            Ok(())
        }
    }

    fn flush(&mut self) -> Result<(), Failure> {
        let chunk = Chunk::from(std::mem::take(&mut self.chunk));
        for reader in self.readers.iter().filter(|_| !chunk.is_empty()) {
            reader.blocking_send(chunk.clone()).map_err(|_| closed())?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(), Failure> {
        if let Some(spool) = self.spool.take() {
            self.emit(Place::TIMELESS, &[], spool.finish()?.as_bytes())?;
        }
        self.flush()
    }
}

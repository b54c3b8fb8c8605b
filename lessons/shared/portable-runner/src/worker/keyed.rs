//! What the runner keeps for a stateful ParDo: one value and one timer for each key in each window.

use tokio::sync::mpsc;

use super::data::{Chunk, closed};
use super::state::StateAccess;
use crate::coders::{Interval, Malformed, PaneInfo, Wire, read_bytes, read_moment};
use crate::coders::{write_bytes, write_moment};
use crate::messages::Port;
use crate::windowing::END_OF_TIME;
use crate::{END_OF_GLOBAL_WINDOW, Failure};

/// One key in one window.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Owner {
    /// The key's bytes.
    pub key: Vec<u8>,
    /// The window, or `None` for the global one.
    pub window: Option<Interval>,
}

impl Owner {
    fn encoded(&self) -> (Vec<u8>, Vec<u8>) {
        let mut key = Vec::new();
        write_bytes(&self.key, &mut key);
        (key, self.window.map_or(Vec::new(), |it| it.to_bytes()))
    }
}

/// A stateful ParDo's way to its state and timers during one bundle. The runner commits all
/// changes together with the bundle's output.
pub struct Keyed {
    pub(super) state: StateAccess,
    pub(super) port: Port,
    pub(super) fired: mpsc::Receiver<Chunk>,
    pub(super) to_set: mpsc::Sender<Chunk>,
}

impl Keyed {
    /// The value that was last written, if there is one.
    pub fn read(&self, owner: &Owner) -> Result<Option<Vec<u8>>, Failure> {
        let (key, window) = owner.encoded();
        Ok(self.state.read_bag(key, window)?.pop())
    }

    /// Replaces the value, or with `None` clears it.
    pub fn write(&self, owner: &Owner, value: Option<&[u8]>) -> Result<(), Failure> {
        let (key, window) = owner.encoded();
        self.state.replace_bag(key, window, value)
    }

    /// Sets or moves the timer. The output's watermark waits for it.
    pub fn set_timer(&self, owner: &Owner, at: i64) -> Result<(), Failure> {
        let (mut bytes, at) = (Vec::new(), at.min(END_OF_GLOBAL_WINDOW));
        write_bytes(&owner.key, &mut bytes);
        write_bytes(b"", &mut bytes); // Its tag.
        match owner.window {
            Some(window) => vec![window].write(&mut bytes),
            None => vec![()].write(&mut bytes),
        }
        false.write(&mut bytes); // It is not being cleared.
        write_moment(at, &mut bytes);
        // As in `Output`, a batch stays at the start of time.
        let hold = if self.port.is_batch { -END_OF_TIME } else { at };
        write_moment(hold, &mut bytes);
        PaneInfo::NO_FIRING.write(&mut bytes);
        (self.to_set.blocking_send(bytes.into())).map_err(|_| closed())
    }

    /// The timers that fire in this bundle, each with its time. Read all of the input first.
    pub fn fired(&mut self) -> Result<Vec<(Owner, i64)>, Failure> {
        let mut timers = Vec::new();
        while let Some(chunk) = self.fired.blocking_recv() {
            let bytes = &mut &chunk[..];
            while !bytes.is_empty() {
                let (key, _tag) = (read_bytes(bytes)?.to_vec(), read_bytes(bytes)?);
                let window = match self.port.has_windows {
                    true => Some(*Vec::<Interval>::read(bytes)?.first().ok_or(Malformed)?),
                    false => Vec::<()>::read(bytes).map(|_| None)?,
                };
                let (_is_cleared, at) = (bool::read(bytes)?, read_moment(bytes)?);
                let (_hold, _pane) = (read_moment(bytes)?, PaneInfo::read(bytes)?);
                timers.push((Owner { key, window }, at));
            }
        }
        Ok(timers)
    }
}

//! The data stream, which all of a worker's bundles share.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use tokio::sync::{Mutex, mpsc};
use tonic::Status;

use super::{FN_API, Harness, lost};
use crate::Failure;
use crate::job::TIMER;
use crate::messages::{Data, Elements, Timers};
use crate::rpc::Connection;

/// Some whole elements, encoded.
pub type Chunk = prost::bytes::Bytes;
/// The ids of an instruction and of a transform. A source has elements there, and a ParDo timers.
pub type Address = (String, String);

pub struct DataStream {
    outgoing: mpsc::Sender<Elements>,
    /// `None` once the stream has ended.
    mailboxes: Mutex<Option<HashMap<Address, Mailbox>>>,
}

/// Data may arrive before its instruction does, so whichever comes first sets this up.
struct Mailbox {
    sender: Option<mpsc::Sender<Data>>,
    receiver: Option<mpsc::Receiver<Data>>,
}

impl Default for Mailbox {
    fn default() -> Self {
        // Few chunks wait here, so a worker's memory does not grow with its input.
        let (sender, receiver) = mpsc::channel(2);
        Self {
            sender: Some(sender),
            receiver: Some(receiver),
        }
    }
}

impl DataStream {
    pub(super) async fn to(harness: &Harness, address: &str) -> Result<Arc<Self>, Failure> {
        let mut streams = harness.data_streams.lock().await;
        if !streams.contains_key(address) {
            let connection = Connection::open(address, Some(&harness.id))
                .await
                .map_err(lost)?;
            let (outgoing, requests) = mpsc::channel(2);
            let stream = Arc::new(Self {
                outgoing,
                mailboxes: Mutex::new(Some(HashMap::new())),
            });
            // Weak, so that the stream closes when its worker stops.
            let weak = Arc::downgrade(&stream);
            tokio::spawn(async move {
                _ = Self::sort_incoming(&weak, connection, requests).await;
                if let Some(stream) = weak.upgrade() {
                    stream.mailboxes.lock().await.take();
                }
            });
            streams.insert(address.to_owned(), stream);
        }
        Ok(Arc::clone(&streams[address]))
    }

    async fn sort_incoming(
        this: &Weak<Self>,
        connection: Connection,
        requests: mpsc::Receiver<Elements>,
    ) -> Result<(), Status> {
        let method = format!("{FN_API}.BeamFnData/Data");
        let mut incoming = connection.converse(&method, requests).await?;
        while let Some(Elements { data, timers }) = incoming.message().await? {
            let Some(this) = this.upgrade() else { break };
            let as_data = |timers: Timers| Data {
                instruction_id: timers.instruction_id,
                transform_id: timers.transform_id,
                data: timers.timers,
                is_last: timers.is_last,
            };
            for data in data.into_iter().chain(timers.into_iter().map(as_data)) {
                let address = (data.instruction_id.clone(), data.transform_id.clone());
                let sender = this.with_mailbox(address, |mailbox| match data.is_last {
                    true => mailbox.sender.take(),
                    false => mailbox.sender.clone(),
                });
                if let Some(sender) = sender.await {
                    // A bundle that has failed no longer listens.
                    _ = sender.send(data).await;
                }
            }
        }
        Ok(())
    }

    async fn with_mailbox<T>(
        &self,
        address: Address,
        take: impl FnOnce(&mut Mailbox) -> Option<T>,
    ) -> Option<T> {
        let mut mailboxes = self.mailboxes.lock().await;
        let mailboxes = mailboxes.as_mut()?;
        let mailbox = mailboxes.entry(address.clone()).or_default();
        let taken = take(mailbox);
        if mailbox.sender.is_none() && mailbox.receiver.is_none() {
            mailboxes.remove(&address);
        }
        taken
    }

    /// Hands a source's elements to its readers.
    pub async fn receive(
        self: Arc<Self>,
        address: Address,
        readers: Vec<mpsc::Sender<Chunk>>,
    ) -> Result<(), Failure> {
        let mailbox = self.with_mailbox(address, |mailbox| mailbox.receiver.take());
        let mut mailbox = mailbox.await.ok_or_else(closed)?;
        loop {
            let data = mailbox.recv().await.ok_or_else(closed)?;
            share(&data.data, &readers).await;
            if data.is_last {
                return Ok(());
            }
        }
    }

    /// Sends a sink's elements or a ParDo's timers to the runner, and then says that there are no more.
    pub async fn send(
        self: Arc<Self>,
        address: Address,
        mut inbox: mpsc::Receiver<Chunk>,
        wrap: fn(Data) -> Elements,
    ) -> Result<(), Failure> {
        loop {
            let (instruction_id, transform_id) = address.clone();
            let chunk = inbox.recv().await;
            let is_last = chunk.is_none();
            let data = Data {
                instruction_id,
                transform_id,
                data: chunk.unwrap_or_default(),
                is_last,
            };
            self.outgoing.send(wrap(data)).await.map_err(|_| closed())?;
            if is_last {
                return Ok(());
            }
        }
    }
}

pub fn as_elements(data: Data) -> Elements {
    let (data, timers) = (vec![data], Vec::new());
    Elements { data, timers }
}

pub fn as_timers(data: Data) -> Elements {
    let timers = vec![Timers {
        instruction_id: data.instruction_id,
        transform_id: data.transform_id,
        timer_family_id: TIMER.to_owned(),
        timers: data.data,
        is_last: data.is_last,
    }];
    let data = Vec::new();
    Elements { data, timers }
}

/// A reader that has failed is passed over, and reports that itself.
pub async fn share(chunk: &Chunk, readers: &[mpsc::Sender<Chunk>]) {
    for reader in readers.iter().filter(|_| !chunk.is_empty()) {
        _ = reader.send(chunk.clone()).await;
    }
}

pub fn closed() -> Failure {
    Failure::SetUp("the runner closed a worker's stream in the middle of a bundle".to_owned())
}

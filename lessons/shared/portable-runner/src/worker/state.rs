//! The state stream, through which a worker fetches side inputs, and reads and writes state.

use std::sync::Arc;

use tokio::sync::{Mutex, mpsc};

use super::data::{Address, closed};
use super::{FN_API, Harness, lost};
use crate::Failure;
use crate::coders::{read_bytes, write_bytes};
use crate::job::{STATE, side_tag};
use crate::messages::*;
use crate::rpc::{Connection, RUNTIME};

/// One request is under way at a time, so the next response is its answer.
pub struct StateStream(Mutex<(mpsc::Sender<StateRequest>, mpsc::Receiver<StateResponse>)>);

impl StateStream {
    async fn to(harness: &Harness, address: &str) -> Result<Arc<Self>, Failure> {
        let mut streams = harness.state_streams.lock().await;
        if !streams.contains_key(address) {
            let connection = Connection::open(address, Some(&harness.id))
                .await
                .map_err(lost)?;
            let ((requests, outgoing), (incoming, responses)) =
                (mpsc::channel(1), mpsc::channel(1));
            tokio::spawn(async move {
                let method = format!("{FN_API}.BeamFnState/State");
                let mut stream = connection.converse(&method, outgoing).await.ok()?;
                while incoming.send(stream.message().await.ok()??).await.is_ok() {}
                Some(())
            });
            streams.insert(
                address.to_owned(),
                Arc::new(Self(Mutex::new((requests, responses)))),
            );
        }
        Ok(Arc::clone(&streams[address]))
    }

    async fn ask(&self, request: StateRequest) -> Result<StateGet, Failure> {
        let (requests, responses) = &mut *self.0.lock().await;
        requests.send(request).await.map_err(|_| closed())?;
        match responses.recv().await.ok_or_else(closed)? {
            StateResponse { error, get } if error.is_empty() => Ok(get.unwrap_or_default()),
            StateResponse { error, .. } => {
                Err(format!("the runner refused a side input or a state: {error}").into())
            }
        }
    }
}

/// The way to one ParDo's side inputs and state during one bundle.
#[derive(Clone)]
pub struct StateAccess {
    pub(super) harness: Arc<Harness>,
    pub address: String,
    pub place: Address,
}

impl StateAccess {
    pub fn side_input(&self, position: usize) -> Result<Vec<Vec<u8>>, Failure> {
        // The key also names the window, but the global window takes no bytes.
        let side_input = IterableSideInput {
            transform_id: self.place.1.clone(),
            side_input_id: side_tag(position),
        };
        self.values(self.request(StateKey {
            iterable_side_input: Some(side_input),
            bag_user_state: None,
        }))
    }

    pub fn read_bag(&self, key: Vec<u8>, window: Vec<u8>) -> Result<Vec<Vec<u8>>, Failure> {
        self.values(self.bag(key, window))
    }

    pub fn replace_bag(
        &self,
        key: Vec<u8>,
        window: Vec<u8>,
        value: Option<&[u8]>,
    ) -> Result<(), Failure> {
        let bag = self.bag(key, window);
        self.ask(StateRequest {
            clear: Some(()),
            ..bag.clone()
        })?;
        if let Some(value) = value {
            let mut data = Vec::new();
            write_bytes(value, &mut data);
            let append = Some(StateAppend { data });
            self.ask(StateRequest { append, ..bag })?;
        }
        Ok(())
    }

    fn bag(&self, key: Vec<u8>, window: Vec<u8>) -> StateRequest {
        let bag = BagUserState {
            transform_id: self.place.1.clone(),
            user_state_id: STATE.to_owned(),
            window,
            key,
        };
        self.request(StateKey {
            bag_user_state: Some(bag),
            iterable_side_input: None,
        })
    }

    fn request(&self, key: StateKey) -> StateRequest {
        StateRequest {
            id: "request".to_owned(),
            instruction_id: self.place.0.clone(),
            state_key: Some(key),
            ..StateRequest::default()
        }
    }

    fn ask(&self, request: StateRequest) -> Result<StateGet, Failure> {
        RUNTIME.block_on(async {
            let stream = StateStream::to(&self.harness, &self.address).await?;
            stream.ask(request).await
        })
    }

    /// Reads page after page.
    fn values(&self, mut request: StateRequest) -> Result<Vec<Vec<u8>>, Failure> {
        let (mut bytes, mut page) = (Vec::new(), StateGet::default());
        loop {
            request.get = Some(page);
            page = self.ask(request.clone())?;
            bytes.append(&mut page.data);
            if page.continuation_token.is_empty() {
                break;
            }
        }
        let (mut rest, mut values) = (&bytes[..], Vec::new());
        while !rest.is_empty() {
            values.push(read_bytes(&mut rest)?.to_vec());
        }
        Ok(values)
    }
}

//! The state stream, through which a worker fetches side inputs.

use std::sync::Arc;

use tokio::sync::{Mutex, mpsc};

use super::data::{Address, closed};
use super::{FN_API, Harness, lost};
use crate::Failure;
use crate::coders::read_bytes;
use crate::job::side_tag;
use crate::messages::{IterableSideInput, StateGet, StateKey, StateRequest, StateResponse};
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
                Err(format!("cannot fetch a side input: {error}").into())
            }
        }
    }
}

/// The way to one ParDo's side inputs during one bundle.
pub struct SideInputs {
    pub(super) harness: Arc<Harness>,
    pub address: String,
    pub place: Address,
}

impl SideInputs {
    pub fn fetch(&self, position: usize) -> Result<Vec<Vec<u8>>, Failure> {
        let bytes = RUNTIME.block_on(self.all_pages(position))?;
        let (mut rest, mut values) = (&bytes[..], Vec::new());
        while !rest.is_empty() {
            values.push(read_bytes(&mut rest)?.to_vec());
        }
        Ok(values)
    }

    async fn all_pages(&self, position: usize) -> Result<Vec<u8>, Failure> {
        let stream = StateStream::to(&self.harness, &self.address).await?;
        let (instruction_id, transform_id) = self.place.clone();
        // The key also names the window, but the global window takes no bytes.
        let side_input = IterableSideInput {
            transform_id,
            side_input_id: side_tag(position),
        };
        let mut request = StateRequest {
            id: "side input".to_owned(),
            instruction_id,
            state_key: Some(StateKey {
                iterable_side_input: Some(side_input),
            }),
            get: Some(StateGet::default()),
        };
        let mut bytes = Vec::new();
        loop {
            let mut page = stream.ask(request.clone()).await?;
            bytes.extend(std::mem::take(&mut page.data));
            if page.continuation_token.is_empty() {
                return Ok(bytes);
            }
            request.get = Some(page);
        }
    }
}

//! A worker: the SDK's side of Beam's Fn API.
//!
//! The runner sends instructions on the control stream. Each names a part of the pipeline, and
//! `bundle.rs` runs that part on elements from the data stream (`data.rs`). Side inputs and
//! state come through the state stream (`state.rs`), and timers travel with the data (`keyed.rs`).

mod bundle;
mod data;
mod keyed;
mod ports;
mod state;

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, io, process};

use tokio::sync::{Mutex, mpsc};
use tonic::Status;

pub use keyed::{Keyed, Owner};
pub use ports::{Input, Output, Record};

use crate::messages::{Id, InstructionRequest, InstructionResponse, StartWorkerRequest};
use crate::rpc::{Connection, block_on, cause};
use crate::{Failure, delivery, options::say, pool, turn};

const FN_API: &str = "/org.apache.beam.model.fn_execution.v1";

/// The code behind each [`Job::par_do`](crate::Job::par_do).
pub trait Program: Send + Sync + 'static {
    /// Processes one bundle. It may be called from several threads at once.
    fn process(&self, payload: &[u8], work: &mut Work) -> Result<(), Failure>;
}

/// One ParDo's part in one bundle.
pub struct Work {
    /// The main input.
    pub input: Input,
    /// The outputs, in the order in which the job lists them.
    pub outputs: Vec<Output>,
    /// The state and the timers, if the input is pairs.
    pub keyed: Option<Keyed>,
    state: state::StateAccess,
}

impl Work {
    /// Fetches all values of a side input.
    pub fn side_input(&self, position: usize) -> Result<Vec<Vec<u8>>, Failure> {
        self.state.side_input(position)
    }
}

/// Works for whichever runners the pool names, until the driver has gone.
pub(crate) fn serve(folder: PathBuf, program: Arc<dyn Program>) -> ! {
    _ = io::stdout().write_all(pool::SERVING.as_bytes());
    _ = io::stderr().write_all(pool::SERVING.as_bytes());
    let [address, id] =
        [pool::ADDRESS, pool::PASSWORD].map(|name| env::var(name).unwrap_or_default());
    let _: Result<(), Status> = block_on(async {
        let pool = Connection::open(&address, None).await?;
        let mut requests = pool.listen(pool::JOIN, Id { id }).await?;
        while let Some(request) = requests.message().await? {
            tokio::spawn(Harness::connect(
                request,
                folder.clone(),
                Arc::clone(&program),
            ));
        }
        Ok(())
    });
    process::exit(0)
}

/// What Beam counts as one worker. A process may host several.
struct Harness {
    id: String,
    folder: PathBuf,
    program: Arc<dyn Program>,
    control: Connection,
    stages: Mutex<HashMap<String, Arc<bundle::Stage>>>,
    data_streams: Mutex<HashMap<String, Arc<data::DataStream>>>,
    state_streams: Mutex<HashMap<String, Arc<state::StateStream>>>,
}

impl Harness {
    async fn connect(request: StartWorkerRequest, folder: PathBuf, program: Arc<dyn Program>) {
        let address = request.control_endpoint.unwrap_or_default().url;
        let control = match Connection::open(&address, Some(&request.worker_id)).await {
            Ok(control) => control,
            Err(status) => {
                return say(&format!(
                    "A worker cannot reach the runner at {address}: {}",
                    cause(&status)
                ));
            }
        };
        let harness = Arc::new(Self {
            id: request.worker_id,
            folder,
            program,
            control,
            stages: Mutex::default(),
            data_streams: Mutex::default(),
            state_streams: Mutex::default(),
        });
        // A runner that goes away is the driver's to report, or the cluster's to replace.
        _ = harness.follow_instructions().await;
    }

    async fn follow_instructions(self: Arc<Self>) -> Result<(), Status> {
        let (responses, outgoing) = mpsc::channel(16);
        let method = format!("{FN_API}.BeamFnControl/Control");
        let mut requests = self.control.converse(&method, outgoing).await?;
        while let Some(request) = requests.message().await? {
            let (harness, responses) = (Arc::clone(&self), responses.clone());
            tokio::spawn(async move { responses.send(harness.respond(request).await).await });
        }
        Ok(())
    }

    /// This worker reports no progress and gives no work back, which the Fn API allows.
    async fn respond(self: Arc<Self>, request: InstructionRequest) -> InstructionResponse {
        let mut response = InstructionResponse {
            instruction_id: request.instruction_id,
            process_bundle_progress: request.process_bundle_progress,
            process_bundle_split: request.process_bundle_split,
            ..InstructionResponse::default()
        };
        if let Some(stage) = request.process_bundle {
            match bundle::process(&self, &response.instruction_id, stage).await {
                Ok(()) => response.process_bundle = Some(()),
                Err(Failure::SetUp(message)) => response.error = message,
                Err(Failure::Program(failure)) => {
                    // Runners wrap a message in their own, so the driver gets its own copy.
                    _ = delivery::save(&self.folder, turn::PROGRAM_FAILURE, &failure);
                    response.error = String::from_utf8_lossy(&failure).into_owned();
                }
            }
        } else if response
            .process_bundle_progress
            .or(response.process_bundle_split)
            .is_none()
        {
            response.error = "this worker does not know that instruction".to_owned();
        }
        response
    }
}

fn lost(status: Status) -> Failure {
    Failure::SetUp(format!("a worker lost its runner: {}", cause(&status)))
}

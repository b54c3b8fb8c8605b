//! Runs one bundle. Each transform of the stage gets a task, and channels connect them.

use std::collections::HashMap;
use std::sync::Arc;

use prost::Message;
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinSet;

use super::data::{Chunk, DataStream, as_elements, as_timers, share};
use super::state::StateAccess;
use super::{FN_API, Harness, Input, Keyed, Output, Work, lost};
use crate::coders::{Malformed, Wire};
use crate::job::{FLATTEN, MAIN_INPUT, PAR_DO};
use crate::messages::*;
use crate::{Failure, Layout, delivery};

/// A part of the pipeline that the runner has fused, by the transforms' ids.
pub struct Stage {
    transforms: Vec<(String, Kind, PTransform)>,
    state_address: String,
    timer_address: String,
}

enum Kind {
    /// Elements come from the runner at this address.
    Source(String),
    /// Elements go to the runner at this address.
    Sink(String),
    Flatten,
    ParDo(Arc<Task>),
}

impl Stage {
    fn read(descriptor: ProcessBundleDescriptor) -> Result<Self, Failure> {
        fn decode<M: Message + Default>(bytes: &[u8]) -> Result<M, Malformed> {
            M::decode(bytes).map_err(|_| Malformed)
        }
        let address = |payload: &[u8]| {
            decode(payload)
                .map(|port: RemoteGrpcPort| port.api_service_descriptor.unwrap_or_default().url)
        };
        let mut transforms = Vec::new();
        for (id, mut transform) in descriptor.transforms {
            let spec = transform.spec.take().unwrap_or_default();
            let kind = match spec.urn.as_str() {
                "beam:runner:source:v1" => Kind::Source(address(&spec.payload)?),
                "beam:runner:sink:v1" => Kind::Sink(address(&spec.payload)?),
                FLATTEN => Kind::Flatten,
                PAR_DO => {
                    let par_do: ParDoPayload = decode(&spec.payload)?;
                    transform.inputs.retain(|tag, _| tag == MAIN_INPUT);
                    Kind::ParDo(Arc::new(decode(&par_do.do_fn.unwrap_or_default().payload)?))
                }
                other => return Err(format!("a worker cannot run the transform {other}").into()),
            };
            transforms.push((id, kind, transform));
        }
        let url = |service: Option<ApiServiceDescriptor>| service.unwrap_or_default().url;
        Ok(Self {
            transforms,
            state_address: url(descriptor.state_api_service_descriptor),
            timer_address: url(descriptor.timer_api_service_descriptor),
        })
    }
}

impl Harness {
    async fn stage(&self, id: Id) -> Result<Arc<Stage>, Failure> {
        let mut stages = self.stages.lock().await;
        if !stages.contains_key(&id.id) {
            let method = format!("{FN_API}.BeamFnControl/GetProcessBundleDescriptor");
            let descriptor = self.control.ask(&method, id.clone()).await.map_err(lost)?;
            stages.insert(id.id.clone(), Arc::new(Stage::read(descriptor)?));
        }
        Ok(Arc::clone(&stages[&id.id]))
    }

    fn perform(&self, task: &Task, mut work: Work) -> Result<(), Failure> {
        if let Some(payload) = &task.program {
            self.program.process(payload, &mut work)?;
        }
        // The two tasks that this crate adds to a job.
        work.input.for_each(&mut |record| {
            if let Some(delivery) = task.delivery {
                let names = record.values.join(&b'\n');
                delivery::save(&self.folder, &delivery::list_name(delivery), &names)?;
            }
            for (number, piece) in task.pieces.iter().enumerate() {
                work.outputs[0].push(record.place, &number.to_bytes(), piece)?;
            }
            Ok(())
        })?;
        work.outputs.into_iter().try_for_each(Output::finish)
    }
}

pub(super) async fn process(
    harness: &Arc<Harness>,
    instruction: &str,
    stage: Id,
) -> Result<(), Failure> {
    let stage = harness.stage(stage).await?;
    let mut readers: HashMap<&String, Vec<mpsc::Sender<Chunk>>> = HashMap::new();
    let mut inboxes = Vec::new();
    for (_, _, transform) in &stage.transforms {
        let (sender, inbox) = mpsc::channel(2);
        for collection in transform.inputs.values() {
            readers.entry(collection).or_default().push(sender.clone());
        }
        inboxes.push(inbox);
    }

    let mut tasks = JoinSet::new();
    for ((id, kind, transform), mut inbox) in stage.transforms.iter().zip(inboxes) {
        let mut readers_of = |collection: Option<&String>| {
            collection
                .and_then(|id| readers.remove(id))
                .unwrap_or_default()
        };
        let place = (instruction.to_owned(), id.clone());
        match kind {
            Kind::Source(address) => {
                let readers = readers_of(transform.outputs.values().next());
                tasks.spawn(
                    DataStream::to(harness, address)
                        .await?
                        .receive(place, readers),
                );
            }
            Kind::Sink(address) => {
                tasks.spawn(DataStream::to(harness, address).await?.send(
                    place,
                    inbox,
                    as_elements,
                ));
            }
            Kind::Flatten => {
                let readers = readers_of(transform.outputs.values().next());
                tasks.spawn(async move {
                    while let Some(chunk) = inbox.recv().await {
                        share(&chunk, &readers).await;
                    }
                    Ok(())
                });
            }
            Kind::ParDo(task) => {
                let state = StateAccess {
                    harness: Arc::clone(harness),
                    address: stage.state_address.clone(),
                    place: place.clone(),
                };
                let mut keyed = None;
                if task.input.layout == Layout::Pair as i32 {
                    let stream = DataStream::to(harness, &stage.timer_address).await?;
                    // Timers are read after the elements, and must not block them meanwhile.
                    let (firing, fired) = mpsc::channel(Semaphore::MAX_PERMITS);
                    let (to_set, being_set) = mpsc::channel(16);
                    tasks.spawn(Arc::clone(&stream).receive(place.clone(), vec![firing]));
                    tasks.spawn(stream.send(place, being_set, as_timers));
                    keyed = Some(Keyed {
                        state: state.clone(),
                        port: task.input.clone(),
                        fired,
                        to_set,
                    });
                }
                let outputs = task.outputs.iter().enumerate().map(|(tag, port)| {
                    let readers = readers_of(transform.outputs.get(&tag.to_string()));
                    Output::new(port.clone(), readers, harness.folder.clone())
                });
                let work = Work {
                    input: Input::new(task.input.clone(), inbox),
                    outputs: outputs.collect(),
                    keyed,
                    state,
                };
                let (harness, task) = (Arc::clone(harness), Arc::clone(task));
                tasks.spawn_blocking(move || harness.perform(&task, work));
            }
        }
    }

    // One task's failure makes its neighbours fail too, and the program's own says most.
    let mut outcome = Ok(());
    while let Some(result) = tasks.join_next().await {
        match result.unwrap_or_else(|panic| Err(panic.to_string().into())) {
            Err(failure @ Failure::Program(_)) => return Err(failure),
            other => outcome = outcome.and(other),
        }
    }
    outcome
}

//! Decides what this process does when the program runs a pipeline.
//!
//! The process that the user started is the driver. It starts the same program again for each
//! job, as its workers. A worker builds the same pipelines on its way to that job. For earlier
//! jobs it takes the results that the driver recorded, and at its own job it stops and serves.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, process};

use crate::client::Client;
use crate::pool::{self, Pool};
use crate::rpc::block_on;
use crate::{Delivery, Engine, Failure, Job, Options, Program, delivery, launch, worker};

/// For a worker: the folder of its job. The results of earlier jobs are beside it.
pub(crate) const JOB_FOLDER: &str = "PIPELINE_WORKER_JOB";
/// The file in which a worker leaves the reason for a failed bundle.
pub(crate) const PROGRAM_FAILURE: &str = "failure";

/// This process's part in one run of a pipeline.
pub enum Turn {
    /// It submits the job.
    Drive(Driver),
    /// It is a worker for a later job, and this is what the driver recorded for this one.
    Replay(Result<Vec<u8>, Vec<u8>>),
}

impl Turn {
    /// `shape` describes the pipeline, and must be the same in every process. If this process is
    /// one of the job's workers, it runs `program` for the runner and never returns.
    pub fn take(shape: &str, program: Arc<dyn Program>) -> Self {
        let name = job_name(shape);
        let Some(folder) = env::var_os(JOB_FOLDER).map(PathBuf::from) else {
            return Self::Drive(Driver {
                name,
                connected: None,
            });
        };
        if folder.ends_with(&name) {
            worker::serve(folder, program);
        }
        let recorded = |ending| fs::read(folder.with_file_name(format!("{name}.{ending}")));
        match recorded("ok").map(Ok).or_else(|_| recorded("err").map(Err)) {
            Ok(result) => Self::Replay(result),
            Err(_) => process::exit(pool::OTHER_PIPELINE),
        }
    }
}

/// A name for this run that every process arrives at.
fn job_name(shape: &str) -> String {
    static RUNS: Mutex<BTreeMap<u64, u64>> = Mutex::new(BTreeMap::new());
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let hash = hasher.hash_one((std::thread::current().name(), shape));
    let mut runs = RUNS.lock().unwrap_or_else(PoisonError::into_inner);
    let count = runs.entry(hash).or_default();
    *count += 1;
    format!("job-{hash:x}-{count}")
}

/// Runs one job: [`connect`](Self::connect), [`run`](Self::run), then [`record`](Self::record).
pub struct Driver {
    name: String,
    connected: Option<Box<(Client, Pool)>>,
}

impl Driver {
    /// Reaches the runner, which may mean starting it, and starts the workers. When this returns,
    /// they have all done whatever the program does before it runs the pipeline.
    pub fn connect(&mut self, options: &Options) -> Result<Engine, Failure> {
        let folder = launch::scratch()?.join(&self.name);
        fs::create_dir(&folder)?;
        let address = launch::job_service(options)?;
        // The test harness names each thread after its test.
        let thread = std::thread::current();
        let test = thread.name().filter(|_| options.in_test);
        block_on(async {
            let client = Client::connect(&address, options.name()).await?;
            let engine = client.engine().await?;
            // Prism sends all bundles to one worker, several at a time.
            let workers = if engine == Engine::Prism {
                1
            } else {
                options.parallelism
            };
            self.connected = Some(Box::new((
                client,
                Pool::start(&folder, workers, test).await?,
            )));
            Ok(engine)
        })
    }

    /// Runs the job, and returns what it delivered.
    pub fn run(&mut self, job: Job, options: &Options) -> Result<Vec<Delivery>, Failure> {
        let (client, mut pool) = *self.connected.take().expect("`connect` comes first");
        let (folder, deliveries) = (launch::scratch()?.join(&self.name), job.deliveries);
        let options = &options.suited_to(&job);
        let started = Instant::now();
        let outcome = block_on(async {
            let id = client
                .submit(job.into_pipeline(&pool.payload()), options)
                .await?;
            options.progress(&format!("Running {} on {}.", id.id, options.name()));
            // Workers end when their runner does, and a job fails when its worker does. Either
            // can be noticed first, so each branch looks for the other's cause.
            tokio::select! {
                ending = client.follow(&id) => {
                    let Err(failure) = ending? else { return Ok(()) };
                    let loss = tokio::time::timeout(Duration::from_millis(500), pool.until_a_worker_dies());
                    Err(loss.await.unwrap_or(failure))
                }
                loss = pool.until_a_worker_dies() => {
                    client.check_it_answers(&id).await?;
                    client.cancel(&id).await;
                    Err(loss)
                }
            }
        });
        drop(pool);
        if let Err(message) = outcome {
            return Err(program_failure(&folder).unwrap_or(Failure::SetUp(message)));
        }
        options.progress(&format!(
            "The job took {:.1} s.",
            started.elapsed().as_secs_f64()
        ));
        let open = |delivery| Ok(Delivery::open(&folder, delivery)?);
        (0..deliveries).map(open).collect()
    }

    /// Keeps the run's result for the workers of later jobs, and removes the job's other files.
    pub fn record(self, result: Result<&[u8], &[u8]>) -> Result<(), Failure> {
        let scratch = launch::scratch()?;
        _ = fs::remove_dir_all(scratch.join(&self.name));
        let (ending, bytes) = result.map_or_else(|bytes| ("err", bytes), |bytes| ("ok", bytes));
        Ok(delivery::save(
            scratch,
            &format!("{}.{ending}", self.name),
            bytes,
        )?)
    }
}

fn program_failure(folder: &Path) -> Option<Failure> {
    fs::read(folder.join(PROGRAM_FAILURE))
        .ok()
        .map(Failure::Program)
}

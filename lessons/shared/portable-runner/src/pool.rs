//! The driver's worker processes, and the service through which a runner asks for them.
//!
//! The workers start before the job, so a program that cannot serve is found out first. Each
//! calls back and waits. The pool hands the runner's requests to them in turn, and a worker
//! ends when its call does, so none outlives the driver.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{env, fmt};

use tokio::sync::{Mutex, mpsc};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::body::Body;
use tonic::server::Grpc;
use tonic::transport::{Server, server::TcpIncoming};
use tonic::{Request, Response, Status};
use tonic_prost::ProstCodec;
use tower::service_fn;

use crate::messages::{ApiServiceDescriptor, ExternalPayload, Id, StartWorkerRequest};
use crate::turn::JOB_FOLDER;

/// For a worker: the pool's address and its password.
pub const ADDRESS: &str = "PIPELINE_WORKER_POOL";
pub const PASSWORD: &str = "PIPELINE_WORKER_PASSWORD";
pub const JOIN: &str = "/mini_pipeline.Pool/Join";
/// What a worker prints before this line, the driver has printed already.
pub const SERVING: &str = "\u{1e}the worker is serving\n";
/// The exit status of a worker that has built a pipeline that the driver did not.
pub const OTHER_PIPELINE: i32 = 86;

const FN_API: &str = "/org.apache.beam.model.fn_execution.v1.BeamFnExternalWorkerPool";
const SAME_PIPELINE: &str = "Each worker is this program, started again without standard input. \
    It must build the same pipelines each time, whatever the clock or a random number says.";

pub struct Pool {
    address: String,
    desk: Arc<Desk>,
    server: tokio::task::AbortHandle,
    workers: Vec<Worker>,
}

impl Pool {
    /// Returns when all workers are ready. Those of a `test` run only that test.
    pub async fn start(folder: &Path, count: usize, test: Option<&str>) -> Result<Self, String> {
        let fault = |error: io::Error| format!("cannot start a worker: {error}");
        let incoming = TcpIncoming::bind(([127, 0, 0, 1], 0).into()).map_err(fault)?;
        let address = incoming.local_addr().map_err(fault)?.to_string();
        let desk = Arc::new(Desk {
            password: format!("{:x}", RandomState::new().hash_one(())),
            waiting: Mutex::default(),
        });
        let shared = Arc::clone(&desk);
        let service = service_fn(move |request| Arc::clone(&shared).answer(request));
        let serving =
            Server::builder().serve_with_incoming(service, incoming.with_nodelay(Some(true)));
        let server = tokio::spawn(serving).abort_handle();
        let mut pool = Self {
            address,
            desk,
            server,
            workers: Vec::new(),
        };

        let mut command = Command::new(env::current_exe().map_err(fault)?);
        match test {
            Some(test) => command
                .args([test, "--exact", "--include-ignored"])
                .env("TMPDIR", folder),
            None => command.args(env::args_os().skip(1)),
        };
        command
            .env(JOB_FOLDER, folder)
            .env(ADDRESS, &pool.address)
            .env(PASSWORD, &pool.desk.password);
        for _ in 0..count {
            pool.workers
                .push(Worker::spawn(&mut command).map_err(fault)?);
        }
        while pool.desk.waiting.lock().await.len() < count {
            if let Some(end) = pool.first_end() {
                return Err(format!(
                    "a worker did not reach the pipeline: {end}\n{SAME_PIPELINE}"
                ));
            }
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        Ok(pool)
    }

    /// How the runner finds this pool.
    pub fn payload(&self) -> ExternalPayload {
        ExternalPayload {
            endpoint: Some(ApiServiceDescriptor {
                url: self.address.clone(),
            }),
            params: BTreeMap::from([(PASSWORD.to_owned(), self.desk.password.clone())]),
        }
    }

    pub async fn until_a_worker_dies(&mut self) -> String {
        loop {
            if let Some(end) = self.first_end() {
                return format!("a worker died in the middle of the job: {end}");
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    fn first_end(&mut self) -> Option<End> {
        self.workers.iter_mut().find_map(Worker::end)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.server.abort();
        for worker in &mut self.workers {
            _ = worker.process.kill();
            _ = worker.process.wait();
            worker.finish_output();
        }
    }
}

type Assignments = mpsc::UnboundedSender<Result<StartWorkerRequest, Status>>;

/// The pool's gRPC service.
struct Desk {
    /// Other users of this machine can reach the port, and must not get a worker.
    password: String,
    waiting: Mutex<Vec<Assignments>>,
}

impl Desk {
    async fn answer(
        self: Arc<Self>,
        call: http::Request<Body>,
    ) -> Result<http::Response<Body>, Infallible> {
        let path = call.uri().path().to_owned();
        Ok(match path.strip_prefix(FN_API) {
            Some("/StartWorker") => {
                let method = service_fn(|request| Arc::clone(&self).start_worker(request));
                Grpc::new(ProstCodec::default()).unary(method, call).await
            }
            // The runner closes the worker's streams, and the process may have other work.
            Some("/StopWorker") => {
                let method = service_fn(|_: Request<()>| async { Ok(Response::new(())) });
                Grpc::new(ProstCodec::default()).unary(method, call).await
            }
            None if path == JOIN => {
                let method = service_fn(|request| Arc::clone(&self).join(request));
                Grpc::new(ProstCodec::default())
                    .server_streaming(method, call)
                    .await
            }
            _ => Status::unimplemented(path).into_http(),
        })
    }

    async fn start_worker(
        self: Arc<Self>,
        request: Request<StartWorkerRequest>,
    ) -> Result<Response<()>, Status> {
        let request = request.into_inner();
        self.admit(request.params.get(PASSWORD))?;
        let mut waiting = self.waiting.lock().await;
        match waiting.first().map(|worker| worker.send(Ok(request))) {
            Some(Ok(())) => waiting.rotate_left(1),
            _ => return Err(Status::unavailable("the worker has ended")),
        }
        Ok(Response::new(()))
    }

    async fn join(
        self: Arc<Self>,
        request: Request<Id>,
    ) -> Result<Response<UnboundedReceiverStream<Result<StartWorkerRequest, Status>>>, Status> {
        self.admit(Some(&request.get_ref().id))?;
        let (sender, receiver) = mpsc::unbounded_channel();
        self.waiting.lock().await.push(sender);
        Ok(Response::new(receiver.into()))
    }

    fn admit(&self, password: Option<&String>) -> Result<(), Status> {
        match password == Some(&self.password) {
            true => Ok(()),
            false => Err(Status::permission_denied("this pool serves another job")),
        }
    }
}

struct Worker {
    process: Child,
    /// The threads that pass on its standard output and error.
    relays: Vec<JoinHandle<Vec<u8>>>,
}

impl Worker {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut process = command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let out = process.stdout.take().map(|out| relay(out, io::stdout()));
        let error = process
            .stderr
            .take()
            .map(|error| relay(error, io::stderr()));
        Ok(Self {
            process,
            relays: out.into_iter().chain(error).collect(),
        })
    }

    fn end(&mut self) -> Option<End> {
        let status = self.process.try_wait().ok()??;
        Some(End {
            status,
            last_words: self.finish_output(),
        })
    }

    /// Waits until all of its output is passed on. Returns the last line that was held back.
    fn finish_output(&mut self) -> String {
        let held_back = self.relays.drain(..).filter_map(|relay| relay.join().ok());
        let last = held_back.fold(
            Vec::new(),
            |last, line| if line.is_empty() { last } else { line },
        );
        String::from_utf8_lossy(&last).trim().to_owned()
    }
}

/// Copies whole lines, from [`SERVING`] on. If that never comes, returns the last line.
fn relay(
    from: impl Read + Send + 'static,
    mut to: impl Write + Send + 'static,
) -> JoinHandle<Vec<u8>> {
    thread::spawn(move || {
        let (mut from, mut line) = (BufReader::new(from), Vec::new());
        let mut held_back = Some(Vec::new());
        while from
            .read_until(b'\n', &mut line)
            .is_ok_and(|length| length > 0)
        {
            match &mut held_back {
                None => _ = to.write_all(&line),
                Some(_) if line.ends_with(SERVING.as_bytes()) => held_back = None,
                Some(_) if line.trim_ascii().is_empty() => {}
                Some(last) => last.clone_from(&line),
            }
            line.clear();
        }
        held_back.unwrap_or_default()
    })
}

struct End {
    status: std::process::ExitStatus,
    last_words: String,
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.status.code(), self.last_words.as_str()) {
            (Some(OTHER_PIPELINE), _) => f.write_str("it built a different one"),
            (_, "") => write!(f, "it ended with {}", self.status),
            (_, words) => write!(f, "it ended with {}, after printing {words:?}", self.status),
        }
    }
}

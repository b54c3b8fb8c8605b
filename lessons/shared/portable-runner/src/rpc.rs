//! Calls to gRPC methods by name.

use std::sync::LazyLock;
use std::time::Duration;

use http::uri::PathAndQuery;
use prost::Message;
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::client::Grpc;
use tonic::transport::{Channel, Endpoint};
use tonic::{Request, Status, Streaming};
use tonic_prost::ProstCodec;

/// One thread moves all messages. The pipeline's own code runs on other threads.
pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder
        .worker_threads(1)
        .enable_all()
        .build()
        .expect("a thread can be started")
});

/// Waits on a thread of its own, because the caller's may belong to another async runtime.
pub fn block_on<T: Send>(future: impl Future<Output = T> + Send) -> T {
    let outcome = std::thread::scope(|scope| scope.spawn(|| RUNTIME.block_on(future)).join());
    outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Connection {
    grpc: Grpc<Channel>,
    /// A runner tells its workers' streams apart by this.
    worker_id: Option<String>,
}

impl Connection {
    pub async fn open(address: &str, worker_id: Option<&str>) -> Result<Self, Status> {
        let connect = async {
            let endpoint = Endpoint::from_shared(format!("http://{address}"))?;
            endpoint.connect_timeout(CONNECT_TIMEOUT).connect().await
        };
        let channel = connect
            .await
            .map_err(|error| Status::from_error(error.into()))?;
        Ok(Self {
            grpc: Grpc::new(channel).max_decoding_message_size(usize::MAX),
            worker_id: worker_id.map(str::to_owned),
        })
    }

    /// Calls a method with one request and one response.
    pub async fn ask<R: Message + Default + 'static>(
        &self,
        method: &str,
        request: impl Message + 'static,
    ) -> Result<R, Status> {
        let response = self.listen(method, request).await?.message().await?;
        response.ok_or_else(|| Status::internal("it sent no response"))
    }

    /// Calls a method with one request and a stream of responses.
    pub async fn listen<R: Message + Default + 'static>(
        &self,
        method: &str,
        request: impl Message + 'static,
    ) -> Result<Streaming<R>, Status> {
        let (sender, requests) = mpsc::channel(1);
        _ = sender.send(request).await;
        drop(sender);
        self.converse(method, requests).await
    }

    /// Calls a method with a stream each way. It returns only once the server has something to say.
    pub async fn converse<R: Message + Default + 'static>(
        &self,
        method: &str,
        requests: mpsc::Receiver<impl Message + 'static>,
    ) -> Result<Streaming<R>, Status> {
        let mut request = Request::new(ReceiverStream::new(requests));
        if let Some(id) = self.worker_id.as_ref().and_then(|id| id.parse().ok()) {
            request.metadata_mut().insert("worker_id", id);
        }
        let path = PathAndQuery::try_from(method).expect("a method's name is a path");
        let mut grpc = self.grpc.clone();
        grpc.ready()
            .await
            .map_err(|error| Status::from_error(error.into()))?;
        Ok(grpc
            .streaming(request, path, ProstCodec::default())
            .await?
            .into_inner())
    }
}

/// The innermost cause, such as "Connection refused", which says more than "transport error".
pub fn cause(status: &Status) -> String {
    let causes = std::iter::successors(std::error::Error::source(status), |cause| cause.source());
    causes
        .last()
        .map_or_else(|| status.message().to_owned(), ToString::to_string)
}

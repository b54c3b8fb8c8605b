//! Submits a job through Beam's Job API, and follows it to its end.

use std::time::Duration;

use prost::Message;
use tokio::time::{sleep, timeout};

use crate::Options;
use crate::messages::*;
use crate::rpc::{Connection, cause};

const SERVICE: &str = "/org.apache.beam.model.job_management.v1.JobService";
/// A job service that has not answered for this long counts as dead.
pub(crate) const PATIENCE: Duration = Duration::from_secs(20);

const DONE: i32 = 3;
const FAILED: i32 = 4;
const CANCELLED: i32 = 5;
const ERROR_MESSAGE: i32 = 5;

/// The kind of runner behind a job service.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs)]
pub enum Engine {
    Prism,
    Flink,
    Other,
}

pub(crate) struct Client {
    connection: Connection,
    name: String,
}

impl Client {
    pub async fn connect(address: &str, name: String) -> Result<Self, String> {
        match Connection::open(address, None).await {
            Ok(connection) => Ok(Self { connection, name }),
            Err(status) => Err(format!(
                "cannot reach {name}: {}; check that it is running, and its address",
                cause(&status)
            )),
        }
    }

    /// No method names the runner, but the options that it offers give it away.
    pub async fn engine(&self) -> Result<Engine, String> {
        let offered: DescribePipelineOptionsResponse =
            self.ask("DescribePipelineOptions", ()).await?;
        Ok(match offered.options {
            options if options.is_empty() => Engine::Prism,
            options if options.iter().any(|it| it.name == "flink_master") => Engine::Flink,
            _ => Engine::Other,
        })
    }

    /// There are no artifacts to stage: the workers are already running.
    pub async fn submit(&self, pipeline: Pipeline, options: &Options) -> Result<Id, String> {
        let request = PrepareJobRequest {
            pipeline: Some(pipeline),
            pipeline_options: Some(options.to_message()),
            job_name: options
                .get("job_name")
                .unwrap_or("mini-pipeline")
                .to_owned(),
        };
        let prepared: Id = self.ask("Prepare", request).await?;
        self.ask("Run", prepared).await
    }

    /// Waits for the job's end. The outer `Err` means that the runner was lost, and the inner one
    /// that the job did not succeed.
    pub async fn follow(&self, job: &Id) -> Result<Result<(), String>, String> {
        let mut errors = Vec::new();
        let state = tokio::select! {
            state = self.read_messages(job, &mut errors) => state?,
            error = self.until_silent(job) => return Err(error),
        };
        let name = &self.name;
        Ok(match state {
            DONE => Ok(()),
            CANCELLED => Err(format!("the job was cancelled on {name}")),
            _ => Err(format!("the job failed on {name}: {}", errors.join("\n"))),
        })
    }

    pub async fn cancel(&self, job: &Id) {
        _ = timeout(
            Duration::from_secs(2),
            self.ask::<()>("Cancel", job.clone()),
        )
        .await;
    }

    async fn read_messages(&self, job: &Id, errors: &mut Vec<String>) -> Result<i32, String> {
        let method = format!("{SERVICE}/GetMessageStream");
        let lost = |status| self.lost(&status);
        let mut stream = self
            .connection
            .listen(&method, job.clone())
            .await
            .map_err(lost)?;
        while let Some(response) = stream.message().await.map_err(lost)? {
            let JobMessagesResponse {
                message_response,
                state_response,
            } = response;
            let error = message_response.filter(|it| it.importance == ERROR_MESSAGE);
            errors.extend(error.map(|it| it.message_text));
            // After FAILED, the reason may still be on its way.
            if let Some(JobStateEvent {
                state: state @ (DONE | CANCELLED),
            }) = state_response
            {
                return Ok(state);
            }
        }
        loop {
            match self.ask("GetState", job.clone()).await? {
                JobStateEvent {
                    state: state @ (DONE | FAILED | CANCELLED),
                } => return Ok(state),
                _ => sleep(Duration::from_millis(50)).await,
            }
        }
    }

    pub async fn check_it_answers(&self, job: &Id) -> Result<(), String> {
        self.ask::<JobStateEvent>("GetState", job.clone())
            .await
            .map(drop)
    }

    /// A frozen or unplugged runner does not close the stream of messages, so keep asking.
    async fn until_silent(&self, job: &Id) -> String {
        loop {
            sleep(Duration::from_secs(1)).await;
            if let Err(error) = self.check_it_answers(job).await {
                return error;
            }
        }
    }

    async fn ask<R: Message + Default + 'static>(
        &self,
        method: &str,
        request: impl Message + 'static,
    ) -> Result<R, String> {
        let method = format!("{SERVICE}/{method}");
        match timeout(PATIENCE, self.connection.ask(&method, request)).await {
            Ok(response) => response.map_err(|status| self.lost(&status)),
            Err(_) => Err(format!(
                "{} has not answered for {} seconds; check that it is a running Beam job service",
                self.name,
                PATIENCE.as_secs()
            )),
        }
    }

    fn lost(&self, status: &tonic::Status) -> String {
        let (name, cause) = (&self.name, cause(status));
        match std::error::Error::source(status) {
            None => format!("{name} refused: {cause}"),
            Some(_) => format!(
                "lost the connection to {name}: {cause}; check that it is a running Beam job \
                service, and try again"
            ),
        }
    }
}

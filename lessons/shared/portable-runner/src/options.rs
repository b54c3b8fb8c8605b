//! Which runner to use, and Beam's pipeline options for it.

use std::collections::BTreeMap;

use prost_types::{Struct, Value};

use crate::Job;

/// Where a job runs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Runner {
    Prism,
    Flink,
    /// A job service that is already running.
    At(String),
}

/// Beam's pipeline options, for a runner other than the local one.
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) runner: Runner,
    /// How many worker processes to start.
    pub(crate) parallelism: usize,
    values: BTreeMap<String, String>,
    /// Whether the job belongs to a `#[test]`. Its workers then run only that test.
    pub in_test: bool,
}

const MOST_WORKERS: usize = 256;

impl Options {
    /// Reads options of the form `--name=value`, of which the last one counts, and skips other
    /// words. Returns `None` if they choose the local runner.
    ///
    /// ```
    /// # use portable_runner::Options;
    /// assert!(Options::parse(["--runner=FlinkRunner", "--parallelism=4"]).unwrap().is_some());
    /// assert!(Options::parse(["--runner=local"]).unwrap().is_none());
    /// assert!(Options::parse(["--runner=spark"]).is_err());
    /// ```
    pub fn parse(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Option<Self>, String> {
        let mut values = BTreeMap::new();
        let mut words = words
            .into_iter()
            .map(|word| word.as_ref().to_owned())
            .peekable();
        while let Some(word) = words.next() {
            let Some(option) = word.strip_prefix("--") else {
                continue;
            };
            let (name, value) = match option.split_once('=') {
                Some((name, value)) => (name, Some(value.to_owned())),
                None => (option, words.next_if(|next| !next.starts_with("--"))),
            };
            values.insert(name.to_owned(), value.unwrap_or_else(|| "true".to_owned()));
        }
        let (name, endpoint) = (values.remove("runner"), values.remove("job_endpoint"));
        let runner = match (name.as_deref().map(str::to_lowercase).as_deref(), endpoint) {
            (Some("local" | "directrunner"), _) | (None, None) => return Ok(None),
            (_, Some(address)) if is_address(&address) => Runner::At(address),
            (Some("portablerunner"), _) | (_, Some(_)) => {
                return Err("give the job service's address as --job_endpoint=HOST:PORT".to_owned());
            }
            (Some("prism" | "prismrunner"), None) => Runner::Prism,
            (Some("flink" | "flinkrunner"), None) => Runner::Flink,
            (Some(address), None) if is_address(address) => Runner::At(address.to_owned()),
            (Some(other), None) => {
                return Err(format!(
                    "there is no runner {other:?}; choose local, prism, flink, or the HOST:PORT \
                    of a running job service"
                ));
            }
        };
        let parallelism = match values.get("parallelism").map_or(Ok(2), |text| text.parse()) {
            Ok(workers @ 1..=MOST_WORKERS) => workers,
            _ => {
                return Err(format!(
                    "--parallelism needs a number from 1 to {MOST_WORKERS}"
                ));
            }
        };
        for name in ["parallelism", "sdk_worker_parallelism"] {
            values
                .entry(name.to_owned())
                .or_insert_with(|| parallelism.to_string());
        }
        Ok(Some(Self {
            runner,
            parallelism,
            values,
            in_test: false,
        }))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    /// With what Flink needs to get this job right. Prism ignores these.
    pub(crate) fn suited_to(&self, job: &Job) -> Self {
        let mut options = self.clone();
        let mut set = |name: &str, value: &str| options.values.insert(name.into(), value.into());
        // It keeps the order of a script only if it takes one element at a time.
        if job.has_test_stream {
            set("parallelism", "1");
            set("max_bundle_size", "1");
        }
        // In batch mode it ignores the size of a bundle, and can leave sessions that overlap.
        if job.has_test_stream || job.merges_windows {
            set("streaming", "true");
        }
        options
    }

    /// What messages call the runner.
    pub(crate) fn name(&self) -> String {
        match &self.runner {
            Runner::Prism => "Prism".to_owned(),
            Runner::Flink => "Flink".to_owned(),
            Runner::At(address) => format!("the job service at {address}"),
        }
    }

    /// Tells the user how things are going. Tests say only what takes long.
    pub(crate) fn progress(&self, message: &str) {
        if !self.in_test {
            say(message);
        }
    }

    pub(crate) fn to_message(&self) -> Struct {
        let field = |(name, value): (&String, &String)| {
            (format!("beam:option:{name}:v1"), Value::from(value.clone()))
        };
        Struct {
            fields: self.values.iter().map(field).collect(),
        }
    }
}

/// Not `eprintln!`, which a test would capture, and which panics if nobody reads.
pub(crate) fn say(message: &str) {
    use std::io::Write;
    _ = writeln!(std::io::stderr(), "{message}");
}

fn is_address(text: &str) -> bool {
    let authority = text.parse::<http::uri::Authority>();
    authority.is_ok_and(|it| !it.host().is_empty() && it.port().is_some())
}

//! Runs a pipeline on a runner of Apache Beam, such as Prism or Flink.
//!
//! This crate knows Beam's protocols and sees elements only as bytes. `mini-pipeline` uses it when
//! its feature `portable` is on. `docs/runners.md` is the manual.
//!
//! # Reading the source
//!
//! 1. `job.rs` describes a [`Job`] in Beam's terms, with the structs in `messages.rs`.
//! 2. `turn.rs` decides whether this process drives the job or works for it. Closures cannot be
//!    sent, so a worker is the same program, started again.
//! 3. The driver starts the workers (`pool.rs`) and perhaps the runner (`launch/`), and follows
//!    the job through the Job API (`client.rs`).
//! 4. A worker takes bundles from the runner through the Fn API (`worker/`).
//! 5. `coders/` turns values into bytes.
//!
//! This crate is independent of the Apache Software Foundation.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod client;
pub mod coders;
mod delivery;
mod failure;
mod job;
mod launch;
mod messages;
mod options;
mod pool;
mod rpc;
mod trigger;
mod turn;
mod windowing;
mod worker;

pub use client::Engine;
pub use delivery::Delivery;
pub use failure::Failure;
pub use job::{Collection, Event, Job, Layout};
pub use options::Options;
pub use trigger::Trigger;
pub use turn::{Driver, Turn};
pub use windowing::{END_OF_GLOBAL_WINDOW, Place, Windowing, Windows};
pub use worker::{Input, Keyed, Output, Owner, Program, Record, Work};

//! Drives the real binary, mostly on a tiny course that has nothing to do with pipelines.
//!
//! Plain `cargo test` runs the first group, so that the self-test stays short. The feature
//! `all-tests` adds the rest.

// Some helpers serve only the rest.
#![cfg_attr(not(feature = "all-tests"), allow(dead_code))]

mod book;
mod course_file;
mod export;
mod fixture;
mod layers;
mod learner_loop;
mod precompiled;
mod progress;
mod reading;
mod real_course;
mod reset;
mod screens;
mod setup;
mod solutions;
mod stored;
mod verdicts;
#[cfg(unix)]
mod watch_screen;
mod watch_stream;
#[cfg(unix)]
mod watch_terminal;
mod workspace;

#[cfg(feature = "all-tests")]
mod class_reports;
#[cfg(feature = "all-tests")]
mod formats;
#[cfg(feature = "all-tests")]
mod limits;
#[cfg(feature = "all-tests")]
mod new;
#[cfg(feature = "all-tests")]
mod runners;
#[cfg(feature = "all-tests")]
mod shipping;
#[cfg(feature = "all-tests")]
mod tidy;
#[cfg(feature = "all-tests")]
mod update;
#[cfg(feature = "all-tests")]
mod verify;

#[cfg(all(feature = "all-tests", target_os = "linux", target_arch = "x86_64"))]
mod autograder;
#[cfg(all(feature = "all-tests", target_os = "linux", target_arch = "x86_64"))]
mod class;
#[cfg(all(feature = "all-tests", target_os = "linux", target_arch = "x86_64"))]
mod downloads;
#[cfg(all(feature = "all-tests", target_os = "linux", target_arch = "x86_64"))]
mod marks;
#[cfg(all(feature = "all-tests", target_os = "linux", target_arch = "x86_64"))]
mod old_kernel;
#[cfg(all(feature = "all-tests", target_os = "linux", target_arch = "x86_64"))]
mod platforms;
#[cfg(all(feature = "all-tests", target_os = "linux", target_arch = "x86_64"))]
mod sandbox;

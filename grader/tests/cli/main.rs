//! Drives the real binary, mostly on a tiny course that has nothing to do with pipelines.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod autograder;
mod book;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod class;
mod class_reports;
mod course_file;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod downloads;
mod export;
mod fixture;
mod formats;
mod layers;
mod learner_loop;
mod limits;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod marks;
mod new;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod old_kernel;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod platforms;
mod precompiled;
mod progress;
mod reading;
mod real_course;
mod reset;
mod runners;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod sandbox;
mod screens;
mod setup;
mod shipping;
mod solutions;
mod stored;
mod tidy;
mod update;
mod verdicts;
mod verify;
#[cfg(unix)]
mod watch_screen;
mod watch_stream;
#[cfg(unix)]
mod watch_terminal;
mod workspace;

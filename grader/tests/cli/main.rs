//! Drives the real binary, mostly on a tiny course that has nothing to do with pipelines.

mod course_file;
mod fixture;
mod limits;
mod progress;
mod real_course;
mod screens;
mod setup;
mod solutions;
mod verdicts;
mod verify;

//! Writing a course, proving it, handing it out and marking a class.

pub mod autograder;
pub mod book;
pub mod class;
pub mod export;
pub mod new;
mod packed;
mod sandbox;
pub mod secret_seed;
pub mod tidy;
pub mod verify;

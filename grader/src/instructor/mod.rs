//! Writing a course, proving it, handing it out and marking a class.

pub mod autograder;
pub mod book;
pub mod class;
pub mod new;
pub mod packed;
mod sandbox;
pub mod verify;

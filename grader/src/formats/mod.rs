//! Results for other programs to read.

pub mod class;
pub mod gradescope;
pub mod json;
pub mod junit;
mod markup;
pub mod zip;

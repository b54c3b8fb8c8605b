//! Text files, for [`TextIO`](crate::TextIO). Nothing here knows about pipelines or runners.

mod draft;
mod lines;
mod paths;

pub(crate) use draft::{Draft, add_lines};
pub(crate) use lines::{BLOCK, Piece};
pub(crate) use paths::{Shards, identity, matching};

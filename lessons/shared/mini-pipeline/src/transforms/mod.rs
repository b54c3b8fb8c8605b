//! The transforms, one in each file. The named aggregations are in `combiners/`.

mod combine;
mod create;
mod filter;
mod finish;
mod flat_map;
mod log;
mod map;

pub use combine::{Combine, CombineGlobally, CombinePerKey};
pub use create::Create;
pub use filter::Filter;
pub use finish::{AsIs, Finish, OrDefault, OrFail, OrNothing};
pub use flat_map::FlatMap;
pub use log::Log;
pub use map::Map;

//! The transforms, one in each file. The named aggregations are in `combiners/`.

mod co_group_by_key;
mod combine;
mod create;
mod filter;
mod finish;
mod flat_map;
mod group_by_key;
mod log;
mod map;
mod par_do;
mod reify;
mod test_stream;
mod view;
mod window_into;
mod with_keys;
mod with_timestamps;

pub use co_group_by_key::CoGroupByKey;
pub use combine::{Combine, CombineGlobally, CombinePerKey};
pub use create::Create;
pub use filter::Filter;
pub use finish::{AsIs, Finish, OrDefault, OrFail, OrNothing};
pub use flat_map::FlatMap;
pub use group_by_key::GroupByKey;
pub use log::Log;
pub use map::Map;
pub use par_do::{DoFn, ParDo};
pub use reify::{Reify, Windowed};
pub use test_stream::TestStream;
pub use view::{AsSingletonView, Beside, View};
pub use window_into::WindowInto;
pub use with_keys::WithKeys;
pub use with_timestamps::WithTimestamps;

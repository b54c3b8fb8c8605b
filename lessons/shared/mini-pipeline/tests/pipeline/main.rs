//! mini-pipeline as its users see it. One target, because each further one is linked on its own.

mod coders;
mod combiners;
mod composite_triggers;
mod deferral;
mod edge_cases;
mod errors;
mod examples;
mod grouping;
mod latest;
mod log;
mod lost_data;
mod misuse;
mod numbers;
mod options;
mod pictures;
mod program;
mod scale;
mod schedules;
mod scratch;
mod shapes;
mod streams;
mod support;
mod text;
mod triggers;
mod windows;

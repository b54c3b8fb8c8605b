use mini_pipeline::prelude::*;

/// A function that claims to turn `(station, reading)` pairs into each station's mean.
pub type Transform = fn(PCollection<(&'static str, i32)>) -> PCollection<(&'static str, f64)>;

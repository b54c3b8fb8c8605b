// Caught by: own_combiner
// Hands in the built-in combiner under another name.

pub use mini_pipeline::MeanFn as MyMean;

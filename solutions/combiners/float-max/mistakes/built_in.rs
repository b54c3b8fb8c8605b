// Caught by: failed_reading
// The built-in combiner has another rule: it lets NaN win.

pub use mini_pipeline::MaxFn as FloatMax;

/// A station, and its temperature in degrees.
pub type Reading = (&'static str, i32);

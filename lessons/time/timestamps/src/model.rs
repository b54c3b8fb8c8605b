/// A reading as it reaches the office, perhaps long after it was taken.
#[derive(Clone, Copy, Debug)]
pub struct Message {
    pub station: &'static str,
    pub celsius: i32,
    /// When it reached the office, in seconds since time zero.
    pub arrived_seconds: i64,
    /// How old the reading was by then, in milliseconds.
    pub age_millis: i64,
}

impl Message {
    pub fn new(station: &'static str, celsius: i32, arrived_seconds: i64, age_millis: i64) -> Self {
        Self {
            station,
            celsius,
            arrived_seconds,
            age_millis,
        }
    }
}

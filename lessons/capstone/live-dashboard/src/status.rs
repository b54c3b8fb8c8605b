use mini_pipeline::Timestamp;

/// Whether a station's rows can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "it is for the answer to make")]
pub enum Status {
    Online,
    /// With the timestamp of its newest reading.
    SilentSince(Timestamp),
}

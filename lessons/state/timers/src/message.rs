/// What the relay says about a station.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "it is for the answer to make")]
pub enum Message {
    /// The degrees of one to three readings, in the order of their arrival.
    Batch(Vec<i32>),
    /// A minute has gone by since the station's newest reading.
    Silent,
}

/// The limits of one road, in °C.
#[derive(Clone, Debug)]
pub struct Alarm {
    /// Salt the road at this temperature or below.
    pub salt_at: i32,
    /// Close the road at this temperature or below.
    pub close_at: i32,
}

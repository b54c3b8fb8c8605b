/// What a run's metrics say about its input.
#[derive(Clone, Copy, Debug)]
pub struct Health {
    /// The fraction of all readings that were dropped, if there were any readings.
    pub dropped_share: Option<f64>,
    /// The mean of the readings that were kept, if any were.
    pub mean_degrees: Option<f64>,
}

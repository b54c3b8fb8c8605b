use mini_pipeline::Timestamp;

/// A station's name. `&'static str` is the type of text in quotes, such as `"hut"`.
pub type Station = &'static str;

/// A region's name, such as `"north"`.
pub type Region = &'static str;

/// One line of the report.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The first moment of the window.
    pub start: Timestamp,
    pub region: Region,
    /// The mean of the region's readings in that window, in °C.
    pub mean: f64,
}

// Lets a `Row` cross between the workers of a real Beam runner.
mini_pipeline::coder!(Row {
    start,
    region,
    mean
});

use mini_pipeline::Timestamp;

/// A station's name. `&'static str` is the type of text in quotes, such as `"hut"`.
pub type Station = &'static str;

/// A station and its reading in whole °C, or `None` if the sensor failed.
pub type Message = (Station, Option<i32>);

/// A temperature, and when it was taken.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub celsius: i32,
    pub time: Timestamp,
}

// Lets a `Reading` cross between the workers of a real Beam runner.
mini_pipeline::coder!(Reading { celsius, time });

/// A station's name. `&'static str` is the type of text in quotes, such as `"hut"`.
pub type Station = &'static str;

/// A station and its reading in whole °C, or `None` if the sensor failed.
pub type Message = (Station, Option<i32>);

/// A station's name. `&'static str` is the type of text in quotes, such as `"hut"`.
pub type Station = &'static str;

/// A station and an hour of the day, from 0 to 23.
pub type Slot = (Station, u8);

/// A station, an hour of the day, and the temperature in °C.
pub type Message = (Station, u8, f64);

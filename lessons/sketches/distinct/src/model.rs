/// A station's name. `&'static str` is the type of text in quotes, such as `"hut"`.
pub type Station = &'static str;

/// A number that says what is broken.
pub type Code = u32;

/// One line of the log: a station, and the code that it sent.
pub type Fault = (Station, Code);

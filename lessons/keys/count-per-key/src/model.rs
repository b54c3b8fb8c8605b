/// A station's name. `&'static str` is the type of text in quotes, such as `"hut"`.
pub type Station = &'static str;

/// A reading, or `None` if the sensor was off, and the number of hours that it lasted.
pub type Spell = (Option<i32>, usize);

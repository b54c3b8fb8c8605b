// Caught by: extremes
// The distance from the limit may not fit in an i32.

use mini_pipeline::prelude::*;

use crate::model::Alarm;

impl DoFn<i32> for Alarm {
    type Output = (&'static str, i32);

    fn process_element(&self, reading: i32, out: &mut Emitter<Self::Output>) {
        if self.salt_at - reading >= 0 {
            out.emit(("salt", reading));
        }
        if self.close_at - reading >= 0 {
            out.emit(("close", reading));
        }
    }
}

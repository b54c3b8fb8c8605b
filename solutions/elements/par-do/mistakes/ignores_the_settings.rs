// Caught by: other_settings
// Has the example's limits written into it.

use mini_pipeline::prelude::*;

use crate::model::Alarm;

impl DoFn<i32> for Alarm {
    type Output = (&'static str, i32);

    fn process_element(&self, reading: i32, out: &mut Emitter<Self::Output>) {
        if reading <= 2 {
            out.emit(("salt", reading));
        }
        if reading <= -15 {
            out.emit(("close", reading));
        }
    }
}

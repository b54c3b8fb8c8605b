// Caught by: closes_before_salting
// Assumes that a road is always salted before it is closed.

use mini_pipeline::prelude::*;

use crate::model::Alarm;

impl DoFn<i32> for Alarm {
    type Output = (&'static str, i32);

    fn process_element(&self, reading: i32, out: &mut Emitter<Self::Output>) {
        if reading <= self.salt_at {
            out.emit(("salt", reading));
            if reading <= self.close_at {
                out.emit(("close", reading));
            }
        }
    }
}

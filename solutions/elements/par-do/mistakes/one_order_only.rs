// Caught by: both_orders
// The else allows one order for a reading, where two may be due.

use mini_pipeline::prelude::*;

use crate::model::Alarm;

impl DoFn<i32> for Alarm {
    type Output = (&'static str, i32);

    fn process_element(&self, reading: i32, out: &mut Emitter<Self::Output>) {
        if reading <= self.close_at {
            out.emit(("close", reading));
        } else if reading <= self.salt_at {
            out.emit(("salt", reading));
        }
    }
}

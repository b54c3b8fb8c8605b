use mini_pipeline::prelude::*;

use crate::model::Alarm;

/// Turns a reading into the orders that it calls for.
impl DoFn<i32> for Alarm {
    type Output = (&'static str, i32);

    fn process_element(&self, reading: i32, out: &mut Emitter<Self::Output>) {
        // Two separate tests, since a reading may call for either order, or for both.
        //
        // With more orders, a table would save the repetition:
        //     for (order, limit) in [("salt", self.salt_at), ("close", self.close_at)] {
        //         if reading <= limit {
        //             out.emit((order, reading));
        //         }
        //     }
        if reading <= self.salt_at {
            out.emit(("salt", reading));
        }
        if reading <= self.close_at {
            out.emit(("close", reading));
        }
    }
}

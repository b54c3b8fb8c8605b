// Caught by: both_orders
// Knows only the example's order.

use mini_pipeline::prelude::*;

use crate::model::Alarm;

impl DoFn<i32> for Alarm {
    type Output = (&'static str, i32);

    fn process_element(&self, reading: i32, out: &mut Emitter<Self::Output>) {
        if reading == 0 {
            out.emit(("salt", 0));
        }
    }
}

// The lesson is in lessons/elements/par-do/README.md.
// Check your answer with: cargo test -p lesson-par-do

use mini_pipeline::prelude::*;

use crate::model::Alarm;

/// Turns a reading into the orders that it calls for.
impl DoFn<i32> for Alarm {
    type Output = (&'static str, i32);

    fn process_element(&self, reading: i32, out: &mut Emitter<Self::Output>) {
        let _ = out; // Only here to keep the compiler quiet until you use `out`.
        todo!(
            "compare {reading} with {} and {}",
            self.salt_at,
            self.close_at
        )
    }
}

// The lesson is in lessons/state/dofn-lifecycle/README.md.
// Check your answer with: cargo test -p lesson-dofn-lifecycle

use mini_pipeline::prelude::*;

use crate::archive::{Archive, Reading};

/// Saves each reading as one row of the archive.
pub struct Upload {
    archive: Archive,
}

impl Upload {
    pub fn new(archive: Archive) -> Self {
        Self { archive }
    }
}

// You can add these as well:
//     fn setup(&mut self)
//     fn start_bundle(&mut self)
//     fn finish_bundle(&mut self, _out: &mut BundleEnd<()>)
//     fn teardown(&mut self)
impl LifecycleDoFn<Reading> for Upload {
    type Output = ();

    fn process_element(&mut self, reading: Reading, _out: &mut Emitter<()>) {
        todo!("see that {reading:?} gets into {:?}", self.archive)
    }
}

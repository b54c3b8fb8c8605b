// Caught by: example
// Gives each row a fresh name, so a retried bundle is saved twice.

use std::sync::atomic::{AtomicU64, Ordering};

use mini_pipeline::prelude::*;

use crate::archive::{Archive, Connection, MOST_ROWS, Reading};

pub struct Upload {
    archive: Archive,
    connection: Option<Connection>,
    waiting: Vec<(String, Reading)>,
}

impl Upload {
    pub fn new(archive: Archive) -> Self {
        Self {
            archive,
            connection: None,
            waiting: Vec::new(),
        }
    }

    fn send(&mut self) {
        if !self.waiting.is_empty() {
            let connection = self.connection.as_mut().expect("setup comes first");
            connection.put(std::mem::take(&mut self.waiting));
        }
    }
}

impl LifecycleDoFn<Reading> for Upload {
    type Output = ();

    fn setup(&mut self) {
        self.connection = Some(self.archive.connect());
    }

    fn process_element(&mut self, reading: Reading, _out: &mut Emitter<()>) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let name = NEXT.fetch_add(1, Ordering::Relaxed).to_string();
        self.waiting.push((name, reading));
        if self.waiting.len() == MOST_ROWS {
            self.send();
        }
    }

    fn finish_bundle(&mut self, _out: &mut BundleEnd<()>) {
        self.send();
    }

    fn teardown(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }
}

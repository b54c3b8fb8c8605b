use mini_pipeline::prelude::*;

use crate::archive::{Archive, Connection, MOST_ROWS, Reading};

/// Saves each reading as one row of the archive.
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
        // A bundle may be empty, or end just after a full call.
        if !self.waiting.is_empty() {
            let connection = self.connection.as_mut().expect("setup comes first");
            connection.put(std::mem::take(&mut self.waiting));
        }
    }
}

impl LifecycleDoFn<Reading> for Upload {
    type Output = ();

    // Connecting on first use is right too, and spares an idle instance the cost.
    fn setup(&mut self) {
        self.connection = Some(self.archive.connect());
    }

    fn process_element(&mut self, reading: Reading, _out: &mut Emitter<()>) {
        // The name comes from the reading alone, so a retry replaces the row that it wrote
        // before. A number has no slash in it, so no two readings share a name.
        let name = format!("{}/{}", reading.station, reading.number);
        self.waiting.push((name, reading));
        if self.waiting.len() == MOST_ROWS {
            self.send();
        }
    }

    // This is the last moment at which a failure still leads to a retry.
    fn finish_bundle(&mut self, _out: &mut BundleEnd<()>) {
        self.send();
    }

    fn teardown(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }
}

// Caught by: example
// Keeps the last rows until teardown, which a machine that is switched off never reaches.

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
        let name = format!("{}/{}", reading.station, reading.number);
        self.waiting.push((name, reading));
        if self.waiting.len() == MOST_ROWS {
            self.send();
        }
    }

    fn teardown(&mut self) {
        self.send();
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }
}

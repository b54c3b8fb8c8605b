//! Brings results back to the driver, once each, however often the runner retries a bundle.
//!
//! Each attempt at a bundle writes its parcels to a new file, and emits the file's name. The
//! runner passes on the names from finished attempts only. A last step saves the list of them.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The parcels of one attempt at a bundle.
pub(crate) struct Spool(BufWriter<NamedTempFile>);

impl Spool {
    pub fn create(folder: &Path) -> io::Result<Self> {
        Ok(Self(BufWriter::new(NamedTempFile::new_in(folder)?)))
    }

    pub fn push(&mut self, parcel: &[u8]) -> io::Result<()> {
        self.0.write_all(&(parcel.len() as u64).to_le_bytes())?;
        self.0.write_all(parcel)
    }

    /// Keeps the file, and returns its name.
    pub fn finish(self) -> io::Result<String> {
        let (_, path) = self.0.into_inner()?.keep()?;
        Ok(path.file_name().unwrap_or_default().display().to_string())
    }
}

/// Replaces a file in one step, so that a reader never sees a part of it.
pub(crate) fn save(folder: &Path, name: &str, contents: &[u8]) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(contents)?;
    file.persist(folder.join(name))?;
    Ok(())
}

pub(crate) fn list_name(delivery: u32) -> String {
    format!("delivery-{delivery}")
}

/// What one [`Job::deliver`](crate::Job::deliver) has brought back.
#[derive(Clone)]
pub struct Delivery(Vec<PathBuf>);

impl Delivery {
    pub(crate) fn open(folder: &Path, delivery: u32) -> io::Result<Self> {
        let list = folder.join(list_name(delivery));
        // With no parcels, the last step never runs.
        let names = if list.exists() {
            fs::read_to_string(list)?
        } else {
            String::new()
        };
        Ok(Self(names.lines().map(|name| folder.join(name)).collect()))
    }

    /// Reads the parcels, one at a time.
    pub fn for_each(&self, take: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        let (mut length, mut parcel) = ([0; 8], Vec::new());
        for path in &self.0 {
            let mut file = BufReader::new(File::open(path)?);
            while !io::BufRead::fill_buf(&mut file)?.is_empty() {
                file.read_exact(&mut length)?;
                parcel.resize(u64::from_le_bytes(length) as usize, 0);
                file.read_exact(&mut parcel)?;
                take(&parcel);
            }
        }
        Ok(())
    }
}

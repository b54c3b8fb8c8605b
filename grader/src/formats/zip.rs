//! Zip archives. They are read in memory and never unpacked, so a path in one can do no harm.

use anyhow::{Context, Result, bail, ensure};
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::time::UtcDateTime;
use rawzip::{
    CompressionMethod, FileReader, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
    ZipArchiveWriter, ZipLocator,
};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

/// The start of 2000, so that the same files give the same archive.
const FIXED_TIME: i64 = 946_684_800;
const MOST_MEMBERS: usize = 500_000;
const LONGEST_PATH: usize = 1024;

type Bytes = Box<dyn ReaderAt + Send + Sync>;

/// A file in an archive.
#[derive(Clone)]
pub struct Member {
    /// Its parts are joined by `/`, and none is empty, `.` or `..`.
    pub path: String,
    pub is_link: bool,
    archive: Arc<ZipArchive<Bytes>>,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

pub fn has_zip_name(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

pub fn members_of_file(path: &Path) -> Result<Vec<Member>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    members(Box::new(FileReader::from(file)), length)
}

pub fn members_of_bytes(bytes: Vec<u8>) -> Result<Vec<Member>> {
    let length = bytes.len() as u64;
    members(Box::new(bytes), length)
}

fn members(bytes: Bytes, length: u64) -> Result<Vec<Member>> {
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let archive = ZipLocator::new().locate_in_reader(bytes, &mut buffer, length);
    let archive = Arc::new(archive.ok().context("it is not a zip, or was cut short")?);
    let mut entries = archive.entries(&mut buffer);
    let mut members = Vec::new();
    while let Some(entry) = entries.next_entry()? {
        ensure!(
            members.len() < MOST_MEMBERS,
            "it holds more than {MOST_MEMBERS} files"
        );
        let raw = entry.file_path().as_bytes();
        ensure!(
            raw.len() <= LONGEST_PATH,
            "it holds a path of more than {LONGEST_PATH} bytes"
        );
        // Older tools on Windows write `\`.
        let parts = raw.split(|byte| b"/\\".contains(byte));
        let parts = parts.filter(|part| !matches!(*part, b"" | b"." | b".."));
        let path = Vec::from_iter(parts.map(crate::text::name_from)).join("/");
        if !path.is_empty() && !matches!(raw.last(), Some(b'/' | b'\\')) {
            members.push(Member {
                path,
                is_link: entry.mode().is_symlink(),
                archive: Arc::clone(&archive),
                place: entry.wayfinder(),
                method: entry.compression_method(),
            });
        }
    }
    Ok(members)
}

impl Member {
    /// What the archive claims. Reading gives no more than this.
    pub fn size(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        let entry = self.archive.get_entry(self.place)?;
        // Deflate makes no data much larger than it was.
        let most_packed = self.size().saturating_add(self.size() / 8 + 1024);
        let mut packed = Vec::new();
        entry.reader().take(most_packed).read_to_end(&mut packed)?;
        let bytes = match self.method {
            CompressionMethod::STORE => Some(packed),
            CompressionMethod::DEFLATE => {
                decompress_to_vec_with_limit(&packed, self.size().try_into()?).ok()
            }
            _ => bail!("it has a password, or is compressed in a way other than deflate"),
        };
        let is_whole = |bytes: &Vec<u8>| {
            io::copy(&mut entry.verifying_reader(&bytes[..]), &mut io::sink()).is_ok()
        };
        bytes
            .filter(is_whole)
            .context("it is damaged, or has a password")
    }
}

/// An archive of files, each with its path. Scripts are marked as executable.
pub fn write(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!") {
            0o100_755
        } else {
            0o100_644
        };
        let file = archive.new_file(name).unix_permissions(mode);
        let (mut entry, config) = file
            .last_modified(UtcDateTime::from_unix(FIXED_TIME))
            .start()?;
        let mut contents = config.wrap(&mut entry);
        contents.write_all(bytes)?;
        let (_, descriptor) = contents.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}

//! Writes a file so that it changes in one step, and can be changed back.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

/// Text is kept in memory until there are this many bytes of it.
const BUFFER: usize = 64 << 10;

/// Adds each line to `text`, with its line ending.
pub fn add_lines(text: &mut String, lines: &[String]) -> io::Result<()> {
    for line in lines {
        if line.contains('\n') || line.contains('\r') {
            let problem = format!("{line:?} has a line break; make each line an element");
            return Err(io::Error::other(problem));
        }
        text.push_str(line);
        text.push('\n');
    }
    Ok(())
}

/// A hidden file that is to take the place of `target`. Dropping it removes its hidden files.
pub struct Draft {
    pub target: PathBuf,
    path: PathBuf,
    unwritten: String,
    /// Where the old file is kept after `replace`, if there was one.
    backup: Option<PathBuf>,
    has_replaced: bool,
}

impl Draft {
    /// In the target's own folder, because only there is renaming sure to be a single step.
    pub fn beside(target: &Path) -> io::Result<Self> {
        let old = fs::symlink_metadata(target).ok();
        if let Some(old) = &old {
            if !old.is_file() {
                let problem = "it is a folder, a link or a device; name an ordinary file";
                return Err(io::Error::other(problem));
            }
            if old.permissions().readonly() {
                let problem = "it is read-only; make it writable, or name another file";
                return Err(io::Error::other(problem));
            }
        }
        if (target.to_string_lossy()).ends_with(std::path::is_separator) {
            return Err(io::Error::other("it names a folder; add a file's name"));
        }
        let random = RandomState::new().hash_one(target);
        let path = target.with_file_name(format!(".draft-{random:x}.tmp"));
        let file = File::create_new(&path)?;
        let draft = Self {
            target: target.to_owned(),
            path,
            unwritten: String::new(),
            backup: None,
            has_replaced: false,
        };
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    pub fn append(&mut self, text: &str) -> io::Result<()> {
        self.unwritten.push_str(text);
        if self.unwritten.len() >= BUFFER {
            self.write()?;
        }
        Ok(())
    }

    /// The file is open only for this moment, because a program may not keep a thousand open.
    fn write(&mut self) -> io::Result<File> {
        let mut file = File::options().append(true).open(&self.path)?;
        let text = std::mem::take(&mut self.unwritten);
        let extension = self.target.extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case("gz") {
            // Pieces of gzip that follow each other are one gzip file.
            let mut gzip = GzEncoder::new(file, Compression::default());
            gzip.write_all(text.as_bytes())?;
            return gzip.finish();
        }
        file.write_all(text.as_bytes())?;
        Ok(file)
    }

    /// Writes the rest of the text. The target is still as it was.
    pub fn finish(&mut self) -> io::Result<()> {
        let file = self.write()?;
        if self.target.exists() {
            // The new lines must be on the disk before the old ones are given up.
            file.sync_all()?;
        }
        Ok(())
    }

    /// Puts the finished draft in the target's place.
    pub fn replace(&mut self) -> io::Result<()> {
        if self.target.exists() {
            let backup = self.backup.insert(self.path.with_extension("old"));
            // A second name for the old file costs nothing, but not every disk has those.
            fs::hard_link(&self.target, &backup)
                .or_else(|_| fs::copy(&self.target, &backup).map(drop))?;
        }
        fs::rename(&self.path, &self.target)?;
        self.has_replaced = true;
        Ok(())
    }

    /// Takes `replace` back. If even that fails, the old file is kept, and the error says where.
    pub fn undo(&mut self) -> Result<(), String> {
        if !std::mem::take(&mut self.has_replaced) {
            return Ok(());
        }
        let target = &self.target;
        match self.backup.take() {
            Some(backup) => fs::rename(&backup, target).map_err(|error| {
                format!("the old {target:?} could not be put back, and is now {backup:?}: {error}")
            }),
            None => fs::remove_file(target)
                .map_err(|error| format!("the new {target:?} could not be removed: {error}")),
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        for hidden in self.backup.iter().chain([&self.path]) {
            _ = fs::remove_file(hidden);
        }
    }
}

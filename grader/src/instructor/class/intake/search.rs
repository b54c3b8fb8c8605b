//! Looks through one student's folders and zips for files that may be answers. It follows no link.

use crate::course::{Course, layout};
use crate::formats::zip::{self, Member};
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const DEEPEST_FOLDER: usize = 12;
const DEEPEST_ZIP: usize = 3;
const MOST_FILES: usize = 100_000;
const LARGEST_ANSWER: u64 = 1 << 20;
/// For a zip within a zip, which has to be held in memory.
const LARGEST_INNER_ZIP: u64 = 256 << 20;
const MOST_BYTES: u64 = 320 << 20;
const NEVER_SEARCHED: [&str; 3] = ["target", "node_modules", "__macosx"];
const NEVER_ANSWERS: [&str; 5] = ["main.rs", "grader.rs", "lib.rs", "build.rs", "private.rs"];
const OTHER_ARCHIVES: [&str; 6] = [".tar", ".gz", ".tgz", ".xz", ".7z", ".rar"];

pub enum Source {
    Disk(PathBuf),
    Packed(Member),
}

pub struct Upload {
    pub path: String,
    /// Greater for one that was sent later.
    pub attempt: u64,
    pub source: Source,
}

pub struct Candidate {
    /// From the top of the submission, with each zip as a folder.
    pub path: String,
    pub attempt: u64,
    /// Or why it was not read.
    pub contents: Result<Vec<u8>, String>,
}

#[derive(Default)]
pub struct Found {
    pub candidates: Vec<Candidate>,
    /// The starters that were sent along, by path.
    pub starters: HashMap<String, Vec<u8>>,
    /// What could not be looked into, each as a sentence.
    pub unopened: Vec<String>,
    files_seen: usize,
    bytes_read: u64,
}

impl Source {
    fn size(&self) -> Result<u64> {
        let size = match self {
            Self::Disk(path) => {
                let about = path.symlink_metadata()?;
                about.is_file().then_some(about.len())
            }
            Self::Packed(member) => (!member.is_link).then(|| member.size()),
        };
        size.context("it is a link or a special file")
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>> {
        let most = limit >> 20;
        ensure!(self.size()? <= limit, "it is larger than {most} MiB");
        match self {
            Self::Disk(path) => Ok(fs::read(path)?),
            Self::Packed(member) => member.read(),
        }
    }
}

pub fn is_named_like_a_task(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    name.contains("task") && (name.ends_with(".rs") || name.ends_with(".rs.txt"))
}

/// An error means that the submission is past a limit, or cannot be read.
pub fn search(uploads: &[Upload], course: &Course) -> Result<Found> {
    let mut found = Found::default();
    for Upload {
        path,
        attempt,
        source,
    } in uploads
    {
        let mut search = Search {
            found: &mut found,
            course,
            attempt: *attempt,
        };
        match source {
            Source::Disk(folder) if folder.is_symlink() => search
                .found
                .unopened
                .push(format!("{path} is a link, and links are not followed.")),
            Source::Disk(folder) if folder.is_dir() => search.folder(folder)?,
            _ => search.file(&[], path, source)?,
        }
    }
    found.candidates.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(found)
}

struct Search<'a> {
    found: &'a mut Found,
    course: &'a Course,
    attempt: u64,
}

impl Search<'_> {
    fn folder(&mut self, top: &Path) -> Result<()> {
        let course = self.course;
        let walk = WalkDir::new(top).min_depth(1).max_depth(DEEPEST_FOLDER + 1);
        let walk = walk.into_iter().filter_entry(|entry| {
            !entry.file_type().is_dir() || is_searched(&entry.file_name().to_string_lossy(), course)
        });
        for entry in walk {
            let entry = entry.map_err(|error| error.into_io_error().map(|error| error.kind()));
            let entry = entry.ok().context("One of its folders cannot be read.")?;
            let parts = entry.path().strip_prefix(top)?.iter();
            let path = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
            if entry.file_type().is_dir() {
                self.count(0)?;
            } else {
                self.file(&[], &path, &Source::Disk(entry.into_path()))?;
            }
        }
        Ok(())
    }

    /// `zips` are the archives around it, from the outermost.
    fn file(&mut self, zips: &[&str], path: &str, source: &Source) -> Result<()> {
        self.count(0)?;
        let lower = path.to_lowercase();
        let mut folders: Vec<_> = lower.split('/').collect();
        let name = folders.pop().unwrap_or_default();
        let is_hidden = name.starts_with('.') && name != layout::STARTER;
        if is_hidden || !folders.iter().all(|name| is_searched(name, self.course)) {
            return Ok(());
        }
        let within = [zips, &[path]].concat();
        let whole = within.join("/");
        let is_loose_code = name.ends_with(".rs") && folders.len() < 2;
        if name == layout::STARTER {
            if let Ok(starter) = self.read(source, LARGEST_ANSWER)? {
                self.found.starters.insert(whole.to_lowercase(), starter);
            }
        } else if is_named_like_a_task(name) || is_loose_code && !NEVER_ANSWERS.contains(&name) {
            let contents = self.read(source, LARGEST_ANSWER)?;
            self.found.candidates.push(Candidate {
                contents: contents.map_err(|why| format!("{whole} was not read, as {why:#}.")),
                path: whole,
                attempt: self.attempt,
            });
        } else if zip::has_zip_name(name) {
            match self.members(zips.len(), source)? {
                Ok(members) => {
                    for member in members {
                        self.file(&within, &member.path.clone(), &Source::Packed(member))?;
                    }
                }
                Err(why) => {
                    (self.found.unopened).push(format!("{whole} was not opened, as {why:#}."))
                }
            }
        } else if OTHER_ARCHIVES.iter().any(|end| name.ends_with(end)) && folders.len() < 2 {
            (self.found.unopened).push(format!(
                "{whole} was not opened, as only zips are. Unpack it."
            ));
        }
        Ok(())
    }

    /// The outer error ends the search, and the inner one is about this file alone.
    fn members(&mut self, depth: usize, source: &Source) -> Result<Result<Vec<Member>>> {
        ensure!(
            depth < DEEPEST_ZIP,
            "It holds zips within zips, more than {DEEPEST_ZIP} deep. Unpack them."
        );
        Ok(match source {
            Source::Disk(path) => source.size().and_then(|_| zip::members_of_file(path)),
            Source::Packed(_) => {
                (self.read(source, LARGEST_INNER_ZIP)?).and_then(zip::members_of_bytes)
            }
        })
    }

    fn read(&mut self, source: &Source, limit: u64) -> Result<Result<Vec<u8>>> {
        self.count(
            source
                .size()
                .ok()
                .filter(|size| *size <= limit)
                .unwrap_or(0),
        )?;
        Ok(source.read(limit))
    }

    /// Counts a file when it is seen, or its bytes before they are read.
    fn count(&mut self, bytes: u64) -> Result<()> {
        self.found.files_seen += usize::from(bytes == 0);
        self.found.bytes_read += bytes;
        ensure!(
            self.found.files_seen <= MOST_FILES && self.found.bytes_read <= MOST_BYTES,
            "It holds more than {MOST_FILES} files, or {} MiB of zips and answers. Remove those that are not answers.",
            MOST_BYTES >> 20
        );
        Ok(())
    }
}

fn is_searched(folder: &str, course: &Course) -> bool {
    let name = folder.to_lowercase();
    let is_in_course =
        || (course.lessons.iter()).any(|each| each.id == name || each.section_id == name);
    !name.starts_with('.') && (!NEVER_SEARCHED.contains(&name.as_str()) || is_in_course())
}

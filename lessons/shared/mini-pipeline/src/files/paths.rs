//! Which files a read or a write stands for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Each shard has a buffer in memory.
const MOST_SHARDS: usize = 1000;

/// The files that match a pattern, in order. A name that exists is never taken as a pattern.
pub fn matching(pattern: &Path) -> io::Result<Vec<PathBuf>> {
    let has_wildcards = |text: &&str| text.contains(['*', '?', '[']) && !pattern.exists();
    let Some(text) = pattern.to_str().filter(has_wildcards) else {
        return Ok(vec![pattern.to_owned()]);
    };
    // As in a shell, `*` leaves out hidden files. The drafts of a write are among those.
    let options = glob::MatchOptions {
        require_literal_leading_dot: true,
        ..glob::MatchOptions::new()
    };
    let found = glob::glob_with(text, options).map_err(|error| {
        let problem = error.msg;
        io::Error::other(format!("it is no file, and no pattern either: {problem}"))
    })?;
    let mut paths: Vec<PathBuf> = found.collect::<Result<_, _>>().map_err(io::Error::other)?;
    paths.retain(|path| !path.is_dir());
    paths.sort();
    paths.dedup();
    if paths.is_empty() {
        let problem = "no file matches this pattern";
        return Err(io::Error::new(io::ErrorKind::NotFound, problem));
    }
    Ok(paths)
}

/// One spelling for all the paths to a file, which need not exist yet.
pub fn identity(path: &Path) -> PathBuf {
    let by_its_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    let found = path.canonicalize().ok().or_else(by_its_folder);
    found.unwrap_or_else(|| path.to_owned())
}

fn folder_of(path: &Path) -> PathBuf {
    Path::new(".").join(path.parent().unwrap_or(path))
}

/// The names of the files that one write makes.
#[derive(Clone)]
pub struct Shards {
    pub prefix: PathBuf,
    /// Without a count there is one file, with no number in its name.
    pub count: Option<usize>,
    pub suffix: String,
}

impl Shards {
    pub fn mistake(&self) -> Option<&'static str> {
        let is_allowed = (1..=MOST_SHARDS).contains(&self.count.unwrap_or(1));
        (!is_allowed).then_some("the number of shards must be from 1 to 1,000")
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        let named = |number: String| {
            let mut name = OsString::from(&self.prefix);
            name.push(number + &self.suffix);
            PathBuf::from(name)
        };
        match self.count {
            None => vec![named(String::new())],
            Some(count) => (0..count)
                .map(|shard| named(format!("-{shard:05}-of-{count:05}")))
                .collect(),
        }
    }

    /// Refuses shards of another count, since a reader would take them for part of this output.
    pub fn check_for_strays(&self) -> io::Result<()> {
        let Some(count) = self.count else {
            return Ok(());
        };
        let first = &self.paths()[0];
        let first_name = first.file_name().unwrap_or_default().to_string_lossy();
        let Some(start) = first_name.strip_suffix(&format!("-00000-of-{count:05}{}", self.suffix))
        else {
            return Err(io::Error::other("the suffix must not name a folder"));
        };
        for entry in fs::read_dir(folder_of(first))? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let numbers = || {
                let numbers = name.strip_prefix(start)?.strip_suffix(&self.suffix)?;
                let (shard, total) = numbers.strip_prefix('-')?.split_once("-of-")?;
                shard.parse::<usize>().and(total.parse::<usize>()).ok()
            };
            if let Some(total) = numbers().filter(|&total| total != count) {
                return Err(io::Error::other(format!(
                    "{name:?} is left from a write of {total} shards, and would be read with the \
                    new ones; remove the old shards, or choose another name"
                )));
            }
        }
        Ok(())
    }
}

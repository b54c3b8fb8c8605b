//! Who is in the class, and the name of each one's report.

use super::sha256;
use crate::files;
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// What file managers and archivers leave beside the students' folders.
const CLUTTER: [&str; 5] = [".ds_store", ".git", "__macosx", "desktop.ini", "thumbs.db"];
/// The class's own reports, and Windows' devices, which may end in a digit.
const RESERVED: [&str; 8] = [
    "gradebook",
    "report",
    "aux",
    "com",
    "con",
    "lpt",
    "nul",
    "prn",
];
/// At four bytes each, they leave room for a suffix within a file name's 255.
const MOST_CHARACTERS: usize = 56;

pub struct Student {
    pub name: String,
    pub folder: PathBuf,
    /// The name of the JSON file, which is this student's alone even where letter case is ignored.
    pub report: String,
}

pub fn read(class: &Path) -> Result<Vec<Student>> {
    let cannot_list = || files::cannot("list", class);
    let mut folders = Vec::new();
    let mut namesakes = HashMap::<_, usize>::new();
    for entry in fs::read_dir(class).with_context(cannot_list)? {
        let folder = entry.with_context(cannot_list)?.path();
        let lower = files::name(&folder).to_lowercase();
        if !CLUTTER.contains(&lower.as_str()) && (folder.is_dir() || !lower.starts_with('.')) {
            *namesakes.entry(lower).or_default() += 1;
            folders.push(folder);
        }
    }
    ensure!(
        !folders.is_empty(),
        "{} is empty. Put one folder for each student in it.",
        files::shown(class)
    );
    folders.sort();
    let student = |folder: PathBuf| {
        let raw = folder.file_name().unwrap_or_default();
        let stem = safe_stem(&files::name(&folder));
        let lower = stem.to_lowercase();
        let word = lower.split('.').next().unwrap_or_default();
        let report = if *raw == *stem
            && namesakes[&lower] == 1
            && !RESERVED.contains(&word.trim_end_matches(char::is_numeric))
        {
            format!("{stem}.json")
        } else {
            let hash = sha256(raw.as_encoded_bytes());
            format!("{}~{}.json", stem.replace('.', "_"), &hash[..16])
        };
        // Two names in an old encoding must not turn into the same one.
        let escaped = || raw.as_encoded_bytes().escape_ascii().to_string();
        Student {
            name: raw.to_str().map_or_else(escaped, str::to_owned),
            report,
            folder,
        }
    };
    Ok(folders.into_iter().map(student).collect())
}

fn safe_stem(name: &str) -> String {
    let safe = |(index, character): (usize, char)| {
        let is_inner_mark = index > 0 && " -.,@".contains(character);
        if character.is_alphanumeric() || is_inner_mark {
            character
        } else {
            '_'
        }
    };
    let characters = name.chars().take(MOST_CHARACTERS);
    characters.enumerate().map(safe).collect()
}

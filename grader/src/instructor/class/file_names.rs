//! Gives each student's reports a name that is theirs alone, even where letter case is ignored.

use super::intake::Student;
use super::sha256;
use std::collections::HashMap;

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

pub fn assign(students: &mut [Student]) {
    let mut namesakes = HashMap::<_, usize>::new();
    for student in &*students {
        *namesakes.entry(student.name.to_lowercase()).or_default() += 1;
    }
    for student in students {
        let stem = safe_stem(&student.name);
        let lower = stem.to_lowercase();
        let word = lower.split('.').next().unwrap_or_default();
        student.file_stem = if student.name == stem
            && namesakes[&lower] == 1
            && !RESERVED.contains(&word.trim_end_matches(char::is_numeric))
        {
            stem
        } else {
            let hash = sha256(student.name.as_bytes());
            format!("{}~{}", stem.replace('.', "_"), &hash[..16])
        };
    }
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

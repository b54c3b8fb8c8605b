//! Fits `Cargo.lock` to a set of lessons, so that `--locked` works. Asking cargo could need the
//! network, and a TOML library would lengthen a newcomer's first build.

use crate::course::Lesson;
use crate::text;

const HEADING: &str = "\n[[package]]\n";

/// The packages of `lock` that are still needed. Those that it lacks are taken from `older`.
pub fn fit(lock: &[u8], older: &[u8], lessons: &[&Lesson]) -> Vec<u8> {
    let (lock, older) = (text::plain(lock), text::plain(older));
    let mut parts = lock.split(HEADING);
    let header = parts.next().unwrap_or_default();
    let newer: Vec<_> = parts.collect();
    let is_absent = |old: &&str| !newer.iter().any(|new| name(new) == name(old));
    let older = older.split(HEADING).skip(1).filter(is_absent);
    let mut all: Vec<_> = newer.iter().copied().chain(older).collect();
    all.sort_by_key(|package| name(package));

    let is_member = |package: &&str| match name(package).strip_prefix("lesson-") {
        _ if !field(package, "source").is_empty() => false,
        Some(id) => lessons.iter().any(|lesson| lesson.id == id),
        None => true,
    };
    let (mut needed, mut rest): (Vec<_>, Vec<_>) = all.iter().copied().partition(is_member);
    while let Some(user) = needed.pop() {
        needed.extend(rest.extract_if(.., |package| depends(user, package)));
    }
    all.retain(|package| !rest.contains(package));
    all.insert(0, header);
    all.join(HEADING).into_bytes()
}

/// A dependency is listed by its name, and by its version too where there are several.
fn depends(user: &str, package: &str) -> bool {
    let listed = user.lines().filter_map(|line| line.strip_prefix(" \""));
    listed
        .map(|line| line.trim_end_matches(['"', ',']))
        .any(|line| {
            let mut words = line.split(' ');
            words.next() == Some(name(package))
                && words
                    .next()
                    .is_none_or(|version| version == field(package, "version"))
        })
}

fn name(package: &str) -> &str {
    field(package, "name")
}

fn field<'a>(package: &'a str, key: &str) -> &'a str {
    let value = |line: &'a str| line.strip_prefix(key)?.strip_prefix(" = ");
    package
        .lines()
        .find_map(value)
        .unwrap_or_default()
        .trim_matches('"')
}

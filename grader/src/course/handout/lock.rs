//! Fits `Cargo.lock` to a set of lessons, so that `--locked` works. Asking cargo could need the network.

use crate::course::Lesson;
use crate::text;
use anyhow::{Context, Result};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

/// The packages of `lock` that are still needed. Those that it lacks are taken from `older`.
pub fn fit(lock: &[u8], older: &[u8], lessons: &[&Lesson]) -> Result<Vec<u8>> {
    let mut lock: DocumentMut = (text::plain(lock).parse())
        .context("Cargo.lock is damaged. Bring it back from a fresh copy of the course")?;
    let newer = packages(&lock);
    // Cargo would write a damaged one afresh too.
    let mut all = packages(&text::plain(older).parse().unwrap_or_default());
    all.retain(|old| !newer.iter().any(|new| name(new) == name(old)));
    all.extend(newer);
    all.sort_by(|left, right| name(left).cmp(name(right)));

    let is_member = |package: &&Table| match name(package).strip_prefix("lesson-") {
        _ if package.contains_key("source") => false,
        Some(id) => lessons.iter().any(|lesson| lesson.id == id),
        None => true,
    };
    let (mut waiting, mut unused): (Vec<_>, Vec<_>) = all.iter().partition(is_member);
    while let Some(user) = waiting.pop() {
        waiting.extend(unused.extract_if(.., |package| depends(user, package)));
    }
    let mut needed = ArrayOfTables::new();
    for package in all
        .iter()
        .filter(|package| !unused.iter().any(|other| std::ptr::eq(*package, *other)))
    {
        // A new table forgets its place in the file that it came from.
        needed.push(
            package
                .iter()
                .map(|(key, value)| (key, value.clone()))
                .collect(),
        );
    }
    lock["package"] = needed.into();
    Ok(lock.to_string().into_bytes())
}

fn packages(lock: &DocumentMut) -> Vec<Table> {
    let tables = lock.get("package").and_then(Item::as_array_of_tables);
    tables.into_iter().flatten().cloned().collect()
}

/// A dependency is listed by its name, and by its version too where there are several.
fn depends(user: &Table, package: &Table) -> bool {
    let listed = user.get("dependencies").and_then(Item::as_array);
    listed.into_iter().flatten().any(|entry| {
        let mut words = entry.as_str().unwrap_or_default().split(' ');
        words.next() == Some(name(package))
            && words.next().is_none_or(|version| {
                Some(version) == package.get("version").and_then(Item::as_str)
            })
    })
}

fn name(package: &Table) -> &str {
    package
        .get("name")
        .and_then(Item::as_str)
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::fit;

    const HEADER: &str = "# Made by cargo.\nversion = 4\n";
    const TOOL: &str = "\n[[package]]\nname = \"a-tool\"\nversion = \"1.0.0\"\ndependencies = [\n \"lib 2.0.0\",\n]\n";
    const LESSON: &str = "\n[[package]]\nname = \"lesson-gone\"\nversion = \"1.0.0\"\ndependencies = [\n \"lib 1.0.0\",\n]\n";

    fn lib(version: u8) -> String {
        format!(
            "\n[[package]]\nname = \"lib\"\nversion = \"{version}.0.0\"\nsource = \"registry\"\n"
        )
    }

    #[test]
    fn only_what_a_member_needs_stays_and_is_written_as_cargo_writes_it() {
        let lock = [HEADER, LESSON, &lib(1), &lib(2)]
            .concat()
            .replace('\n', "\r\n");
        let fitted = fit(lock.as_bytes(), [HEADER, TOOL].concat().as_bytes(), &[]).unwrap();
        assert_eq!(
            String::from_utf8(fitted).unwrap(),
            [HEADER, TOOL, &lib(2)].concat()
        );
        assert!(fit(b"<<<<<<< HEAD", b"", &[]).is_err());
    }
}

//! What in a lesson repeats `course.yaml`: its folder, its link to the next lesson, and the path
//! in its starter's first line. `tidy` mends these, and `verify` checks them.

use crate::course::layout::{self, LESSONS, README, SOLUTIONS};
use crate::course::{Course, Lesson};
use crate::{files, text};
use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Parser, Tag};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

const FIRST_LINE: &str = "// The lesson is in ";

pub struct Edit {
    pub path: PathBuf,
    pub why: &'static str,
    bytes: Vec<u8>,
}

/// Moves each lesson that changed section in `course.yaml`, and gives the folders that moved.
pub fn move_folders(course: &Course) -> Result<Vec<PathBuf>> {
    let mut moved = Vec::new();
    for lesson in &course.lessons {
        for (top, folder) in [
            (LESSONS, &lesson.folder),
            (SOLUTIONS, &lesson.solution_folder),
        ] {
            let mut namesakes = files::entries(&course.root.join(top))?;
            namesakes.retain(|section| {
                !section.ends_with(layout::SHARED) && section.join(&lesson.id).is_dir()
            });
            if let ([section], false) = (&namesakes[..], folder.exists()) {
                files::rename(&section.join(&lesson.id), folder)?;
                moved.push(folder.clone());
            }
        }
    }
    Ok(moved)
}

/// What must change in the files of `lessons`.
pub fn edits(course: &Course, lessons: &[&Lesson]) -> Result<Vec<Edit>> {
    let page = |lesson: &Lesson| text::plain(&fs::read(lesson.readme()).unwrap_or_default());
    let has_link = |lesson| onward(&page(lesson)).is_some_and(|onward| onward.link.is_some());
    let links_lessons = course.lessons.iter().any(has_link);
    let mut edits = Vec::new();
    let mut edit = |path: PathBuf, why, mend: &dyn Fn(&str) -> Option<String>| {
        if let Some(old) = files::read_if_present(&path)?
            && let Some(new) = str::from_utf8(&old)
                .ok()
                .and_then(|_| mend(&text::plain(&old)))
        {
            let bytes = text::with_line_ends_of(&old, &new);
            edits.push(Edit { path, why, bytes });
        }
        anyhow::Ok(())
    };
    for lesson in lessons {
        let next = course
            .lessons
            .iter()
            .skip_while(|other| other.id != lesson.id)
            .nth(1);
        if links_lessons {
            let next = next.map(|next| (next.title.as_str(), link_target(lesson, next)));
            let why = "It must end with a link to the next lesson in course.yaml, and the last lesson has none.";
            edit(lesson.readme(), why, &|page| with_next(page, next.clone()))?;
        }
        let line = format!("{FIRST_LINE}{LESSONS}/{}/{README}.", lesson.place());
        edit(
            lesson.starter(),
            "Its first line names another folder.",
            &|starter| {
                let (first, rest) = starter.split_once('\n')?;
                (first.starts_with(FIRST_LINE) && first != line).then(|| format!("{line}\n{rest}"))
            },
        )?;
    }
    Ok(edits)
}

/// For an author who edited the stub in task.rs.
pub fn starters_from_tasks(lessons: &[&Lesson]) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for lesson in lessons {
        let (path, bytes) = (lesson.starter(), lesson.read_answer()?);
        let starter = files::read(&path)?;
        let is_solution =
            fs::read(lesson.solution()).is_ok_and(|solution| text::same(&solution, &bytes));
        ensure!(
            !is_solution && (is_stub(&bytes) || !is_stub(&starter)),
            "{} is an answer, which a starter would give away. Put a `todo!` in it, then try again.",
            files::shown(&lesson.task())
        );
        if bytes != starter {
            edits.push(Edit {
                path,
                why: "It differs from task.rs.",
                bytes,
            });
        }
    }
    Ok(edits)
}

/// Each file is kept in `backups` before it is replaced.
pub fn apply(course: &Course, edits: &[Edit], backups: &Path) -> Result<()> {
    for Edit { path, bytes, .. } in edits {
        let backup = backups.join(path.strip_prefix(&course.root)?);
        if !backup.exists() {
            files::replace(&backup, &files::read(path)?)?;
        }
        files::replace(path, bytes)?;
    }
    Ok(())
}

/// Whether task.rs is a stub too, but another than the starter. A finished answer is no stub.
pub fn stub_differs(lesson: &Lesson) -> bool {
    let [task, starter] =
        [lesson.task(), lesson.starter()].map(|path| fs::read(path).unwrap_or_default());
    !text::same(&task, &starter) && is_stub(&task)
}

fn is_stub(source: &[u8]) -> bool {
    text::plain(source).contains("todo!(")
}

fn link_target(from: &Lesson, to: &Lesson) -> String {
    if from.section_id == to.section_id {
        format!("../{}/{README}", to.id)
    } else {
        format!("../../{}/{README}", to.place())
    }
}

/// The sentence of a page's last paragraph that says where to go next.
struct Onward {
    sentence: Range<usize>,
    /// Its link to a lesson, and where that leads. A handout leaves only the words of some.
    link: Option<(Range<usize>, String)>,
}

fn onward(page: &str) -> Option<Onward> {
    let page = page.trim_end();
    let paragraph = page.rfind("\n\n").map_or(0, |gap| gap + 2);
    let lower = page.to_ascii_lowercase().replace('\n', " ");
    let links = Parser::new(page)
        .into_offset_iter()
        .filter_map(|(event, range)| match event {
            Event::Start(Tag::Link { dest_url, .. }) if range.start >= paragraph => {
                Some((range, dest_url.into_string()))
            }
            _ => None,
        });
    let link = links
        .filter(|(_, to)| to.starts_with("../") && to.ends_with(README))
        .last();
    let end = match &link {
        Some((range, _)) => range.start,
        None => paragraph + lower[paragraph..].rfind("next")? + "next".len(),
    };
    let stops = [". ", "? ", "! "]
        .into_iter()
        .filter_map(|stop| lower[paragraph..end].rfind(stop));
    let start = paragraph + stops.max().map_or(0, |stop| stop + 2);
    let leads_on = ["next", "go on"]
        .iter()
        .any(|words| lower[start..end].contains(words));
    let end = link.as_ref().map_or(end, |(range, _)| range.end);
    let sentence = start..end + usize::from(page[end..].starts_with('.'));
    leads_on.then_some(Onward { sentence, link })
}

/// The page as it must be to lead to the title and target `next`, or `None` if it does so already.
fn with_next(page: &str, next: Option<(&str, String)>) -> Option<String> {
    let link = next.as_ref().map(|(title, target)| {
        format!(
            "[{}]({target})",
            title.replace('[', r"\[").replace(']', r"\]")
        )
    });
    let Some(Onward {
        sentence,
        link: old,
    }) = onward(page)
    else {
        return Some(format!("{}\n\nNext: {}.\n", page.trim_end(), link?));
    };
    let (old, old_target) = old?;
    if next.is_some_and(|(_, target)| target == old_target) {
        return None;
    }
    let (replaced, words) = match link {
        // The rest of the sentence may be about the lesson that no longer follows, unless it has a link too.
        Some(link) if page[sentence.start..old.start].contains("](") => (old, link),
        Some(link) => (sentence, format!("Next: {link}.")),
        None => (sentence, String::new()),
    };
    let page = [&page[..replaced.start], &words, &page[replaced.end..]].concat();
    Some(page.trim_end().to_owned() + "\n")
}

#[cfg(test)]
mod tests {
    use super::with_next;

    #[test]
    fn a_page_is_led_to_the_next_lesson_and_keeps_its_other_words() {
        let new = "[B](../b/README.md)";
        for (before, after) in [
            (
                "Stuck? Next:\n[A](../a/README.md).",
                Some("Stuck? Next: NEW."),
            ),
            (
                "Try it. The next chapter has keys: [A](../../k/a/README.md).",
                Some("Try it. Next: NEW."),
            ),
            (
                "See [hints](hints.md), or go on to [A](../a/README.md).",
                Some("See [hints](hints.md), or go on to NEW."),
            ),
            (
                "Compare [A](../a/README.md).",
                Some("Compare [A](../a/README.md).\n\nNext: NEW."),
            ),
            ("Next: [My words](../b/README.md).", None),
            ("Next: A lesson that is not in this handout.", None),
        ] {
            let mended = with_next(
                &format!("# É\n\n{before}\n"),
                Some(("B", "../b/README.md".into())),
            );
            assert_eq!(
                mended,
                after.map(|after| format!("# É\n\n{}\n", after.replace("NEW", new)))
            );
        }
        assert_eq!(
            with_next(&format!("Done. Next: {new}.\n"), None).unwrap(),
            "Done.\n"
        );
        assert_eq!(with_next("Done.\n", None), None);
    }
}

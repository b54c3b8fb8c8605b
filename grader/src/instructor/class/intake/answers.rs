//! Decides which of a student's files is the answer to each lesson.

use super::Student;
use super::search::{self, Candidate, Found};
use crate::course::layout::{self, SOLUTIONS};
use crate::course::{Course, Lesson};
use crate::{files, text};
use anyhow::{Result, bail, ensure};

const NOT_SENT: &str = "No task.rs was found.";
/// How many lines at the top of a file may name its lesson.
const HEADING_LINES: usize = 5;

pub enum Answer {
    Sent(Vec<u8>),
    /// Why there is nothing to grade.
    Lacking(String),
}

pub struct Submission {
    /// One for each lesson that is being graded.
    pub answers: Vec<Answer>,
    /// What was passed over and might have earned points, each as a sentence.
    pub doubts: Vec<String>,
}

/// The whole course's lessons, so that an answer to one that is not being graded is known as such.
pub struct Catalogue<'a> {
    course: &'a Course,
    graded: &'a [&'a Lesson],
    entries: Vec<Known<'a>>,
}

struct Known<'a> {
    lesson: &'a Lesson,
    starter: Vec<u8>,
    /// The comments at the starter's top that no other starter has.
    headings: Vec<String>,
}

/// How a file was matched to its lesson, from the least sure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    OnlyLesson,
    HeadingOrName,
    Path,
}

impl<'a> Catalogue<'a> {
    pub fn new(course: &'a Course, graded: &'a [&'a Lesson]) -> Self {
        let starter = |lesson: &Lesson| files::read(&lesson.starter()).unwrap_or_default();
        let starters: Vec<_> = course.lessons.iter().map(starter).collect();
        let all: Vec<_> = starters.iter().flat_map(|each| headings(each)).collect();
        let known = |(lesson, starter): (_, Vec<u8>)| {
            let mut headings = headings(&starter);
            headings.retain(|line| all.iter().filter(|other| *other == line).count() == 1);
            Known {
                lesson,
                starter,
                headings,
            }
        };
        Self {
            course,
            graded,
            entries: course.lessons.iter().zip(starters).map(known).collect(),
        }
    }

    /// An error is this submission's problem, for the instructor to settle.
    pub fn submission(&self, student: &Student) -> Result<Submission> {
        ensure!(!student.sent_nothing(), "Nothing was sent.");
        let found = search::search(&student.uploads, self.course)?;
        let mut copies = vec![Vec::new(); self.entries.len()];
        let mut strays = Vec::new();
        for file in &found.candidates {
            match self.lesson_of(file) {
                Some((index, evidence)) => copies[index].push((file, evidence)),
                None if is_the_courses_own(&file.path) => {}
                None => strays.push(file.path.as_str()),
            }
        }
        let mut doubts = Vec::from_iter(found.unopened.iter().take(5).cloned());
        if !strays.is_empty() {
            doubts.push(format!(
                "No lesson could be matched to {}. An answer must be at LESSON/src/task.rs, or keep the first line of its starter.",
                text::some_of(&strays)
            ));
        }
        let (mut answers, mut others, mut has_any) = (Vec::new(), Vec::new(), false);
        for (known, copies) in self.entries.iter().zip(copies) {
            if self.graded.iter().any(|each| each.id == known.lesson.id) {
                has_any |= !copies.is_empty();
                answers.push(choose(known, copies, &found, &mut doubts)?);
            } else if !copies.is_empty() {
                others.push(known.lesson.id.as_str());
            }
        }
        if !has_any {
            if !others.is_empty() {
                doubts.push(format!("It answers only {}.", text::some_of(&others)));
            } else if doubts.is_empty() {
                doubts.push("Each must be at LESSON/src/task.rs, and not behind a link.".into());
            }
            bail!("No answer was found. {}", doubts.join(" "));
        }
        Ok(Submission { answers, doubts })
    }

    fn lesson_of(&self, file: &Candidate) -> Option<(usize, Evidence)> {
        let path = format!("/{}", file.path.to_lowercase()).replace(".zip/", "/");
        let all_where = |test: &dyn Fn(&Known) -> bool| {
            Vec::from_iter((0..self.entries.len()).filter(|&index| test(&self.entries[index])))
        };
        let owner = path.strip_suffix(&format!("/{}", layout::TASK));
        let folder = owner.and_then(|owner| owner.rsplit('/').next());
        if let [index] = all_where(&|known| folder == Some(&known.lesson.id))[..] {
            return Some((index, Evidence::Path));
        }
        if is_the_courses_own(&path) {
            return None;
        }
        let lines = headings(file.contents.as_deref().unwrap_or_default());
        let named = all_where(&|Known {
                                    lesson, headings, ..
                                }| {
            let id = &lesson.id;
            headings.iter().any(|line| lines.contains(line))
                || path.ends_with(&format!("/{id}.rs"))
                || path.ends_with(&format!("/{id}/{}", layout::TASK_NAME))
        });
        // The folder above a `src` says that the file belongs to something else.
        let is_bare = !path.contains("/src/") || owner == Some("");
        match (&named[..], self.graded) {
            ([index], _) => Some((*index, Evidence::HeadingOrName)),
            ([], [only]) if is_bare => {
                let index = all_where(&|known| known.lesson.id == only.id).pop()?;
                Some((index, Evidence::OnlyLesson))
            }
            _ => None,
        }
    }
}

fn headings(file: &[u8]) -> Vec<String> {
    let text = text::plain(file);
    let lines = text.trim_start().lines().take(HEADING_LINES).map(str::trim);
    // A doc comment may well be copied from one lesson to another.
    let comments = lines.filter(|line| line.starts_with("// "));
    comments.map(str::to_lowercase).collect()
}

/// Whether it is a solution or a retired lesson, as a whole copy of the course may hold.
fn is_the_courses_own(path: &str) -> bool {
    let mut from_the_end = path.rsplit('/').skip(3);
    from_the_end.any(|folder| [SOLUTIONS, layout::RETIRED].contains(&folder))
}

fn choose(
    known: &Known,
    mut copies: Vec<(&Candidate, Evidence)>,
    found: &Found,
    doubts: &mut Vec<String>,
) -> Result<Answer> {
    // A newer handout that was unpacked beside the work is no second answer.
    let is_untouched = |file: &Candidate| {
        let beside = (file.path.to_lowercase()).replace(layout::TASK, layout::STARTER);
        let mut starters = found
            .starters
            .get(&beside)
            .into_iter()
            .chain([&known.starter]);
        (file.contents.as_ref()).is_ok_and(|task| starters.any(|each| text::same(task, each)))
    };
    if !copies.iter().all(|(file, _)| is_untouched(file)) {
        copies.retain(|(file, _)| !is_untouched(file));
    } else {
        copies.truncate(1);
    }
    let rank = |(file, evidence): &(&Candidate, Evidence)| {
        let is_likely =
            *evidence > Evidence::OnlyLesson || search::is_named_like_a_task(&file.path);
        (is_likely, file.attempt, *evidence)
    };
    copies.sort_by_key(|copy| std::cmp::Reverse(rank(copy)));
    let Some((best, others)) = copies.split_first() else {
        return Ok(Answer::Lacking(NOT_SENT.into()));
    };
    let (path, contents) = (&best.0.path, &best.0.contents);
    let differs = |other: &&(&Candidate, _)| !matches!((contents, &other.0.contents), (Ok(one), Ok(two)) if text::same(one, two));
    // Sending the work again is routine, and leaves nothing to judge.
    let mut rivals = others
        .iter()
        .filter(|other| other.0.attempt >= best.0.attempt);
    if let Some(other) = rivals.find(differs) {
        let (id, other_path) = (&known.lesson.id, &other.0.path);
        ensure!(
            rank(other) != rank(best),
            "It is ambiguous: {path} and {other_path} differ. Remove one of them."
        );
        doubts.push(format!(
            "For {id}, {path} was graded, and not {other_path}."
        ));
    }
    let why = match contents {
        Ok(bytes) if str::from_utf8(bytes).is_ok() => return Ok(Answer::Sent(bytes.clone())),
        Ok(_) => format!("{path} is not UTF-8 text, which Rust needs. Save it as UTF-8."),
        Err(why) => why.clone(),
    };
    doubts.push(why.clone());
    Ok(Answer::Lacking(why))
}

//! What the name of a file or folder in a download says about its sender.

use super::Entry;
use crate::course::layout;
use crate::formats::class::Platform;
use crate::formats::zip;
use crate::text;
use std::collections::HashMap;

const MOODLE_MARK: &str = "_assignsubmission_";
const BLACKBOARD_MARK: &str = "_attempt_";
const BLACKBOARD_TIME: &str = "2000-01-01-00-00-00";

#[derive(Debug, Default, PartialEq)]
pub struct Label {
    pub name: String,
    pub account: Option<(Platform, String)>,
    pub is_late: bool,
    /// Greater for a file that was sent later.
    pub attempt: u64,
    /// What the student called the file.
    pub file: String,
}

impl Label {
    pub fn of(top: &str, is_file: bool, logins: &HashMap<String, String>) -> Self {
        let renamed = || blackboard(top, logins).or_else(|| canvas(top));
        (moodle(top).or_else(|| renamed().filter(|_| is_file))).unwrap_or_else(|| {
            let (name, file) = match top.rsplit_once('.') {
                Some((name, _)) if is_file && zip::has_zip_name(top) => (name, top),
                Some((name, "rs")) if is_file => (name, layout::TASK_NAME),
                _ => (top, top),
            };
            Self {
                name: name.into(),
                file: file.into(),
                ..Self::default()
            }
        })
    }

    pub fn student(&self) -> String {
        match &self.account {
            Some((_, id)) => format!("{}_{id}", self.name),
            None => self.name.clone(),
        }
    }
}

pub fn is_moodles(top: &str) -> bool {
    moodle(top).is_some()
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME_ID_assignsubmission_PLUGIN`, and then `_FILE` unless it is a folder.
fn moodle(top: &str) -> Option<Label> {
    let (sender, rest) = top.split_once(MOODLE_MARK)?;
    // The default group has no id.
    let (name, id) = match sender.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id)),
        _ => (sender, None),
    };
    Some(Label {
        name: name.into(),
        account: id.map(|id| (Platform::Moodle, id.into())),
        file: rest.split_once('_').map_or(rest, |(_, file)| file).into(),
        ..Label::default()
    })
}

/// `NAME[_LATE]_USER_FILEID_FILE`, or `[LATE_]anon_CODE_FILEID_FILE` when marking is anonymous.
/// Typed text and links have `text.html` or `link.html` in place of the last two.
fn canvas(top: &str) -> Option<Label> {
    let words: Vec<_> = top.split('_').collect();
    let is_anonymous = |at: usize| matches!(words[..at], ["anon"] | ["LATE", "anon"]);
    let user = (1..words.len() - 1).find(|&at| {
        let has_file = is_number(words[at + 1]) && at + 2 < words.len();
        (is_number(words[at]) || is_anonymous(at))
            && (has_file || matches!(words[at + 1..], ["text.html" | "link.html"]))
    })?;
    let (late, name): (Vec<&str>, Vec<&str>) =
        words[..user].iter().partition(|word| **word == "LATE");
    let attempt = words[user + 1].parse::<u64>().ok();
    Some(Label {
        name: name.join("_"),
        account: Some((Platform::Canvas, words[user].into())),
        is_late: !late.is_empty(),
        attempt: attempt.unwrap_or(0),
        file: words[user + 1 + usize::from(attempt.is_some())..].join("_"),
    })
}

/// `TITLE_LOGIN_attempt_TIME`, and then `_FILE`, or `.txt` for the details.
fn blackboard(top: &str, logins: &HashMap<String, String>) -> Option<Label> {
    let (sender, attempt, rest) = blackboard_parts(top)?;
    let login = logins.get(sender).map(String::as_str);
    Some(Label {
        name: login.or_else(|| sender.rsplit('_').next())?.into(),
        attempt,
        file: rest.trim_start_matches('_').into(),
        ..Label::default()
    })
}

fn blackboard_parts(top: &str) -> Option<(&str, u64, &str)> {
    top.match_indices(BLACKBOARD_MARK).find_map(|(at, mark)| {
        let (time, rest) = top[at + mark.len()..].split_at_checked(BLACKBOARD_TIME.len())?;
        Some((&top[..at], time.replace('-', "").parse().ok()?, rest))
    })
}

/// Both a title and a login may hold `_`, so the login is read from the details, which begin
/// `Name: Ada Byron (a_byron)`. Without them it is what follows the title that the others have.
pub(super) fn blackboard_logins(entries: &[Entry]) -> HashMap<String, String> {
    let senders = || (entries.iter()).filter_map(|each| Some((each, blackboard_parts(&each.top)?)));
    let mut logins = HashMap::new();
    let mut title = None;
    for (entry, (sender, ..)) in senders().filter(|(_, (.., rest))| *rest == ".txt") {
        let details = text::plain(&entry.source.read(1 << 20).unwrap_or_default());
        let line = details.lines().next().unwrap_or_default().trim_end();
        if let Some((_, login)) = line.trim_end_matches(')').rsplit_once('(')
            && let Some(before) = sender.strip_suffix(login)
        {
            title = Some(before);
            logins.insert(sender.to_owned(), login.to_owned());
        }
    }
    for (_, (sender, ..)) in senders() {
        if let Some(login) = title.and_then(|title| sender.strip_prefix(title)) {
            logins.entry(sender.into()).or_insert_with(|| login.into());
        }
    }
    logins
}

#[cfg(test)]
mod tests {
    use super::Label;

    #[test]
    fn each_platforms_names_are_taken_apart() {
        for (top, expected) in [
            ("byronada_12_345_task-1.rs", "byronada_12|345|task-1.rs"),
            (
                "de_la_o_LATE_12_345_1_2_a.zip",
                "de_la_o_12|345|1_2_a.zip|late",
            ),
            ("LATE_anon_Xy7Zq_345_task.rs", "anon_Xy7Zq|345|task.rs|late"),
            ("byronada_12_link.html", "byronada_12|0|link.html"),
            (
                "Ada Byron_7_assignsubmission_file_my_task.rs",
                "Ada Byron_7|0|my_task.rs",
            ),
            (
                "HW_1_2_ada_attempt_2026-03-01-10-00-59_a.zip",
                "ada|20260301100059|a.zip",
            ),
            ("ada_2026.ZIP", "ada_2026|0|ada_2026.ZIP"),
            ("max.rs", "max|0|task.rs"),
            ("", "|0|"),
        ] {
            let label = Label::of(top, true, &Default::default());
            let late = if label.is_late { "|late" } else { "" };
            let found = format!("{}|{}|{}{late}", label.student(), label.attempt, label.file);
            assert_eq!(found, expected);
        }
        let folder = Label::of("team_1_2_final", false, &Default::default());
        assert_eq!(folder.student(), "team_1_2_final");
    }
}

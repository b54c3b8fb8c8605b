//! Reads a gradebook that Canvas or Moodle exported, even after a spreadsheet has saved it.

use super::sheet;
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::fs;
use std::path::Path;

const LARGEST_MIB: u64 = 32;
pub(super) const POINTS_POSSIBLE: &str = "Points Possible";
const PARTICIPANT: &str = "Participant ";

/// The columns that say who a row is about, in the order in which Canvas demands them.
#[rustfmt::skip]
pub(super) const CANVAS_COLUMNS: [&str; 9] = [
    "Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID",
    "Root Account", "Section",
];
#[rustfmt::skip]
pub(super) const MOODLE_COLUMNS: [&str; 9] = [
    "First name", "Last name", "Surname", "Username", "ID number", "Institution", "Department",
    "Email address", "Last downloaded from this course",
];
#[rustfmt::skip]
const WORKSHEET_COLUMNS: [&str; 7] = [
    "Identifier", "Full name", "Status", "Grade", "Maximum grade", "Last modified (grade)",
    "Feedback comments",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Canvas,
    Moodle,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Canvas,
    MoodleGradebook,
    /// What an assignment's "Download grading worksheet" gives.
    MoodleWorksheet,
}

pub struct Roster {
    pub(super) kind: Kind,
    /// The names that a platform looks for are spelled as it spells them.
    pub(super) header: Vec<String>,
    pub(super) points_possible: Vec<String>,
    /// One for each person, as long as the header.
    pub(super) rows: Vec<Vec<String>>,
}

pub struct Person {
    pub name: String,
    /// The id that the platform puts in the names of a download's files.
    pub id: Option<String>,
    /// What a folder of theirs might be called.
    pub aliases: Vec<String>,
    pub is_late: bool,
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        let attempt = || {
            ensure!(
                path.metadata()?.len() <= LARGEST_MIB << 20,
                "it is larger than {LARGEST_MIB} MiB"
            );
            let bytes = fs::read(path)?;
            ensure!(
                str::from_utf8(&bytes).is_ok(),
                "it is not UTF-8 text. Use the platform's own export, or save it as \"CSV UTF-8\"."
            );
            Self::parse(&text::plain(&bytes).replace('\u{a0}', " "))
        };
        attempt().with_context(|| format!("cannot use {} as the roster", files::shown(path)))
    }

    fn parse(text: &str) -> Result<Self> {
        let from_header = |separator| {
            let mut rows = sheet::read_with(separator, text).into_iter();
            let roster = rows.find_map(|(_, row)| Self::with_header(row))?;
            Some((roster, rows))
        };
        let (mut roster, rows) = (sheet::SEPARATORS.into_iter().find_map(from_header)).context(
            "no row has the columns of Canvas's gradebook (Student, ID), Moodle's grading worksheet (Identifier, Grade) or Moodle's gradebook (First name, Email address). Export one of those as CSV, in English.",
        )?;
        let id_column = roster.id_column();
        let mut ids = HashSet::new();
        for (line, mut row) in rows {
            let width = roster.header.len();
            ensure!(
                row.iter().skip(width).all(String::is_empty),
                "line {line} has more cells than the header. Put quotes around a name that holds a comma."
            );
            row.resize(width, String::new());
            if (row.iter()).any(|cell| cell.eq_ignore_ascii_case(POINTS_POSSIBLE)) {
                roster.points_possible = row;
                continue;
            }
            if let Some(column) = id_column {
                // Canvas has rows such as "Manual Posting" that are about nobody.
                if row[column].is_empty() {
                    continue;
                }
                let id = roster.id_in(&row[column]).with_context(|| {
                    let cell = text::printable(&text::clip(&row[column], 40));
                    format!("line {line} has the id \"{cell}\", which is not as the platform writes one. Export it again.")
                })?;
                ensure!(
                    ids.insert(id),
                    "line {line} repeats the id {id}. Remove one of those rows."
                );
                row[column] = match roster.kind {
                    Kind::Canvas => id.to_string(),
                    _ => format!("{PARTICIPANT}{id}"),
                };
            }
            roster.rows.push(row);
        }
        ensure!(!roster.rows.is_empty(), "it lists no students");
        Ok(roster)
    }

    fn with_header(mut header: Vec<String>) -> Option<Self> {
        let letters = |name: &str| name.replace([' ', '_', '-'], "").to_lowercase();
        let has = |name: &str| header.iter().any(|cell| letters(cell) == letters(name));
        let (kind, known) = if has("ID") && (has("Student") || has("LastName")) {
            (Kind::Canvas, CANVAS_COLUMNS.to_vec())
        } else if has("Identifier") && has("Grade") {
            (
                Kind::MoodleWorksheet,
                [&WORKSHEET_COLUMNS[..], &MOODLE_COLUMNS].concat(),
            )
        } else if has("First name")
            && ["Email address", "ID number", "Username"]
                .into_iter()
                .any(has)
        {
            (Kind::MoodleGradebook, MOODLE_COLUMNS.to_vec())
        } else {
            return None;
        };
        for cell in &mut header {
            // Moodle has spelled this one in two ways, and does not read it.
            let name = known.iter().find(|name| letters(name) == letters(cell));
            if let Some(name) = name.filter(|_| cell != "Maximum Grade") {
                *cell = (*name).into();
            }
        }
        Some(Self {
            kind,
            header,
            points_possible: Vec::new(),
            rows: Vec::new(),
        })
    }

    fn id_column(&self) -> Option<usize> {
        match self.kind {
            Kind::Canvas => self.column("ID"),
            Kind::MoodleWorksheet => self.column("Identifier"),
            Kind::MoodleGradebook => None,
        }
    }

    fn id_in(&self, cell: &str) -> Option<u64> {
        match self.kind {
            // A spreadsheet may have made `12.0` of it.
            Kind::Canvas => cell
                .strip_suffix(".0")
                .or(cell.strip_suffix(".00"))
                .unwrap_or(cell)
                .parse()
                .ok(),
            _ => cell.split_whitespace().last()?.parse().ok(),
        }
    }

    pub(super) fn column(&self, name: &str) -> Option<usize> {
        (self.header.iter()).position(|cell| cell.eq_ignore_ascii_case(name))
    }

    pub(super) fn cell<'a>(&self, row: &'a [String], name: &str) -> &'a str {
        self.column(name).map_or("", |column| &row[column])
    }

    pub fn platform(&self) -> Platform {
        match self.kind {
            Kind::Canvas => Platform::Canvas,
            _ => Platform::Moodle,
        }
    }

    pub fn people(&self) -> Vec<Person> {
        self.rows.iter().map(|row| self.person(row)).collect()
    }

    fn person(&self, row: &[String]) -> Person {
        let cell = |name| self.cell(row, name);
        let any_of = |names: &[&'static str]| {
            let mut cells = names.iter().map(|name| cell(name));
            cells.find(|cell| !cell.is_empty()).unwrap_or_default()
        };
        let whole = any_of(&["Student", "Full name"]);
        let (last, first) = whole
            .split_once(',')
            .or(whole.rsplit_once(' ').map(|(a, b)| (b, a)))
            .unwrap_or((
                any_of(&["LastName", "Last name", "Surname"]),
                any_of(&["FirstName", "First name"]),
            ));
        let name = match (whole, first) {
            ("", "") => any_of(&["Identifier", "ID", "Email address"]).to_owned(),
            ("", _) => format!("{first} {last}"),
            _ => whole.to_owned(),
        };
        let mut aliases = vec![
            name.clone(),
            format!("{first}{last}"),
            format!("{last}{first}"),
        ];
        for column in [
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Username",
            "ID number",
            "Email address",
        ] {
            aliases.push(cell(column).into());
            aliases.extend(cell(column).split_once('@').map(|(login, _)| login.into()));
        }
        let id = self.id_column().and_then(|column| self.id_in(&row[column]));
        Person {
            name,
            id: id.map(|id| id.to_string()),
            aliases,
            // As in "Submitted for grading - 2 hours late".
            is_late: (cell("Status").to_lowercase().split([' ', '-'])).any(|word| word == "late"),
        }
    }
}

//! Fills a roster in, as a file that its platform imports.

use super::roster::{CANVAS_COLUMNS, Kind, MOODLE_COLUMNS, POINTS_POSSIBLE, Roster};
use super::{most_points, sheet};
use crate::course::{Course, Lesson};
use crate::text;
use anyhow::Result;

/// Canvas's mark for a student who is excused from an assignment.
const EXCUSED: &str = "EX";

pub struct Import {
    pub name: &'static str,
    pub contents: String,
    pub column: String,
    /// How to import it.
    pub way_in: &'static str,
    pub warnings: Vec<String>,
}

impl Roster {
    /// `totals` has one for each person. Other assignments are left out, so that importing the
    /// file cannot undo marks that were entered since the export.
    pub fn import(
        &self,
        totals: &[Option<u64>],
        course: &Course,
        lessons: &[&Lesson],
        wanted: Option<&str>,
    ) -> Result<Import> {
        let (most, title) = (most_points(lessons), title(course, lessons));
        let mut warnings = Vec::new();
        let (existing, column) = self.assignment(wanted, &title, &mut warnings);
        let column = column.as_str();
        let stated = existing.map_or(Some(most as f64), |column| self.out_of(column));
        let out_of = stated.unwrap_or(most as f64);
        if stated.is_none() {
            warnings.push(format!(
                "The roster gives no number for what \"{column}\" is out of. The totals to import are out of {most}."
            ));
        } else if out_of != most as f64 {
            warnings.push(format!(
                "\"{column}\" is out of {out_of} and the lessons are out of {most}, so the totals to import are scaled."
            ));
        }

        let mut columns = self.columns_to_keep();
        let place = columns
            .iter()
            .position(|(_, each)| each.is_some() && *each == existing);
        let place = place.unwrap_or_else(|| {
            // Moodle ends its export with the time of the download.
            let is_time = |(name, _): &(&str, _)| Some(name) == MOODLE_COLUMNS.last();
            let place = columns.iter().position(is_time).unwrap_or(columns.len());
            columns.insert(place, (column, existing));
            place
        });
        let mut lines = vec![Vec::from_iter(
            columns.iter().map(|(name, _)| sheet::as_text(name)),
        )];
        if self.kind == Kind::Canvas {
            let mut points = vec![String::new(); columns.len()];
            points[0] = POINTS_POSSIBLE.into();
            // Canvas would change the assignment's points to any number that stands here.
            points[place] = stated.map_or(String::new(), |points| points.to_string());
            lines.push(points);
        }
        let mut overruled = Vec::new();
        for ((row, total), person) in self.rows.iter().zip(totals).zip(self.people()) {
            let copy = |(name, column): &(&str, Option<usize>)| match *column {
                None => String::new(),
                // Moodle imports these too, so they go back as they came.
                Some(column) if *name == "Feedback comments" => row[column].clone(),
                Some(column) => sheet::as_text(&row[column]),
            };
            let mut cells = Vec::from_iter(columns.iter().map(copy));
            let scaled =
                |total| (total as f64 * out_of * 100.0 / most.max(1) as f64).round() / 100.0;
            let cell = existing.map_or("", |column| &row[column]);
            let (old, new) = (number(cell), total.map(scaled));
            if let Some((old, new)) = old.zip(new).filter(|(old, new)| old != new) {
                overruled.push(format!("{} ({old} → {new})", person.name));
            }
            // An empty cell would erase a mark that the platform has.
            cells[place] = match new.or(old) {
                _ if cell.eq_ignore_ascii_case(EXCUSED) => EXCUSED.into(),
                mark => mark.map_or(String::new(), |mark| mark.to_string()),
            };
            lines.push(cells);
        }
        if !overruled.is_empty() {
            warnings.push(format!(
                "Importing will replace marks that \"{column}\" has already: {}.",
                text::some_of(&overruled)
            ));
        }
        let (name, way_in) = match self.kind {
            Kind::Canvas => (
                "import-canvas.csv",
                "In Canvas, choose Grades, then Import.",
            ),
            Kind::MoodleGradebook => (
                "import-moodle.csv",
                "In Moodle, choose Grades, then Import.",
            ),
            Kind::MoodleWorksheet => (
                "import-moodle.csv",
                "In the Moodle assignment, choose Upload grading worksheet.",
            ),
        };
        Ok(Import {
            name,
            contents: sheet::write(&lines)?,
            column: column.into(),
            way_in,
            warnings,
        })
    }

    /// Each one's name, and where the roster has it.
    fn columns_to_keep(&self) -> Vec<(&str, Option<usize>)> {
        let all = (self.header.iter().enumerate()).map(|(at, name)| (name.as_str(), Some(at)));
        let mut columns: Vec<_> = match self.kind {
            Kind::Canvas => {
                // Canvas refuses a file without a section, or with these ids but no login.
                let has_login = self.column("SIS Login ID").is_some();
                let is_optional = |name: &str| name.contains(' ');
                let names = CANVAS_COLUMNS
                    .into_iter()
                    .filter(|name| has_login || !is_optional(name));
                let found = names.map(|name| (name, self.column(name)));
                found
                    .filter(|(name, at)| at.is_some() || *name == "Section")
                    .collect()
            }
            Kind::MoodleGradebook => all
                .filter(|(name, _)| MOODLE_COLUMNS.contains(name))
                .collect(),
            Kind::MoodleWorksheet => all.filter(|(name, _)| !name.is_empty()).collect(),
        };
        let demanded = "Last modified (grade)";
        if self.kind == Kind::MoodleWorksheet && self.column(demanded).is_none() {
            columns.push((demanded, None));
        }
        columns
    }

    /// The column that these marks are certainly meant for, or else a new one, and its heading.
    fn assignment(
        &self,
        wanted: Option<&str>,
        title: &str,
        warnings: &mut Vec<String>,
    ) -> (Option<usize>, String) {
        if self.kind == Kind::MoodleWorksheet {
            return (self.column("Grade"), "Grade".into());
        }
        let name = wanted.unwrap_or(title);
        let is_name = |words: &str| words.to_lowercase() == name.to_lowercase();
        let headings = self.header.iter().map(String::as_str).enumerate();
        let all = Vec::from_iter(headings.filter(|(_, each)| self.title_in(each).is_some()));
        let mut named = all.clone();
        named.retain(|(_, each)| is_name(each) || self.title_in(each).is_some_and(is_name));
        let new = match (&named[..], &all[..], wanted) {
            ([(at, heading)], ..) | ([], [(at, heading)], None) => {
                return (Some(*at), (*heading).into());
            }
            ([], [], _) | ([], _, Some(_)) => return (None, name.into()),
            ([], ..) => name.into(),
            // Under the title that they share, Canvas would take the first of them.
            _ => format!("{name}, new"),
        };
        let choices = Vec::from_iter(all.iter().map(|(_, heading)| format!("\"{heading}\"")));
        warnings.push(format!(
            "The totals are in a new column, since it is not certain which assignment they are for. Run this again with --column and one of: {}.",
            choices.join(", ")
        ));
        (None, new)
    }

    /// `Week 1` from Canvas's `Week 1 (123)` or Moodle's `Assignment: Week 1 (Real)`.
    fn title_in<'a>(&self, heading: &'a str) -> Option<&'a str> {
        let (title, note) = heading.strip_suffix(')')?.rsplit_once('(')?;
        match self.kind {
            Kind::Canvas => note.parse::<u64>().is_ok().then(|| title.trim()),
            _ if note.eq_ignore_ascii_case("real") => Some(title.split_once(':')?.1.trim()),
            _ => None,
        }
    }

    fn out_of(&self, column: usize) -> Option<f64> {
        let cell = match self.kind {
            Kind::MoodleWorksheet => self.cell(&self.rows[0], "Maximum grade"),
            _ => self.points_possible.get(column)?,
        };
        number(cell).filter(|most| *most > 0.0)
    }
}

/// Like Canvas, this takes the last point or comma to be the decimal one.
fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, "0"));
    let whole = whole.replace(['.', ','], "");
    let has_digit = cell.contains(|letter: char| letter.is_ascii_digit());
    format!("{whole}.{fraction}")
        .parse()
        .ok()
        .filter(|_| has_digit)
}

/// What a new assignment for these lessons is called.
fn title(course: &Course, lessons: &[&Lesson]) -> String {
    let mut sections = Vec::from_iter(lessons.iter().map(|each| each.section_title.as_str()));
    sections.dedup();
    match (lessons, &sections[..]) {
        _ if lessons.len() == course.lessons.len() => course.title.clone(),
        ([lesson], _) => lesson.title.clone(),
        _ => sections.join(", "),
    }
}

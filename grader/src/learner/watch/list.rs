//! Choosing a lesson from the list.

use super::session::Session;
use crate::grade::Standing;
use crossterm::event::KeyCode;

#[derive(Clone, Copy)]
pub enum Filter {
    All,
    Unsolved,
    Solved,
}

pub struct List {
    pub filter: Filter,
    pub search: String,
    pub is_typing: bool,
    /// A place in the course. The cursor is on the first match from there on.
    wanted: usize,
}

pub enum Choice {
    Taken,
    Lesson(usize),
    NotMine,
}

impl List {
    pub fn at(index: usize) -> Self {
        Self {
            filter: Filter::All,
            search: String::new(),
            is_typing: false,
            wanted: index,
        }
    }

    /// The places of the lessons that are listed.
    pub fn matches(&self, session: &Session) -> Vec<usize> {
        let search = self.search.to_lowercase();
        let is_match = |standing: &Standing| {
            let lesson = standing.lesson;
            let names = [&lesson.id, &lesson.title, &lesson.section_title];
            names
                .iter()
                .any(|name| name.to_lowercase().contains(&search))
                && match self.filter {
                    Filter::All => true,
                    Filter::Unsolved => !standing.is_passed(),
                    Filter::Solved => standing.is_passed(),
                }
        };
        (0..session.standings.len())
            .filter(|&index| is_match(&session.standings[index]))
            .collect()
    }

    /// Which of `matches` the cursor is on.
    pub fn cursor(&self, matches: &[usize]) -> usize {
        let before = matches.partition_point(|&index| index < self.wanted);
        before.min(matches.len().saturating_sub(1))
    }

    pub fn press(&mut self, code: KeyCode, session: &Session, rows: usize) -> Choice {
        let matches = self.matches(session);
        let cursor = self.cursor(&matches);
        let mut move_to = |place: usize| {
            self.wanted = matches.get(place).or(matches.last()).copied().unwrap_or(0);
        };
        match code {
            KeyCode::Enter => {
                return matches
                    .get(cursor)
                    .map_or(Choice::Taken, |&index| Choice::Lesson(index));
            }
            KeyCode::Char(letter) if self.is_typing => {
                self.search
                    .extend(Some(letter).filter(|letter| !letter.is_control()));
                self.wanted = 0;
            }
            KeyCode::Backspace if self.is_typing => self.is_typing = self.search.pop().is_some(),
            KeyCode::Esc if self.is_typing => {
                (self.is_typing, self.search) = (false, String::new())
            }
            KeyCode::Up | KeyCode::Char('k') => move_to(cursor.saturating_sub(1)),
            KeyCode::Down | KeyCode::Char('j') => move_to(cursor + 1),
            KeyCode::PageUp | KeyCode::Char('b') => move_to(cursor.saturating_sub(rows)),
            KeyCode::PageDown | KeyCode::Char(' ') => move_to(cursor + rows),
            KeyCode::Home | KeyCode::Char('g') => move_to(0),
            KeyCode::End | KeyCode::Char('G') => move_to(usize::MAX),
            KeyCode::Char('/') => self.is_typing = true,
            KeyCode::Char('f') => {
                self.filter = match self.filter {
                    Filter::All => Filter::Unsolved,
                    Filter::Unsolved => Filter::Solved,
                    Filter::Solved => Filter::All,
                }
            }
            KeyCode::Esc | KeyCode::Char('l' | 'c' | 's' | 'q' | '?') => return Choice::NotMine,
            // The others act on the watched lesson, where one would expect the one under the cursor.
            _ => {}
        }
        Choice::Taken
    }
}

//! What the learner is looking at, and what each key does.

use super::editor;
use super::list::{Choice, List};
use super::session::{Change, Session};
use super::worker::describe;
use crate::learner::hints;
use crate::learner::reset::{self, Outcome};
use anyhow::Result;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Default)]
pub enum Page {
    #[default]
    Verdict,
    Text,
    Hints,
    Solution,
    Mistakes,
    List(List),
    Keys,
}

/// The part of a page that is on the screen.
#[derive(Clone, Copy, Default)]
pub struct Window {
    pub top: usize,
    pub rows: usize,
}

#[derive(Clone, Copy)]
enum Question {
    Reset,
    Spoil,
}

pub enum Request {
    Nothing,
    Edit(String),
    Quit,
}

#[derive(Default)]
pub struct View {
    pub page: Page,
    pub window: Window,
    /// One line, shown until the next key or save.
    pub notice: Option<String>,
    /// A lesson's place in the course, and the Markdown of its hints so far.
    pub hints: Option<(usize, String)>,
    question: Option<Question>,
}

impl View {
    pub fn follow(&mut self, change: Change, session: &Session) {
        match change {
            Change::Saved | Change::Fault => {
                self.turn_to(Page::Verdict);
                (self.notice, self.question) = (None, None);
            }
            Change::CheckedAll if session.is_finished() => self.turn_to(Page::Verdict),
            Change::CheckedAll => self.notice = Some("Every lesson is checked.".into()),
            _ => {}
        }
    }

    pub fn press(&mut self, key: KeyEvent, session: &mut Session) -> Request {
        self.notice = None;
        let question = self.question.take();
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return match key.code {
                KeyCode::Char('c' | 'd') => Request::Quit,
                _ => Request::Nothing,
            };
        }
        if let Page::List(list) = &mut self.page {
            match list.press(key.code, session, self.window.rows) {
                Choice::Taken => return Request::Nothing,
                Choice::Lesson(index) => {
                    self.go_to(index, session);
                    return Request::Nothing;
                }
                Choice::NotMine => {}
            }
        }
        let done = match (question, key.code) {
            (Some(Question::Reset), KeyCode::Char('y')) => {
                let outcome = reset::reset(session.course, session.lesson());
                self.replaced(
                    outcome,
                    "Reset. Press u to bring your answer back.",
                    session,
                )
            }
            (Some(Question::Spoil), KeyCode::Char('y')) => {
                self.turn_to(Page::Solution);
                Ok(())
            }
            (Some(_), _) => Ok(()),
            (None, KeyCode::Char('q')) => return Request::Quit,
            (None, KeyCode::Char('e')) => match editor::chosen() {
                Some(editor) => return Request::Edit(editor),
                None => Err(anyhow::anyhow!(
                    "EDITOR is not set. Open the file above in any editor, and save it."
                )),
            },
            (None, code) => self.command(code, session),
        };
        if let Err(fault) = done {
            self.notice = Some(describe(&fault));
        }
        Request::Nothing
    }

    fn command(&mut self, code: KeyCode, session: &mut Session) -> Result<()> {
        let Window { top, rows } = self.window;
        let page = rows.saturating_sub(1).max(1);
        let is_passed = session.standing().is_passed();
        match (code, &self.page) {
            (KeyCode::Up | KeyCode::Char('k'), _) => self.window.top = top.saturating_sub(1),
            (KeyCode::Down | KeyCode::Char('j'), _) => self.window.top += 1,
            (KeyCode::PageUp | KeyCode::Char('b'), _) => self.window.top = top.saturating_sub(page),
            (KeyCode::PageDown | KeyCode::Char(' '), _) => self.window.top += page,
            (KeyCode::Home | KeyCode::Char('g'), _) => self.window.top = 0,
            (KeyCode::End | KeyCode::Char('G'), _) => self.window.top = usize::MAX,
            (KeyCode::Esc, _)
            | (KeyCode::Char('t'), Page::Text)
            | (KeyCode::Char('d'), Page::Solution)
            | (KeyCode::Char('m'), Page::Mistakes)
            | (KeyCode::Char('l'), Page::List(_))
            | (KeyCode::Char('?'), Page::Keys) => self.turn_to(Page::Verdict),
            (KeyCode::Char('t'), _) => self.turn_to(Page::Text),
            (KeyCode::Char('?'), _) => self.turn_to(Page::Keys),
            (KeyCode::Char('l'), _) => self.turn_to(Page::List(List::at(session.current))),
            (KeyCode::Char('h'), _) => self.hint(session)?,
            (KeyCode::Char('d'), _) if is_passed => self.turn_to(Page::Solution),
            (KeyCode::Char('d'), _) => self.ask(
                Question::Spoil,
                "This lesson is not solved. Show its solution anyway?",
            ),
            (KeyCode::Char('m'), _) if is_passed && session.activity.is_none() => {
                session.fetch_mistakes();
                self.turn_to(Page::Mistakes);
            }
            (KeyCode::Char('m'), _) => {
                self.notice = Some("The mistakes that others make are shown after a pass.".into());
            }
            (KeyCode::Char('n'), _) if !is_passed => {
                self.notice =
                    Some("This lesson does not pass yet. Press s to skip it for now.".into());
            }
            (KeyCode::Char('n' | 's'), _) => match session.next_unsolved() {
                Some(next) => self.go_to(next, session),
                None => self.notice = Some("Every other lesson is solved.".into()),
            },
            (KeyCode::Char('r'), _) => self.go_to(session.current, session),
            (KeyCode::Char('c'), _) => {
                session.check_all();
                self.turn_to(Page::List(List::at(session.current)));
            }
            (KeyCode::Char('x'), _) => self.ask(
                Question::Reset,
                if session.lesson().task().exists() {
                    "Put the starter back? Your answer is kept."
                } else {
                    "Put the starter in the missing file's place?"
                },
            ),
            (KeyCode::Char('u'), _) => {
                let outcome = reset::undo(session.course, session.lesson());
                self.replaced(
                    outcome,
                    "Brought back. Press u again to take that back.",
                    session,
                )?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Coming back to read the hints again gives no more away.
    fn hint(&mut self, session: &Session) -> Result<()> {
        let has_some = matches!(self.hints, Some((index, _)) if index == session.current);
        if !has_some || matches!(self.page, Page::Hints) {
            self.hints = Some((
                session.current,
                hints::next(session.course, session.lesson())?,
            ));
        }
        self.page = Page::Hints;
        self.window.top = usize::MAX;
        Ok(())
    }

    fn replaced(
        &mut self,
        outcome: Result<Outcome>,
        news: &str,
        session: &mut Session,
    ) -> Result<()> {
        let notice = match outcome? {
            Outcome::Replaced { kept: Some(_) } => news,
            Outcome::Replaced { kept: None } => "The file is back.",
            Outcome::Unchanged => "The file holds the starter already.",
            Outcome::NothingKept => "There is no reset to undo.",
        };
        self.go_to(session.current, session);
        self.notice = Some(notice.into());
        Ok(())
    }

    fn ask(&mut self, question: Question, words: &str) {
        self.question = Some(question);
        self.notice = Some(format!("{words} (y/n)"));
    }

    fn go_to(&mut self, index: usize, session: &mut Session) {
        session.go_to(index);
        self.turn_to(Page::Verdict);
    }

    fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.window.top = 0;
    }
}

//! The loop behind the screen.

use super::input::{self, Keys, Stop};
use super::session::{Change, Session};
use super::terminal::{self, Terminal};
use super::view::{Request, View};
use super::{Event, editor, frame, pages};
use crate::terminal::Spelling;
use anyhow::Result;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender};

pub fn run(
    spelling: &Spelling,
    mut session: Session,
    sender: &Sender<Event>,
    events: Receiver<Event>,
) -> Result<()> {
    session.moves_on = true;
    input::listen_for_signals(sender.clone())?;
    terminal::restore_on_panic();
    // `None` while an editor has it.
    let mut screen = Some(Terminal::take()?);
    let keys = Keys::listen(sender.clone());
    let mut view = View::default();
    let (mut must_draw, mut must_stop) = (true, false);
    // An editor is never stopped, as it may hold work that is not saved.
    while !must_stop || screen.is_none() {
        if let Some(screen) = screen.as_mut().filter(|_| must_draw) {
            let frame = frame::compose(&session, &view, terminal::size());
            view.window = frame.window;
            screen.show(frame.lines)?;
        }
        must_draw = true;
        let mut change = Change::Detail;
        match super::next(&events) {
            Event::Touched => change = session.look_for_saves(),
            Event::Work(number, news) => change = session.hear(number, news),
            Event::Resized => screen.iter_mut().for_each(Terminal::forget),
            Event::Stop(stop) => must_stop |= stop == Stop::Terminate || screen.is_some(),
            Event::EditorClosed(complaint) => {
                screen = Some(Terminal::take()?);
                view.notice = complaint;
                keys.ask_for_next();
            }
            Event::Key(key) => match view.press(key, &mut session) {
                Request::Nothing => keys.ask_for_next(),
                Request::Quit => must_stop = true,
                Request::Edit(editor) => {
                    screen = None;
                    editor::open(editor, &session.lesson().task(), sender.clone());
                }
            },
        }
        match change {
            Change::Nothing => must_draw = false,
            Change::Verdict | Change::CheckedAll => session.fetch_extras(),
            _ => {}
        }
        view.follow(change, &session);
    }
    drop(screen);
    // The terminal may be gone.
    writeln!(io::stdout(), "{}", pages::farewell(spelling, &session)).ok();
    Ok(())
}

//! Gives plain `cargo test -p lesson-x` what the grader gives: limits, and one short report.
//!
//! The test harness would print every failed case in full. So cases fail silently here, and the
//! first failure is printed when the process ends, where it is the last thing on the screen.

use std::collections::BTreeMap;
use std::panic::Location;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use crate::layout::{indent, wrap};
use crate::limits::Limits;
use crate::{panics, process};

/// Runs a check of your own as one of a lesson's cases. An `Err` or a panic fails the case, and
/// its text is what the learner reads.
///
/// ```
/// # let answer = || 42;
/// checks::case(|| match answer() {
///     42 => Ok(()),
///     other => Err(format!("Expected 42, got {other}.")),
/// });
/// ```
#[track_caller]
pub fn case(check: impl Fn() -> Result<(), String>) {
    report_wrapped(&check);
}

#[track_caller]
fn report_wrapped(check: &dyn Fn() -> Result<(), String>) {
    report(&|| check().map_err(|message| wrap(&message)));
}

enum State {
    Running,
    Passed,
    Failed(String),
}

struct Session {
    /// The lesson's `src/grader.rs`.
    graders: &'static str,
    cases: BTreeMap<String, State>,
    /// The limit that the run went past, once it has.
    overrun: Option<String>,
}

static SESSION: Mutex<Session> = Mutex::new(Session {
    graders: "",
    cases: BTreeMap::new(),
    overrun: None,
});

fn session() -> MutexGuard<'static, Session> {
    SESSION.lock().unwrap_or_else(PoisonError::into_inner)
}

#[track_caller]
pub(crate) fn report(check: &dyn Fn() -> Result<(), String>) {
    let run = || {
        let mut verdict = Ok(());
        panics::catch(&mut || verdict = check()).map_err(|panic| wrap(&panic))?;
        verdict
    };
    // The grader sets its own limits, and wants each case's message.
    if std::env::var_os("GRADER").is_some() {
        return run().unwrap_or_else(|message| panic!("{message}"));
    }

    begin(Location::caller().file());
    let name = std::thread::current().name().unwrap_or_default().to_owned();
    let _turn = wait_for_turn(&name);
    session().cases.insert(name.clone(), State::Running);
    let verdict = run();
    let state = verdict
        .clone()
        .map_or_else(State::Failed, |()| State::Passed);
    session().cases.insert(name, state);
    if let Err(message) = verdict {
        std::panic::resume_unwind(Box::new(message));
    }
}

/// A lesson's cases run one at a time, as under the grader, so that their memory does not add up.
fn wait_for_turn(case: &str) -> Option<MutexGuard<'static, ()>> {
    static TURN: Mutex<()> = Mutex::new(());
    (case.starts_with("grader::") && !panics::is_catching())
        .then(|| TURN.lock().unwrap_or_else(PoisonError::into_inner))
}

fn begin(graders: &'static str) {
    static BEGUN: Once = Once::new();
    BEGUN.call_once(|| {
        session().graders = graders;
        let limits = Limits::of_course();
        #[cfg(target_os = "linux")]
        process::refuse_memory_beyond(limits.memory_mib << 20);
        process::at_exit(conclude);
        std::thread::spawn(move || {
            let overrun = limits.wait_for_overrun();
            // The limit may fall between two cases, and the next one may be the endless one.
            while session().running().is_none() {
                std::thread::sleep(Duration::from_millis(100));
            }
            session().overrun = Some(overrun);
            conclude();
        });
    });
}

/// Prints the report, if there is anything to report. A case that is still running has failed,
/// so an answer cannot pass by calling `exit(0)`.
extern "C" fn conclude() {
    let session = session();
    let failed = session.cases.iter().find_map(|(name, state)| match state {
        State::Failed(message) => Some((name, message.clone())),
        _ => None,
    });
    let (name, message) = match (session.running(), failed) {
        (Some(name), _) => {
            let exited = "The program ended before this case did. An answer must return, not exit.";
            (name, wrap(session.overrun.as_deref().unwrap_or(exited)))
        }
        (None, Some(failed)) => failed,
        (None, None) => return,
    };
    process::fail_now(&session.summary(name, &message));
}

impl Session {
    fn running(&self) -> Option<&String> {
        let mut cases = self.cases.iter();
        cases.find_map(|(name, state)| matches!(state, State::Running).then_some(name))
    }

    fn summary(&self, case: &str, message: &str) -> String {
        let folder = Path::new(self.graders)
            .ancestors()
            .nth(2)
            .unwrap_or(Path::new(""));
        let lesson = folder.file_name().unwrap_or_default().display();
        let [task, readme, hints] = ["src/task.rs", "README.md", "hints.md"].map(|file| {
            folder
                .join(file)
                .to_string_lossy()
                .replace(MAIN_SEPARATOR, "/")
        });

        let body = if message.starts_with(panics::TODO) {
            format!("{message}\n\nRead {readme}\nThen replace the todo!() in {task}")
        } else {
            // rstest calls a case `function::case_3_negatives`.
            let case = case.rsplit("::").next().unwrap_or(case);
            let case = case.strip_prefix("case_").map_or(case, |numbered| {
                numbered.split_once('_').map_or(numbered, |(_, name)| name)
            });
            format!("Case {case}:\n{message}\n\nHints: {hints}")
        };
        let passed = self
            .cases
            .values()
            .filter(|state| matches!(state, State::Passed))
            .count();
        let total = self.cases.len();
        format!(
            "\n✗ {lesson}   {passed} of {total} cases   {task}\n\n{}\n\n",
            indent(&body)
        )
    }
}

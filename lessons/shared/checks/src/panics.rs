//! Turns an answer's panics into text, without the backtraces that Rust would print for each.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How a panic from `todo!()` starts.
pub(crate) const TODO: &str = "not yet implemented";
const ANSWER_FILE: &str = "task.rs";

static THREADS_CATCHING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static LINE_IN_ANSWER: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Calls `call`. If it panics, the message is returned and not printed.
pub(crate) fn catch(call: &mut dyn FnMut()) -> Result<(), String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);

    LINE_IN_ANSWER.set(None);
    THREADS_CATCHING.fetch_add(1, Relaxed);
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    CATCHING.set(was_catching);
    THREADS_CATCHING.fetch_sub(1, Relaxed);

    result.map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let literal = panic.downcast_ref::<&str>().copied();
        with_line(formatted.or(literal).unwrap_or("a panic"), None)
    })
}

/// Whether this thread is inside a call of [`catch`], as in a case that calls another.
pub(crate) fn is_catching() -> bool {
    CATCHING.get()
}

fn install_hook() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Tests have names, and the runner's worker threads do not.
        let is_worker = std::thread::current().name().is_none();
        if !(CATCHING.get() || is_worker && THREADS_CATCHING.load(Relaxed) > 0) {
            return print(panic);
        }
        LINE_IN_ANSWER.set(panic.location().and_then(line_in_answer));
    }));
}

/// A run's error as a learner should see it: the only place that it names is their own file.
pub(crate) fn describe(error: &mini_pipeline::Error) -> String {
    let message = match error.message.starts_with(TODO) {
        true => error.message.clone(),
        false => format!("{} failed: {}", error.transform, error.message),
    };
    with_line(&message, line_in_answer(error.applied_at))
}

fn line_in_answer(location: &panic::Location) -> Option<u32> {
    let is_answer = location.file().ends_with(ANSWER_FILE);
    is_answer.then_some(location.line())
}

fn with_line(message: &str, applied_at: Option<u32>) -> String {
    match LINE_IN_ANSWER.take().or(applied_at) {
        Some(line) if !message.starts_with(TODO) => {
            format!("{message} ({ANSWER_FILE} line {line})")
        }
        _ => message.to_owned(),
    }
}

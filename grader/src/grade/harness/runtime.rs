//! Runs one case inside the test program, and tells the grader how it went.
//!
//! The grader builds this file with rustc alone, so it can use no library.

use std::any::type_name;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::{ExitCode, Termination};
use std::sync::{LazyLock, Mutex};
use std::thread;

/// The lines of standard input, each a token and a case's path. They are read when the first case
/// starts, so before any of the answer can run.
static TOKENS: LazyLock<Mutex<Vec<String>>> = LazyLock::new(|| {
    let print = panic::take_hook();
    // A case's own panic is reported below.
    panic::set_hook(Box::new(move |panic| {
        let thread = thread::current();
        if !(thread.name()).is_some_and(|name| name == "main" || name.starts_with("grader::")) {
            print(panic);
        }
    }));
    Mutex::new(io::stdin().lines().map_while(Result::ok).collect())
});

/// An answer can call this too, but it cannot make a function whose type has a case's name.
pub fn run<F: Fn() -> T, T: Termination>(case: F, expected_panic: Option<&str>) {
    let succeeds = || case().report() == ExitCode::SUCCESS;
    run_named(type_name::<F>(), &succeeds, expected_panic);
}

fn run_named(function: &str, succeeds: &dyn Fn() -> bool, expected_panic: Option<&str>) {
    // The function is `lesson::grader::example::example`, and its test is `grader::example`.
    let path = (function.split_once("::"))
        .and_then(|(_, path)| path.rsplit_once("::"))
        .map_or("", |(path, _)| path);
    let token = take_token(path);
    tell("begin", path);
    let outcome = panic::catch_unwind(AssertUnwindSafe(succeeds)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let literal = panic.downcast_ref::<&str>().copied();
        formatted.or(literal).unwrap_or("a panic").to_owned()
    });
    match (outcome, expected_panic) {
        (Ok(true), None) => tell("pass", &token),
        (Ok(false), None) => tell("fail", "The case returned an error."),
        (Ok(_), Some(_)) => tell("fail", "The case expects a panic, and there was none."),
        (Err(message), Some(expected)) if message.contains(expected) => tell("pass", &token),
        (Err(message), _) => tell("fail", &message),
    }
}

/// Each token is given out once, so no case can be tried a second time.
fn take_token(path: &str) -> String {
    let mut lines = TOKENS.lock().expect("no holder of this lock panics");
    let mut token = String::new();
    lines.retain(|line| match line.split_once(' ') {
        Some((its_token, case)) if case == path => {
            token = its_token.to_owned();
            false
        }
        _ => true,
    });
    token
}

/// Writes a record between two zero bytes. `transcript.rs` reads it.
fn tell(event: &str, detail: &str) {
    let record = format!("\0grader-{event} {}\0", detail.replace('\0', r"\u{0}"));
    let mut output = io::stdout().lock();
    _ = output.write_all(record.as_bytes());
    _ = output.flush();
}

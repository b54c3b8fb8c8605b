//! `run`, and `--runner` on a course that has no pipelines: the grader only passes the name on.

use crate::fixture::{Fixture, SHARED, TASK, answer};

const SETTINGS: &str = r#"[workspace.metadata.runners]
variable = "WHERE"
example-features = "compare/far"
case-features = "compare/far"
[profile.dev]"#;

const FAR_AWAY: &str = r#"{
    #[cfg(feature = "far")]
    let got = match std::env::var("GRADER_RUNNER").unwrap().as_str() {
        "down" => { eprintln!("error: it is down"); std::process::exit(2) }
        "odd" => got + 1,
        _ => got,
    };
"#;

fn solved_course() -> Fixture {
    let course = Fixture::new();
    course.write(TASK, answer("n + n"));
    course
}

#[test]
fn run_prints_what_the_example_prints() {
    let course = solved_course();
    course.run("run double").exits(0).says("8\n");
    course
        .run("run triple")
        .exits(1)
        .says("not yet implemented");
    for command in ["run", "check"] {
        let far = course.run(&format!("{command} double --runner far"));
        far.exits(2).says("only the local runner");
    }
}

#[test]
fn a_runner_gives_a_verdict_that_is_not_kept_or_else_a_fault() {
    let course = solved_course();
    course.edit("Cargo.toml", "[profile.dev]", SETTINGS);
    let manifest = "lessons/shared/compare/Cargo.toml";
    course.write(manifest, course.read(manifest) + "[features]\nfar = []\n");
    course.write(SHARED, course.read(SHARED).replacen('{', FAR_AWAY, 1));

    course.run("check double --runner fine").exits(0);
    course
        .run("check double --runner odd")
        .exits(1)
        .says("got 1");
    let down = course.run("check double --runner down").exits(2);
    down.says("no verdict on `down`").says("it is down");
    course.run("check double").exits(0);
}

//! The course that this grader ships with.

use crate::fixture::Run;
use serde_json::Value;
use std::path::Path;
use std::process::Command;

fn grader(args: &[&str]) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut grader = Command::new(env!("CARGO_BIN_EXE_grader"));
    Run::of(
        grader
            .args(args)
            .current_dir(root)
            .env_remove("GRADER_SEED"),
    )
    .exits(0)
    .stdout
}

/// The first lesson, the last and one between them. `.ci/run` verifies them all.
#[test]
fn a_sample_of_the_real_course_is_sound() {
    let status: Value = serde_json::from_str(&grader(&["status", "--format", "json"])).unwrap();
    let lessons = status["lessons"].as_array().unwrap();
    let sample = [0, lessons.len() / 2, lessons.len() - 1]
        .map(|index| lessons[index]["id"].as_str().unwrap());

    // Only a handout's own record excuses it: anywhere else, missing solutions are a fault.
    let record = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.handout.json"));
    if !record
        .is_ok_and(|record| serde_json::from_slice::<Value>(&record).unwrap()["solutions"] == false)
    {
        grader(&[&["verify"], &sample[..]].concat());
    }
}

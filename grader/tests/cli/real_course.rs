//! The course that this grader ships with.

use crate::fixture::Run;
use std::path::Path;
use std::process::Command;

#[test]
fn the_real_course_is_sound() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    // Only a handout's own record excuses it: anywhere else, missing solutions are a fault.
    let lacks_solutions = std::fs::read(root.join(".handout.json")).is_ok_and(|record| {
        serde_json::from_slice::<serde_json::Value>(&record).unwrap()["solutions"] == false
    });
    let mut grader = Command::new(env!("CARGO_BIN_EXE_grader"));
    Run::of(
        grader
            .arg(if lacks_solutions { "status" } else { "verify" })
            .current_dir(root)
            .env_remove("GRADER_SEED"),
    )
    .exits(0);
}

//! The course that this grader ships with.

use crate::fixture::Run;
use std::path::Path;
use std::process::Command;

#[test]
fn the_real_course_is_sound() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut verify = Command::new(env!("CARGO_BIN_EXE_grader"));
    Run::of(
        verify
            .arg("verify")
            .current_dir(root)
            .env_remove("GRADER_SEED"),
    )
    .exits(0);
}

//! Compiles small programs against the library, for what only a compiler or a process can show.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

/// A build in a folder of its own, because among cargo's `deps` old and new libraries look alike.
static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = scratch();
    let build = Command::new(env!("CARGO"))
        .args(["build", "--offline", "--package", "mini-pipeline"])
        .arg("--target-dir")
        .arg(&target)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output();
    succeeded(build.unwrap());
    target.join("debug")
});

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("mini-pipeline-programs")
}

/// What the compiler says against `main` with this body, if it refuses it.
pub fn compile_error(name: &str, body: &str) -> Option<String> {
    let output = compile(name, body, "--emit=metadata");
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

/// What `main` with this body prints.
pub fn stdout_of(name: &str, body: &str) -> String {
    succeeded(compile(name, body, "--emit=link"));
    let program = scratch().join(format!("{name}{EXE_SUFFIX}"));
    succeeded(Command::new(program).output().unwrap())
}

fn compile(name: &str, body: &str, emit: &str) -> Output {
    let library = LIBRARY.display();
    let file = format!("{name}.rs");
    let main = format!("fn main() {{\n    let pipeline = Pipeline::new();\n    {body}\n}}");
    let source = format!("use mini_pipeline::prelude::*;\n{main}\n");
    fs::write(scratch().join(&file), source).unwrap();
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([&file, emit, "--edition=2024", "--color=never", "-Awarnings"])
        .arg(format!(
            "--extern=mini_pipeline={library}/libmini_pipeline.rlib"
        ))
        .arg(format!("-Ldependency={library}/deps"))
        .current_dir(scratch())
        .output()
        .unwrap()
}

fn succeeded(output: Output) -> String {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{stderr}");
    String::from_utf8(output.stdout).unwrap()
}

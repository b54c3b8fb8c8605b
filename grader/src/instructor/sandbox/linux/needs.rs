//! Asks the loader and the linker which files it takes to compile and run a lesson.

use super::PATH;
use crate::files;
use crate::grade::Dependencies;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The libraries that rustc has every program linked with.
const LINKED: &str = "-lgcc_s -lutil -lrt -lpthread -lm -ldl -lc";

pub struct Needs {
    /// Rust's own files and folders, and the lessons' dependencies.
    pub toolchain: Vec<PathBuf>,
    pub system: BTreeSet<PathBuf>,
    /// What a test program loads.
    pub run_time: Vec<PathBuf>,
    pub toolchain_libraries: PathBuf,
    /// The program through which `cc` starts Rust's own linker.
    pub linker_wrapper: PathBuf,
}

pub fn find(dependencies: &Dependencies, scratch: &Path) -> Result<Needs> {
    let [programs, libraries, built, harness] = dependencies.needed_to_compile();
    let standard = &dependencies.standard_library;
    let for_target = standard.parent().unwrap_or(standard);
    let rustc = programs.join("rustc");
    let sysroot = programs.parent().unwrap_or(&programs);
    let is_rusts = |path: &PathBuf| path.starts_with(sysroot);

    let (mut toolchain, mut run_time): (Vec<_>, Vec<_>) =
        loaded_by(&rustc)?.into_iter().partition(is_rusts);
    run_time.extend(Some("/etc/ld.so.cache".into()).filter(|cache: &PathBuf| cache.exists()));
    let mut system = BTreeSet::from_iter(run_time.clone());
    let is_shared = |path: &PathBuf| path.extension().is_some_and(|end| end == "so");
    for folder in dependencies.needed_to_run() {
        run_time.extend(files::entries(&folder)?.into_iter().filter(is_shared));
    }
    toolchain.extend([rustc, for_target.to_owned(), built, harness]);

    let mut tools = vec![PathBuf::from("cc")];
    for name in ["collect2", "ld", "lto-wrapper"] {
        tools.push(printed(cc().arg(format!("-print-prog-name={name}")))?.into());
    }
    for tool in tools {
        let mut places = env::split_paths(PATH).map(|folder| folder.join(&tool));
        if let Some(tool) = places.find(|place| place.exists()) {
            system.extend(loaded_by(&tool)?);
            system.insert(tool);
        }
    }
    system.extend(paths(cc().arg("-print-file-name=liblto_plugin.so"))?);
    let probe = scratch.join("probe");
    let mut link = cc();
    link.args(["-pie", "-Wl,--trace,--unresolved-symbols=ignore-all", "-o"]);
    system.extend(paths(link.arg(&probe).args(LINKED.split(' ')))?);
    fs::remove_file(probe).ok();

    Ok(Needs {
        toolchain,
        system,
        run_time,
        toolchain_libraries: libraries,
        linker_wrapper: for_target.join("bin/gcc-ld/ld.lld"),
    })
}

fn cc() -> Command {
    Command::new("cc")
}

fn loaded_by(program: &Path) -> Result<Vec<PathBuf>> {
    paths(Command::new("ldd").arg(program))
}

/// The path on each line, as in `libc.so.6 => /lib/libc.so.6 (0x7f00)`.
fn paths(command: &mut Command) -> Result<Vec<PathBuf>> {
    let path = |line: &str| {
        let rest = &line[line.find('/')?..];
        Some(rest.split(" (0x").next()?.trim_end_matches(')').into())
    };
    Ok(printed(command)?.lines().filter_map(path).collect())
}

fn printed(command: &mut Command) -> Result<String> {
    let output = command.env_clear().env("PATH", PATH).output();
    let output = output.with_context(|| format!("it needs {}", command.get_program().display()))?;
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

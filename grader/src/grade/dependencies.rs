//! Has cargo build what the lessons depend on, once for all of them.

use super::recorder::{self, RustcLine};
use super::{Event, Observer, harness, process, shared_digest};
use crate::course::runners::Runners;
use crate::course::{Course, Lesson};
use crate::files::{self, Digest};
use crate::text;
use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

const HARNESS: &str = "harness";

pub struct Dependencies {
    /// The hash of the shared sources that were built.
    pub shared: Digest,
    pub(super) built_at: SystemTime,
    /// Where the standard library is, as a shared library.
    pub standard_library: PathBuf,
    /// The name of the runner for the cases, unless it is the local one.
    pub runner: Option<String>,
    sysroot: PathBuf,
    folder: PathBuf,
}

impl Dependencies {
    /// Starts no process when the last build still holds.
    pub fn prepare(course: &Course, observer: Observer) -> Result<Self> {
        Self::prepare_for(course, shared_digest(course)?, observer)
    }

    /// For a caller that has just hashed the shared sources.
    pub fn prepare_for(course: &Course, shared: Digest, observer: Observer) -> Result<Self> {
        Self::prepare_in("dependencies", None, course, shared, observer)
    }

    /// Built apart from the usual ones, so that those stay small and need no rebuild afterwards.
    pub fn for_runner(course: &Course, runner: &str, observer: Observer) -> Result<Self> {
        let features = Runners::of(course)?.case_features;
        let (name, shared) = ("runner-dependencies", shared_digest(course)?);
        let built = Self::prepare_in(name, Some(&features), course, shared, observer)?;
        Ok(Self {
            runner: Some(runner.to_owned()),
            ..built
        })
    }

    fn prepare_in(
        name: &str,
        features: Option<&str>,
        course: &Course,
        mut shared: Digest,
        observer: Observer,
    ) -> Result<Self> {
        let folder = course.build_folder()?.join(name);
        let _lock = files::wait_for_lock(&folder)?;
        // Cargo may update Cargo.lock, and a file may be saved meanwhile, so look again afterwards.
        for _ in 0..5 {
            let sources = harness::CRATES.map(|part| part.source);
            let mut inputs = sources.into_iter().fold(shared, Digest::with);
            for lesson in &course.lessons {
                inputs = inputs
                    .with(lesson.relative_src())
                    .with(files::read(&lesson.manifest())?);
            }
            match Self::recall(&folder, shared, inputs) {
                Some(built) => return Ok(built),
                // The hash is from before another lesson's build, which that lesson is now using.
                None if shared != shared_digest(course)? => {}
                None => build(course, &folder, features, inputs, observer)?,
            }
            shared = shared_digest(course)?;
        }
        bail!(
            "the course's files keep changing while they are built. Try again when nothing is changing them."
        )
    }

    fn recall(folder: &Path, shared: Digest, inputs: Digest) -> Option<Self> {
        let stamp = fs::read_to_string(folder.join("stamp")).ok()?;
        let built_at = folder.join("stamp").metadata().ok()?.modified().ok()?;
        let (seal, places) = stamp.split_once('\n')?;
        let (sysroot, library) = places.split_once('\n')?;
        (seal == seal_for(inputs, Path::new(sysroot))).then(|| Self {
            shared,
            built_at,
            standard_library: library.into(),
            runner: None,
            sysroot: sysroot.into(),
            folder: folder.to_owned(),
        })
    }

    pub fn rustc_line(&self, lesson: &Lesson) -> Result<RustcLine> {
        let line = RustcLine::load(&self.folder.join("lines"), &lesson.package());
        line.filter(RustcLine::is_usable).with_context(|| {
            fs::remove_file(self.folder.join("stamp")).ok();
            format!(
                "part of {} has gone. Run the command again to rebuild it.",
                files::shown(&self.folder)
            )
        })
    }

    /// The folders of the toolchain and of the built libraries. No lesson is built in either.
    #[cfg(target_os = "linux")]
    pub fn needed_to_compile(&self) -> [PathBuf; 4] {
        [
            self.sysroot.join("bin"),
            self.sysroot.join("lib"),
            self.folder.join("cargo"),
            self.folder.join(HARNESS),
        ]
    }

    /// The folders of the shared libraries that a compiled lesson loads.
    #[cfg(target_os = "linux")]
    pub fn needed_to_run(&self) -> [PathBuf; 2] {
        [self.standard_library.clone(), self.folder.join(HARNESS)]
    }

    /// The variable, and its value, by which a compiled lesson finds the standard library.
    pub(super) fn library_path(&self) -> (&'static str, OsString) {
        let mut folders = self.standard_library.clone().into_os_string();
        match env::consts::OS {
            "windows" => {
                folders.extend([";".into(), env::var_os("PATH").unwrap_or_default()]);
                ("PATH", folders)
            }
            "macos" => ("DYLD_LIBRARY_PATH", folders),
            _ => ("LD_LIBRARY_PATH", folders),
        }
    }

    pub(super) fn harness_arguments(&self) -> Vec<OsString> {
        let folder = self.folder.join(HARNESS);
        let mut arguments = Vec::from(harness::CRATES.map(|part| part.extern_argument(&folder)));
        let mut search_path = OsString::from("-Ldependency=");
        search_path.push(folder);
        arguments.push(search_path);
        arguments
    }

    /// A program of the toolchain itself: rustup's stand-in would add to every wait.
    pub fn tool(&self, name: &str, component: &str) -> Result<Command> {
        let path = tool_path(&self.sysroot, name);
        ensure!(
            path.exists(),
            "{name} is not installed. Run `rustup component add {component}`."
        );
        Ok(Command::new(path))
    }
}

fn tool_path(sysroot: &Path, name: &str) -> PathBuf {
    sysroot
        .join("bin")
        .join(name)
        .with_extension(env::consts::EXE_EXTENSION)
}

/// Changes with the inputs, and when the toolchain is updated in place.
fn seal_for(inputs: Digest, sysroot: &Path) -> String {
    let installed = tool_path(sysroot, "rustc")
        .metadata()
        .and_then(|rustc| rustc.modified());
    format!("2 {:016x} {:?}", inputs.0, installed.ok())
}

fn build(
    course: &Course,
    folder: &Path,
    features: Option<&str>,
    inputs: Digest,
    observer: Observer,
) -> Result<()> {
    let (target, lines, stamp) = (
        folder.join("cargo"),
        folder.join("lines"),
        folder.join("stamp"),
    );
    fs::remove_file(&stamp).ok();
    files::empty_folder(&lines)?;
    let cargo = |args: &[&str]| {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo
            .args(args)
            .arg("--color=never")
            .env("CARGO_TARGET_DIR", &target)
            .env("CARGO_BUILD_BUILD_DIR", &target);
        cargo
    };
    let run = |mut command: Command| {
        command.current_dir(&course.root);
        observer(Event::Building(None))?;
        let tick = |output: &[u8]| {
            observer(Event::Building(latest_crate(&String::from_utf8_lossy(
                output,
            ))))
        };
        let finished = process::run(command, &tick).context(
            "grading needs cargo. Install Rust from https://rustup.rs, and check your PATH",
        )?;
        ensure!(
            finished.succeeded(),
            "cargo cannot build the course. Your answers are not the cause: fix what it reports, then try again.\n\n{}",
            text::indent(&finished.output)
        );
        Ok(finished.output)
    };

    if target.exists() {
        // Cargo goes by modification times, and would miss a shared crate that was unzipped.
        run(cargo(&["clean", "--workspace"]))?;
    }
    let mut tests = cargo(&["test", "--no-run", "--bins"]);
    tests.args(
        course
            .lessons
            .iter()
            .map(|lesson| format!("--package={}", lesson.package())),
    );
    tests.args(features.map(|features| format!("--features={features}")));
    recorder::install(&mut tests, &lines)?;
    run(tests)?;

    let line = RustcLine::load(&lines, &course.lessons[0].package());
    let line = line.context("cargo built no tests. Each lesson must be a binary crate.")?;
    for part in harness::CRATES {
        // A runner's libraries are large, and its jobs take far longer than linking them.
        run(part.build_command(&line, features.is_none(), &folder.join(HARNESS))?)?;
    }
    let mut rustc = Command::new(line.rustc);
    rustc.args(["--print=sysroot", "--print=target-libdir"]);
    let places = run(rustc)?;
    let [.., sysroot, library] = places.lines().collect::<Vec<_>>()[..] else {
        bail!("rustc did not say where it is installed:\n{places}");
    };
    files::replace(
        &stamp,
        format!(
            "{}\n{sysroot}\n{library}",
            seal_for(inputs, Path::new(sysroot))
        )
        .as_bytes(),
    )
}

fn latest_crate(output: &str) -> Option<&str> {
    let mut names = output.lines().rev().filter_map(|line| {
        line.trim_start()
            .strip_prefix("Compiling ")?
            .split_once(' ')
    });
    names
        .find(|(name, _)| !name.starts_with("lesson-"))
        .map(|(name, _)| name)
}

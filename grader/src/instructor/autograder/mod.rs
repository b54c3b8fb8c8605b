//! The autograder that `export --gradescope` writes.

use crate::cli::Args;
use crate::course::{Course, handout, layout};
use crate::{files, terminal};
use anyhow::{Context, Result, ensure};
use rawzip::{ZipArchiveWriter, time::UtcDateTime};
use serde_json::{Value, json};
use std::fs;
use std::io::Write;
use std::path::Path;

/// The start of 2000, so that the same files give the same archive.
const FIXED_TIME: i64 = 946_684_800;

pub fn export(
    args: &Args,
    course: &Course,
    path: &Path,
    sections: &[String],
    sandbox: bool,
) -> Result<()> {
    let shown = files::shown(path);
    ensure!(
        path.symlink_metadata().is_err(),
        "{shown} exists already. Remove it, or name a new file for the zip."
    );
    let handout = handout::files(course, sections, false)?;
    let listing = handout.iter().find(|(name, _)| name == layout::COURSE_FILE);
    let lessons = Course::parse(&course.root, &listing.expect("every handout has one").1)?.lessons;

    let run = include_str!("run_autograder")
        .replace(
            "@SEED@",
            &args.seed.map(|seed| seed.to_string()).unwrap_or_default(),
        )
        .replace("@OPTIONS@", if sandbox { "" } else { "--no-sandbox" });
    let mut entries = vec![
        ("setup.sh".into(), include_str!("setup.sh").into()),
        ("run_autograder".into(), run.into_bytes()),
    ];
    entries.extend(
        handout
            .into_iter()
            .map(|(name, bytes)| (format!("course/{name}"), bytes)),
    );
    // A course may have no grader of its own, or an older one than these scripts need.
    entries.extend(
        super::packed::grader_source().map(|(name, bytes)| (format!("tool/{name}"), bytes)),
    );
    files::write(path, zip(&entries)?)?;

    let points: u64 = lessons.iter().map(|lesson| lesson.points).sum();
    let ids: Value = lessons
        .iter()
        .map(|lesson| json!({"id": lesson.id}))
        .collect();
    terminal::print(
        args.format,
        || {
            format!(
                "Wrote {shown}. Upload it as the autograder of an assignment worth {points} points.\n"
            )
        },
        || json!({"file": shown, "max_points": points, "lessons": ids}),
    )
}

fn zip(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!") {
            0o100_755
        } else {
            0o100_644
        };
        let file = archive.new_file(name).unix_permissions(mode);
        let (mut entry, config) = file
            .last_modified(UtcDateTime::from_unix(FIXED_TIME))
            .start()?;
        let mut contents = config.wrap(&mut entry);
        contents.write_all(bytes)?;
        let (_, descriptor) = contents.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}

/// Prints `results.json` for a student's report from `class`.
pub fn convert(path: &Path) -> Result<()> {
    let cannot_read = || files::cannot("read", path);
    let bytes = fs::read(path).with_context(cannot_read)?;
    let marks = serde_json::from_slice(&bytes).with_context(cannot_read)?;
    terminal::print_whole(&format!(
        "{}\n",
        crate::formats::gradescope::results(&marks)
    ))
}

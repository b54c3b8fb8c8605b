//! The autograder that `export --gradescope` writes.

use super::packed;
use crate::course::handout::Handout;
use crate::course::layout::{PRIVATE_CASES, SOLUTIONS};
use crate::files::read_if_present;
use anyhow::Result;
use rawzip::{ZipArchiveWriter, time::UtcDateTime};
use std::io::Write;

/// The start of 2000, so that the same files give the same archive.
const FIXED_TIME: i64 = 946_684_800;

pub fn zip(handout: &Handout, secret_seed: u64, sandbox: bool) -> Result<Vec<u8>> {
    let run = include_str!("run_autograder")
        .replace("@SEED@", &secret_seed.to_string())
        .replace("@OPTIONS@", if sandbox { "" } else { "--no-sandbox" });
    let mut files = vec![
        ("setup.sh".into(), include_str!("setup.sh").into()),
        ("run_autograder".into(), run.into_bytes()),
    ];
    files.extend(
        (handout.files.iter()).map(|(name, bytes)| (format!("course/{name}"), bytes.clone())),
    );
    for lesson in &handout.lessons {
        let name = format!("course/{SOLUTIONS}/{}/{PRIVATE_CASES}", lesson.place());
        files.extend(read_if_present(&lesson.private_cases())?.map(|cases| (name, cases)));
    }
    // A course may have no grader of its own, or an older one than these scripts need.
    files.extend(
        packed::grader_source()?
            .into_iter()
            .map(|(name, bytes)| (format!("tool/{name}"), bytes)),
    );

    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in &files {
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

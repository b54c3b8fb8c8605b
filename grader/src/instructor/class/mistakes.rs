//! Finds the course's known mistakes that fail just the cases that some students failed.
//!
//! A mistake is graded only when it may be such a one, and its verdict is kept like any other.

use super::grader::{Assignment, ClassGrader, Scheduling};
use super::{fingerprint, marking};
use crate::course::mistakes::Mistake;
use crate::formats::class::{Cluster, KnownMistake};
use crate::{files, parallel, text};
use anyhow::Result;
use std::path::Path;

struct Suspect {
    column: usize,
    source: String,
    caught_by: String,
    known: KnownMistake,
}

/// The mistakes that may explain the `clusters`, with the cases that each fails.
pub fn behind(
    clusters: &[Cluster],
    grader: &ClassGrader,
    assignments: &[Assignment],
    work: &Path,
) -> Result<Vec<KnownMistake>> {
    let (mut found, mut suspects) = (Vec::new(), Vec::new());
    for (column, assignment) in assignments.iter().enumerate() {
        let clusters = clusters.iter().filter(|cluster| cluster.column == column);
        let mut marks = Vec::from_iter(clusters.flat_map(Cluster::marks));
        if marks.is_empty() {
            continue;
        }
        let mut unproved = Vec::new();
        for mistake in assignment.lesson.mistakes()? {
            let mut suspect = Suspect::new(column, mistake);
            let code = Some(fingerprint(suspect.source.as_bytes()));
            // A student who wrote the very same code has had it graded already.
            match marks.iter().find(|mark| mark.fingerprint == code) {
                Some(twin) => {
                    suspect.known.failed_cases.clone_from(&twin.failed_cases);
                    found.push(suspect.known);
                }
                None => unproved.push(suspect),
            }
        }
        marks.retain(|mark| !found.iter().any(|known| known.explains(column, mark)));
        unproved
            .retain(|each| (marks.iter()).any(|mark| mark.failed_cases.contains(&each.caught_by)));
        suspects.extend(unproved);
    }
    let graded = parallel::map_by_worker(&suspects, |worker, suspect| {
        let (assignment, source) = (&assignments[suspect.column], suspect.source.as_bytes());
        let scratch = work.join(worker.to_string());
        let verdict = grader.verdict(assignment, source, &scratch, Scheduling::Parallel)?;
        Ok(verdict.map(|verdict| KnownMistake {
            failed_cases: marking::failed_cases(&verdict),
            ..suspect.known.clone()
        }))
    })?;
    found.extend(graded.into_iter().flatten());
    Ok(found)
}

impl Suspect {
    fn new(column: usize, mistake: Mistake) -> Self {
        Self {
            column,
            source: text::plain(&mistake.source),
            caught_by: mistake.caught_by.unwrap_or_default(),
            known: KnownMistake {
                column,
                file: files::name(&mistake.path),
                description: mistake.description,
                failed_cases: Vec::new(),
            },
        }
    }
}

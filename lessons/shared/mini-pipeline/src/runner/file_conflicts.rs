//! Keeps a run from losing data through the files that it uses.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::graph::{Graph, Nodes};
use crate::files::{Shards, identity, matching};

/// What a node does with files.
pub(crate) enum FileUse {
    /// Reads those that match a pattern.
    Reads(PathBuf),
    Writes(Shards),
}

impl FileUse {
    fn paths(&self) -> Vec<PathBuf> {
        match self {
            // The step itself reports a pattern that is of no use.
            Self::Reads(pattern) => matching(pattern).unwrap_or_default(),
            Self::Writes(shards) => shards.paths(),
        }
    }
}

/// A file that one node of a pipeline reads and another replaces.
#[derive(Clone)]
pub(crate) struct Rewrite {
    pub reader: usize,
    writer: usize,
    pub path: PathBuf,
    /// An open file outlives its name, so a branch that is applied later can still have its lines.
    pub old_file: Option<Arc<File>>,
}

/// The node that keeps a run from starting, and the reason.
type Conflict = (usize, String);

fn has(running: &Nodes, node: usize) -> bool {
    running.get(node).is_some_and(Option::is_some)
}

impl Graph {
    /// The rewrites that a run of these nodes would do, if it is safe.
    pub fn plan_rewrites(&self, running: &Nodes) -> Result<Vec<Rewrite>, Conflict> {
        let writer_of = self.writer_of_each_file(running)?;
        let mut planned = Vec::new();
        for (reader, file_use) in &self.file_uses {
            if writer_of.is_empty() || matches!(file_use, FileUse::Writes(_)) {
                continue;
            }
            for path in file_use.paths() {
                let Some(&writer) = writer_of.get(&identity(&path)) else {
                    continue;
                };
                let mut rewrite = Rewrite {
                    reader: *reader,
                    writer,
                    path,
                    old_file: None,
                };
                self.check(&rewrite, running)?;
                if has(running, writer) {
                    // Windows may refuse to replace a file that is open.
                    let old_file = File::open(&rewrite.path).ok().filter(|_| cfg!(unix));
                    rewrite.old_file = old_file.map(Arc::new);
                    planned.push(rewrite);
                }
            }
        }
        Ok(planned)
    }

    /// The earlier rewrites that this run does not repeat. Their readers get the old lines.
    pub fn earlier_rewrites(&self, running: &Nodes) -> Vec<Rewrite> {
        let rewrites = self.rewrites.iter().cloned();
        Vec::from_iter(rewrites.filter(|rewrite| !has(running, rewrite.writer)))
    }

    pub fn note_success(&mut self, ran: &Nodes, rewrites: Vec<Rewrite>) {
        for (succeeded, node) in self.succeeded.iter_mut().zip(ran) {
            *succeeded |= node.is_some();
        }
        self.rewrites = [self.earlier_rewrites(ran), rewrites].concat();
    }

    fn writer_of_each_file(&self, running: &Nodes) -> Result<HashMap<PathBuf, usize>, Conflict> {
        let mut writer_of = HashMap::new();
        for (node, file_use) in &self.file_uses {
            let FileUse::Writes(shards) = file_use else {
                continue;
            };
            for path in shards.paths() {
                let (blamed, other) = match writer_of.insert(identity(&path), *node) {
                    Some(other) if has(running, *node) => (*node, other),
                    Some(other) if has(running, other) => (other, *node),
                    _ => continue,
                };
                return Err((blamed, self.written_twice(path, other)));
            }
        }
        Ok(writer_of)
    }

    fn check(&self, rewrite: &Rewrite, running: &Nodes) -> Result<(), Conflict> {
        // The nodes that depend on the old lines, and have not had them yet.
        let (reading, after) = (
            self.downstream(rewrite.reader),
            self.downstream(rewrite.writer),
        );
        let is_waiting = |&node: &usize| reading[node] && !after[node] && !self.succeeded[node];
        let waiting = (0..self.nodes.len()).filter(is_waiting);
        let (taking_part, left_out): (Vec<_>, Vec<_>) = waiting.partition(|&it| has(running, it));

        let is_running = has(running, rewrite.writer);
        if is_running && let Some(&node) = left_out.first() {
            return Err((rewrite.writer, self.still_needed(rewrite, node)));
        }
        let is_same = |it: &&Rewrite| it.reader == rewrite.reader && it.path == rewrite.path;
        if let (Some(earlier), Some(&node)) =
            (self.rewrites.iter().find(is_same), taking_part.first())
            && (is_running || earlier.old_file.is_none())
        {
            return Err((node, already_replaced(&rewrite.path)));
        }
        Ok(())
    }

    /// For each node, whether it is `first` or one that its output leads to.
    fn downstream(&self, first: usize) -> Vec<bool> {
        let mut found = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            found.push(index == first || node.inputs.iter().any(|&input| found[input]));
        }
        found
    }

    fn written_twice(&self, path: PathBuf, other: usize) -> String {
        format!(
            "{path:?} is also written at {}, so one of the two would be lost; give each its own \
            path, or `Flatten` the two collections and write once",
            self.nodes[other].applied_at
        )
    }

    fn still_needed(&self, rewrite: &Rewrite, left_out: usize) -> String {
        let (path, node) = (&rewrite.path, &self.nodes[left_out]);
        format!(
            "it would replace {path:?}, whose lines are still needed by the {} at {}, which this \
            `collect` leaves out; call `run` on the pipeline, or write to another file",
            node.transform, node.applied_at
        )
    }
}

fn already_replaced(path: &Path) -> String {
    format!(
        "an earlier run of this pipeline has replaced {path:?}, so this would miss the old lines; \
        apply every transform first, and then call `run` once"
    )
}

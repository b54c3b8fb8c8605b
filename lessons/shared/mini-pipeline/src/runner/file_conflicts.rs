//! Finds the runs that would lose data through the files they use, so that they never start.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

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

impl Graph {
    /// A node that makes a run of these nodes unsafe, and the reason.
    pub fn file_conflict(&self, running: &Nodes) -> Option<(usize, String)> {
        let runs = |node: usize| running.get(node).is_some_and(Option::is_some);
        let writes = |(_, file_use): &&(usize, FileUse)| matches!(file_use, FileUse::Writes(_));
        let (writers, readers): (Vec<_>, Vec<_>) = self.file_uses.iter().partition(writes);
        if writers.is_empty() {
            return None;
        }

        let mut writer_of = HashMap::new();
        for (node, file_use) in &writers {
            for path in file_use.paths() {
                let Some(other) = writer_of.insert(identity(&path), *node) else {
                    continue;
                };
                if let Some(pair) = [[*node, other], [other, *node]]
                    .iter()
                    .find(|it| runs(it[0]))
                {
                    return Some((pair[0], self.written_twice(path, pair[1])));
                }
            }
        }

        for (reader, file_use) in readers {
            let replaced = file_use.paths().into_iter();
            for (writer, path) in
                replaced.filter_map(|it| Some((*writer_of.get(&identity(&it))?, it)))
            {
                // The nodes that depend on the lines that the writer does away with.
                let after_writer = self.downstream(writer);
                let dependents = &self.downstream(*reader) - &after_writer;

                let is_left_out = |&&node: &&usize| !runs(node) && !self.succeeded[node];
                if let Some(&left_out) = dependents.iter().find(is_left_out)
                    && runs(writer)
                {
                    return Some((writer, self.still_needed(path, left_out)));
                }
                let mut writers = writers.iter().map(|(node, _)| *node);
                if let Some(late) = writers.find(|node| runs(*node) && dependents.contains(node))
                    && self.succeeded[writer]
                {
                    return Some((late, already_replaced(path)));
                }
            }
        }
        None
    }

    /// A node, and all that its output leads to.
    fn downstream(&self, first: usize) -> BTreeSet<usize> {
        let mut found = BTreeSet::from([first]);
        for (index, node) in self.nodes.iter().enumerate().skip(first) {
            if node.inputs.iter().any(|input| found.contains(input)) {
                found.insert(index);
            }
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

    fn still_needed(&self, path: PathBuf, left_out: usize) -> String {
        let node = &self.nodes[left_out];
        format!(
            "it would replace {path:?}, whose lines are still needed by the {} at {}, which this \
            `collect` leaves out; call `run` on the pipeline, or write to another file",
            node.transform, node.applied_at
        )
    }
}

fn already_replaced(path: PathBuf) -> String {
    format!(
        "an earlier run of this pipeline has replaced {path:?}, so this would not get the lines \
        that it held; apply every `TextIO::write` first and then call `run` once, or read the new \
        file in a new pipeline"
    )
}

//! The step that has several outputs, and sends each element to one of them only.

use std::sync::{Arc, OnceLock};

use super::step::PassOn;
use super::{Bundle, Context, Handle, Step, stateless};

/// Cuts a bundle into smaller ones, each with the number of the output that it is for.
pub(crate) type SplitBundle = Box<dyn Fn(Bundle, &Context) -> Vec<(usize, Bundle)> + Send + Sync>;

impl Handle {
    /// Adds a step with this many outputs. Each output is a node of its own.
    pub fn split(&self, outputs: usize, split: SplitBundle) -> Vec<Self> {
        let nodes = OnceLock::new();
        let step = Arc::new(Splitting { split, nodes });
        let splitting = self.then(stateless(step.clone()));
        let output = |_| splitting.then(stateless(Arc::new(PassOn)));
        let outputs = Vec::from_iter((0..outputs).map(output));
        step.nodes
            .get_or_init(|| outputs.iter().map(|output| output.node).collect());
        outputs
    }
}

struct Splitting {
    split: SplitBundle,
    /// The node of each output. They are added to the graph after this step.
    nodes: OnceLock<Vec<usize>>,
}

impl Step for Splitting {
    fn process(&self, bundle: Bundle, context: &Context) {
        let nodes = self.nodes.get().expect("`split` has returned");
        for (output, bundle) in (self.split)(bundle, context) {
            context.run.send_to(nodes[output], context, bundle);
        }
    }
}

/// Each label that occurs, lowest first, with the positions that have it.
pub(crate) fn positions_by_label(labels: &[usize]) -> Vec<(usize, Vec<usize>)> {
    let positions = in_order_of(labels);
    let groups = positions.chunk_by(|&a, &b| labels[a] == labels[b]);
    Vec::from_iter(groups.map(|group| (labels[group[0]], group.to_vec())))
}

/// The positions in the order of their labels. Those with one label keep their own order.
pub(super) fn in_order_of(labels: &[usize]) -> Vec<usize> {
    let mut positions = Vec::from_iter(0..labels.len());
    positions.sort_by_key(|&position| labels[position]);
    positions
}

//! Prints a graph as its user sees it: a line for each `apply`, however many steps that added.

use std::collections::HashMap;
use std::sync::Arc;

use super::graph::Node;

pub(crate) fn outline(nodes: &[Arc<Node>]) -> String {
    // Each line has a transform, and the numbers of the lines that it reads.
    let mut lines: Vec<(&Node, Vec<usize>)> = Vec::new();
    let mut line_of_node = Vec::new();
    let mut line_of_application = HashMap::new();
    for node in nodes {
        let line = *line_of_application
            .entry(node.application)
            .or_insert_with(|| {
                lines.push((node, Vec::new()));
                lines.len() - 1
            });
        line_of_node.push(line);
        for &input in &node.inputs {
            if line_of_node[input] != line {
                lines[line].1.push(line_of_node[input] + 1);
            }
        }
    }

    let width = lines
        .iter()
        .map(|(node, _)| node.transform.len())
        .max()
        .unwrap_or(0);
    let printed = lines.iter().zip(1..).map(|((node, inputs), number)| {
        let inputs = Vec::from_iter(inputs.iter().map(usize::to_string)).join(", ");
        match inputs.is_empty() {
            true => format!("{number:2}  {}", node.transform),
            false => format!("{number:2}  {:width$}  ← {inputs}", node.transform),
        }
    });
    Vec::from_iter(printed).join("\n")
}

//! The grader's modules import downward only, as docs/architecture.md draws them.

use crate::export::contents;
use std::path::Path;

/// From the top. Modules on one line do not know each other.
const LAYERS: [&[&str]; 8] = [
    &["commands"],
    &["cli"],
    &["learner", "instructor"],
    &["terminal", "formats"],
    &["grade"],
    &["course"],
    &["files", "parallel"],
    &["text"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The first name of each path from the crate's root, in a file that is `depth` modules deep.
fn imports(code: &str, depth: usize) -> Vec<&str> {
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    // In a file's own tests, `super` is the file.
    let outside_tests = code.split("mod tests {").next().unwrap();
    let by_super = outside_tests
        .split(&"super::".repeat(depth))
        .skip(1)
        .collect::<Vec<_>>();
    let paths = code.split("crate::").skip(1).chain(by_super);
    paths
        .flat_map(|path| match path.strip_prefix('{') {
            Some(group) => group.split(';').next().unwrap().split(',').collect(),
            None => vec![path],
        })
        .map(|path| {
            path.trim_start()
                .split(|letter| !is_name(letter))
                .next()
                .unwrap()
        })
        .collect()
}

#[test]
fn imports_are_found_however_they_are_written() {
    let code = "use crate::{a::b, c}; crate::d::e(); super::f(); super::super::g();";
    assert_eq!(imports(code, 2), ["a", "c", "d", "g"]);
}

#[test]
fn no_module_imports_from_its_own_layer_or_one_above() {
    for (path, code) in contents(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let Some(module) = path.strip_suffix(".rs").filter(|module| *module != "main") else {
            continue;
        };
        let parts: Vec<_> = module.trim_end_matches("/mod").split('/').collect();
        let own = layer(parts[0]).unwrap_or_else(|| panic!("{path} is in no layer"));
        for import in imports(&code, parts.len()) {
            let goes_down = layer(import).is_none_or(|other| other > own);
            assert!(import == parts[0] || goes_down, "{path} imports {import}");
        }
    }
}

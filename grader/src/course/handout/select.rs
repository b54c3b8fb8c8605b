//! The allow-list: which of a course's files travel. Each part of a course starts from a few
//! well-known files, and any other travels only if one that travels names it. So a stray copy of an
//! answer stays behind whatever it is called. `build.rs` compiles this too, so it uses only `std`.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::Path;

/// Contents by path from the course's root, with `/`.
pub type Tree = BTreeMap<String, Vec<u8>>;

/// The course as data, in a packaged grader.
pub const PACK: &str = "course.pack";

const TOP: [&str; 11] = [
    "course.yaml",
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
    "CHANGELOG.md",
    "LICENSE",
    "rust-toolchain.toml",
    "rustfmt.toml",
    ".gitignore",
    ".gitattributes",
    ".vscode/settings.json",
];
const CRATE: [&str; 4] = ["Cargo.toml", "README.md", "build.rs", "src/main.rs"];

/// `lessons` are given as `SECTION/ID`. No lesson's task.rs is opened.
pub fn gather(root: &Path, lessons: &[String], with_solutions: bool) -> io::Result<Tree> {
    let mut found = Found {
        root: &root.canonicalize()?,
        tree: Tree::new(),
    };
    found.follow("", "docs/", TOP.map(String::from).into())?;
    let shared = names(&root.join("lessons/shared")).into_iter();
    let shared = shared.map(|name| format!("lessons/shared/{name}/"));
    for home in shared.chain(["grader/".into()]) {
        found.follow(&home, &home, crate_roots(&root.join(&home)))?;
    }
    for lesson in lessons {
        let home = format!("lessons/{lesson}/");
        let first = CRATE.into_iter().chain(["hints.md", ".starter.rs"]);
        found.follow(&home, &home, first.map(String::from).collect())?;
        if with_solutions {
            let home = format!("solutions/{lesson}");
            found.take(&format!("{home}/task.rs"))?;
            for name in names(&root.join(&home).join("mistakes")) {
                if is_plain(&name, ".rs") {
                    found.take(&format!("{home}/mistakes/{name}"))?;
                }
            }
        }
    }
    // What `new` copies holds a solution, and no file names it.
    let mut template = Vec::from_iter(with_solutions.then(|| "solutions/.template".to_owned()));
    while let Some(path) = template.pop() {
        if !found.take(&path)? && !root.join(&path).is_symlink() {
            let inside = names(&root.join(&path)).into_iter();
            template.extend(inside.map(|name| format!("{path}/{name}")));
        }
    }
    Ok(found.tree)
}

/// What a folder holds, hidden files aside.
pub fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| !name.starts_with('.')).collect()
}

/// The path that `target` names from `folder`, unless that is outside the course.
pub fn resolve(folder: &str, target: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(target.split('/')) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The files that cargo and insta find by themselves.
fn crate_roots(home: &Path) -> Vec<String> {
    let mut roots = Vec::from(CRATE.map(String::from));
    roots.push("src/lib.rs".into());
    let mut folders = vec!["src".to_owned()];
    for kind in ["tests", "examples", "benches", "src/bin"] {
        folders.push(kind.into());
        for name in names(&home.join(kind)) {
            if is_plain(&name, ".rs") {
                roots.push(format!("{kind}/{name}"));
            } else if is_plain(&name, "") {
                roots.push(format!("{kind}/{name}/main.rs"));
                folders.push(format!("{kind}/{name}"));
            }
        }
    }
    for folder in folders {
        let snapshots = names(&home.join(&folder).join("snapshots")).into_iter();
        let snapshots = snapshots.filter(|name| is_plain(name, ".snap"));
        roots.extend(snapshots.map(|name| format!("{folder}/snapshots/{name}")));
    }
    roots
}

fn is_plain(name: &str, ending: &str) -> bool {
    let plain = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    name.strip_suffix(ending)
        .is_some_and(|stem| stem.chars().all(plain))
}

struct Found<'a> {
    root: &'a Path,
    tree: Tree,
}

impl Found<'_> {
    /// Takes the files `first` of the folder `home`, and those under `within` that they lead to.
    fn follow(&mut self, home: &str, within: &str, first: Vec<String>) -> io::Result<()> {
        let mut waiting: Vec<_> = first.iter().map(|name| format!("{home}{name}")).collect();
        let may_travel = |path: &String| {
            path.strip_prefix(within).is_some_and(|rest| {
                !["src/task.rs", PACK].contains(&rest.to_lowercase().as_str())
                    && !rest.starts_with("target/")
                    && !path.contains("/.")
            })
        };
        while let Some(path) = waiting.pop() {
            if self.take(&path)? {
                let text = String::from_utf8_lossy(&self.tree[&path]);
                waiting.extend(named_in(home, &path, &text).into_iter().filter(may_travel));
            }
        }
        Ok(())
    }

    /// Whether `path` was added: it is new, and a file that is reached through no link.
    fn take(&mut self, path: &str) -> io::Result<bool> {
        let file = self.root.join(path);
        if self.tree.contains_key(path) || !file.is_file() || file.canonicalize()? != file {
            return Ok(false);
        }
        let named = |error| io::Error::other(format!("cannot read {path}: {error}"));
        self.tree
            .insert(path.into(), fs::read(file).map_err(named)?);
        Ok(true)
    }
}

/// The paths that a file may mean by its links, modules and quoted strings.
fn named_in(home: &str, path: &str, text: &str) -> Vec<String> {
    let folder = folder_of(path);
    let mut paths = Vec::new();
    if path.ends_with(".md") {
        for link in text.split("](").chain(text.split("]: ")) {
            let target = link.split([')', '#', ' ', '\r', '\n']).next();
            paths.extend(target.and_then(|target| resolve(folder, target)));
        }
    } else if path.ends_with(".rs") || path.ends_with("/Cargo.toml") {
        let code = text.lines().map(str::trim);
        for line in code.filter(|line| !line.starts_with("//") && !line.starts_with("# ")) {
            for quoted in line.split('"').skip(1) {
                paths.extend([folder, home].iter().flat_map(|at| resolve(at, quoted)));
            }
            if let Some((name, _)) = line
                .split_once("mod ")
                .and_then(|(_, rest)| rest.split_once(';'))
            {
                for at in [folder, path.trim_end_matches(".rs")] {
                    paths.extend([format!("{at}/{name}.rs"), format!("{at}/{name}/mod.rs")]);
                }
            }
        }
    }
    paths
}

//! The allow-list: which of a course's files travel. Each part of a course starts from a few
//! well-known files, and any other travels only if one that travels names it. So a stray copy of an
//! answer stays behind whatever it is called. `build.rs` compiles this too, so it uses only `std`.

use super::layout::{self, MANIFEST, MISTAKES, SHARED_CRATES, SOLUTIONS, TASK_NAME};
use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// Contents by path from the course's root, with `/`.
pub type Tree = BTreeMap<String, Vec<u8>>;

/// The course as data, in a packaged grader.
pub const PACK: &str = "course.pack";

const CRATE: [&str; 4] = [MANIFEST, layout::README, layout::BUILD_SCRIPT, layout::MAIN];

/// `lessons` are given as `SECTION/ID`. No lesson's task.rs is opened.
pub fn gather(root: &Path, lessons: &[String], with_solutions: bool) -> io::Result<Tree> {
    let mut found = Found::new(root)?;
    found.follow(
        "",
        &format!("{}/", layout::DOCS),
        layout::ROOT_FILES.map(String::from).into(),
    )?;
    let shared = names(&root.join(SHARED_CRATES))
        .into_iter()
        .filter(|name| is_plain(name, ""));
    let shared = shared.map(|name| format!("{SHARED_CRATES}/{name}/"));
    for home in shared.chain([format!("{}/", layout::GRADER_CRATE)]) {
        if root.join(&home).join(MANIFEST).exists() {
            found.follow(&home, &home, crate_roots(&root.join(&home)))?;
        }
    }
    for lesson in lessons {
        let home = layout::lesson_file(lesson, "");
        let first = layout::LESSON_FILES
            .into_iter()
            .chain([layout::BUILD_SCRIPT]);
        found.follow(&home, &home, first.map(String::from).collect())?;
        if with_solutions {
            let home = format!("{SOLUTIONS}/{lesson}");
            found.take(&format!("{home}/{TASK_NAME}"))?;
            found.take(&format!("{home}/{}", layout::PRIVATE_CASES))?;
            for name in names(&root.join(&home).join(MISTAKES)) {
                if is_plain(&name, ".rs") {
                    found.take(&format!("{home}/{MISTAKES}/{name}"))?;
                }
            }
        }
    }
    // What `new` copies holds a solution, and no file names it.
    let mut template = Vec::from_iter(with_solutions.then(|| layout::TEMPLATE.to_owned()));
    while let Some(path) = template.pop() {
        if !found.take(&path)? && !root.join(&path).is_symlink() {
            let inside = names(&root.join(&path)).into_iter();
            template.extend(inside.map(|name| format!("{path}/{name}")));
        }
    }
    Ok(found.tree)
}

/// What a grader holds for `init`: every folder that may be a lesson, with its solution.
pub fn whole_course(root: &Path) -> io::Result<Tree> {
    let mut places = Vec::new();
    for section in names(&root.join(layout::LESSONS)) {
        if section != layout::SHARED {
            let ids = names(&root.join(layout::lesson(&section)));
            places.extend(ids.iter().map(|id| format!("{section}/{id}")));
        }
    }
    gather(root, &places, true)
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

/// Whether a file may follow another that names it, in the part of the course under `within`.
pub fn may_travel(within: &str, path: &str) -> bool {
    path.strip_prefix(within).is_some_and(|rest| {
        ![layout::TASK, PACK].contains(&rest.to_lowercase().as_str())
            && layout::below(layout::TARGET, rest).is_none()
            && !path.contains("/.")
    })
}

pub struct Found {
    root: PathBuf,
    pub tree: Tree,
}

impl Found {
    pub fn new(root: &Path) -> io::Result<Self> {
        Ok(Self {
            root: root.canonicalize()?,
            tree: Tree::new(),
        })
    }

    /// Takes the files `first` of the folder `home`, and those under `within` that they lead to.
    fn follow(&mut self, home: &str, within: &str, first: Vec<String>) -> io::Result<()> {
        let mut waiting: Vec<_> = first.iter().map(|name| format!("{home}{name}")).collect();
        while let Some(path) = waiting.pop() {
            if self.take(&path)? {
                let text = String::from_utf8_lossy(&self.tree[&path]);
                let named = named_in(&self.root, home, &path, &text).into_iter();
                waiting.extend(named.filter(|path| may_travel(within, path)));
            }
        }
        Ok(())
    }

    /// Whether `path` was added: it is new, and a file that is reached through no link.
    pub fn take(&mut self, path: &str) -> io::Result<bool> {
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

/// The paths that a file may mean by its links, modules and quoted strings. Unlike the compiler,
/// which `export` asks too, this sees the modules of other platforms and files that are read at run time.
fn named_in(root: &Path, home: &str, path: &str, text: &str) -> Vec<String> {
    let folder = folder_of(path);
    let mut paths = Vec::new();
    if path.ends_with(".md") {
        for link in text.split("](").chain(text.split("]: ")) {
            let target = link.split([')', '#', ' ', '\r', '\n']).next();
            paths.extend(target.and_then(|target| resolve(folder, target)));
        }
    } else if path.ends_with(".rs") || path.ends_with(MANIFEST) && !home.is_empty() {
        let mut module_folders = vec![folder.to_owned(), path.trim_end_matches(".rs").into()];
        let code = text.lines().map(str::trim);
        for line in code.filter(|line| !line.starts_with("//") && !line.starts_with("# ")) {
            for quoted in line.split('"').skip(1) {
                paths.extend([folder, home].iter().flat_map(|at| resolve(at, quoted)));
            }
            for rest in line.split("mod ").skip(1) {
                let name = rest.split([';', ' ', '{']).next().unwrap_or_default();
                for at in module_folders.clone() {
                    let module = format!("{at}/{name}");
                    if rest[name.len()..].starts_with(';') {
                        paths.extend([format!("{module}.rs"), format!("{module}/mod.rs")]);
                    } else if is_plain(name, "") && !name.is_empty() && root.join(&module).is_dir()
                    {
                        module_folders.push(module);
                    }
                }
            }
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_resolved_but_never_out_of_the_course() {
        assert_eq!(resolve("a/b", "./../c//d").unwrap(), "a/c/d");
        assert_eq!(resolve("a", "../../c"), None);
    }

    #[test]
    fn code_names_its_modules_and_quoted_files_but_a_comment_names_nothing() {
        let code = "mod src {\n    pub mod data;\n}\n// mod old;\nconst _: &str = include_str!(\"a b.txt\");";
        let course = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let folder = env!("CARGO_MANIFEST_DIR")
            .rsplit(['/', '\\'])
            .next()
            .unwrap();
        let named = named_in(course, "", &format!("{folder}/lib.rs"), code);
        assert!(named.contains(&format!("{folder}/src/data.rs")));
        assert!(named.contains(&format!("{folder}/a b.txt")));
        assert!(!named.iter().any(|path| path.contains("old")));
    }
}

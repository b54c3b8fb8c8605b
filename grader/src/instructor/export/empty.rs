//! The start of a course of one's own: the grader and the shared crates, and no lessons.

use crate::course::handout::{Tree, drop_dead_links, lock};
use crate::course::layout::{COURSE_FILE, FRONT_PAGE, LOCK_FILE, README};
use crate::files;
use crate::instructor::packed;
use anyhow::Result;
use serde_json::json;
use std::path::{self, Path};

/// The course is called after its `folder`.
pub fn empty_course(folder: &Path) -> Result<Tree> {
    let title = Some(files::name(&path::absolute(folder)?)).filter(|name| !name.is_empty());
    let title = title.unwrap_or("Course".into());
    let mut tree = packed::grader_source()?;
    tree.remove("CHANGELOG.md");
    tree.remove(FRONT_PAGE);
    if let Some(bytes) = tree.get_mut(LOCK_FILE) {
        *bytes = lock::fit(bytes, b"", &[])?;
    }
    // A JSON string is a YAML string too.
    let list = format!("version: 1\ntitle: {}\n\nsections: []\n", json!(title));
    tree.insert(COURSE_FILE.into(), list.into());
    let readme = format!(
        "# {title}

Install [Rust](https://rustup.rs), then run this in the course's folder:

```sh
cargo run
```

It shows the first lesson, and grades your answer each time you save it. To hand your answers in, run
`cargo run -- submit --out answers.zip`. [The grader's manual](docs/grader.md) has the other commands.
"
    );
    tree.insert(README.into(), readme.into());
    drop_dead_links(&mut tree);
    Ok(tree)
}

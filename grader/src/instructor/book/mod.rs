//! `book`: the lessons as a searchable site, made by the mdBook program.

mod links;
mod markdown;
mod names;
mod pages;
mod picture;
mod publish;
mod sources;

use crate::course::Course;
use crate::{files, text};
use anyhow::{Context, Result, bail, ensure};
use pages::Page;
use serde_json::json;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

const INSTALL: &str = "Install mdBook 0.5 with `cargo install --locked mdbook --version ^0.5`";
const SEARCH_INDEX: &str = "searchindex.js";

pub fn build(course: &Course, out: &Path) -> Result<()> {
    let build = course.build_folder()?;
    let _lock = files::wait_for_lock(&build.join("book-draft"))?;
    let draft = build.join("book-draft/source");
    files::empty_folder(&draft)?;

    let (pages, names) = pages::all(course)?;
    let title = json!(pages::one_line(&course.title));
    let settings = format!("[book]\ntitle = {title}\n{}", include_str!("book.toml"));
    files::write(&draft.join("book.toml"), settings)?;
    files::write(&draft.join("course.css"), include_str!("course.css"))?;
    files::write(&draft.join("layout.js"), include_str!("layout.js"))?;
    let search = format!(
        "const NAMES = {};\n{}",
        json!(names),
        include_str!("search.js")
    );
    files::write(&draft.join("search.js"), search)?;
    files::write(&draft.join("src/SUMMARY.md"), pages::summary(&pages))?;

    // mdBook searches all of a page or none of it, so the index comes from a book without hints.
    let index = draft.join("book").join(SEARCH_INDEX);
    let kept_index = draft.join(SEARCH_INDEX);
    render(&draft, &pages, |page| page.text.clone())?;
    fs::rename(&index, &kept_index)
        .with_context(|| format!("mdBook made no search index. {INSTALL}"))?;
    render(&draft, &pages, |page| page.text.clone() + &page.hints)?;
    fs::rename(&kept_index, &index).with_context(|| files::cannot("write", &index))?;
    escape_result_titles(&draft.join("book/searcher.js"))?;

    publish::publish(&draft.join("book"), out)
}

fn render(draft: &Path, pages: &[Page], markdown: impl Fn(&Page) -> String) -> Result<()> {
    for page in pages {
        files::write(&draft.join("src").join(&page.path), markdown(page))?;
    }
    // mdBook empties its destination, so no setting in the environment may choose that.
    let mut mdbook = Command::new("mdbook");
    mdbook.args(["build", "--dest-dir", "book"]);
    let output = match mdbook.current_dir(draft).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("the book needs the `mdbook` program, which is not on PATH.\n{INSTALL}.")
        }
        result => result.context("cannot start mdbook")?,
    };
    ensure!(
        output.status.success(),
        "mdBook failed:\n{}If yours is another version: {INSTALL}.",
        text::indent(&text::plain(&output.stderr))
    );
    Ok(())
}

/// mdBook's search writes the title of each result as HTML.
fn escape_result_titles(script: &Path) -> Result<()> {
    let source = text::plain(&files::read(script)?);
    let escaped = source.replace(
        "+ result.doc.breadcrumbs +",
        "+ escapeHTML(result.doc.breadcrumbs) +",
    );
    files::write(script, escaped)
}

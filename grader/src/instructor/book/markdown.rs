//! Turns a lesson's Markdown into the book's, and leaves the rest as it was written.

use super::picture;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

/// Text that means only itself, in Markdown and in HTML.
pub fn escape(text: &str) -> String {
    let escaped = |character: char| match character.is_ascii_punctuation() {
        true => format!("&#{};", u32::from(character)),
        false => character.into(),
    };
    text.chars().map(escaped).collect()
}

/// A block that shows `text` as it is, whatever fences it holds.
pub fn fenced(language: &str, text: &str) -> String {
    let ticks = text.split(|character| character != '`').map(str::len);
    let fence = "`".repeat(ticks.max().unwrap_or(0) + 3);
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end())
}

pub fn link_targets(source: &str) -> impl Iterator<Item = String> {
    parse(source).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    })
}

pub fn first_heading(source: &str) -> Option<&str> {
    source.trim_start().lines().next()?.strip_prefix("# ")
}

/// Draws the pictures, and points each link where `relink` says. A link to nowhere keeps its words.
pub fn convert(source: &str, relink: impl Fn(&str) -> Option<String>) -> String {
    let mut edits = Vec::new();
    let mut events = parse(source).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let written = &source[range.clone()];
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) if &*name == "text" => {
                let art: String = (events.by_ref())
                    .take_while(|(event, _)| *event != Event::End(TagEnd::CodeBlock))
                    .map(|(_, range)| &source[range])
                    .collect();
                if picture::is_art(&art) {
                    edits.push((range, picture::draw(&art) + "\n"));
                }
            }
            Event::Start(
                Tag::Link {
                    link_type,
                    dest_url,
                    ..
                }
                | Tag::Image {
                    link_type,
                    dest_url,
                    ..
                },
            ) if link_type != LinkType::Email && !is_external(&dest_url) => {
                let words_end = match link_type {
                    LinkType::Inline => written.rfind("]("),
                    LinkType::Reference => written.rfind("]["),
                    _ => written.trim_end_matches("[]").rfind(']'),
                };
                let (Some(open), Some(close)) = (written.find('['), words_end) else {
                    continue;
                };
                let (before, after) = match relink(&dest_url) {
                    Some(target) => ("[".into(), format!("](<{target}>)")),
                    None => Default::default(),
                };
                edits.push((range.start..range.start + open + 1, before));
                edits.push((range.start + close..range.end, after));
            }
            // A browser would swallow the `<T>` of `Vec<T>`.
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) if !written.starts_with("<!--") => {
                edits.push((range, written.replace('<', "&lt;")));
            }
            _ => {}
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    let (mut page, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        page += &source[done.min(range.start)..range.start];
        page += &replacement;
        done = range.end;
    }
    page + &source[done..]
}

fn is_external(target: &str) -> bool {
    target.contains("://") || target.starts_with("mailto:")
}

pub fn parse(source: &str) -> Parser<'_> {
    Parser::new_ext(source, Options::ENABLE_TABLES)
}

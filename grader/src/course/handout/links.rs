//! Leaves only the words of a link to a file that stayed behind.

use super::select::{Tree, folder_of, resolve};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use std::collections::HashSet;

pub fn drop_dead(tree: &mut Tree) {
    let mut present = HashSet::from([String::new()]);
    for path in tree.keys() {
        present.extend(
            path.match_indices('/')
                .map(|(end, _)| path[..end].to_owned()),
        );
        present.insert(path.clone());
    }
    for (path, bytes) in tree.iter_mut().filter(|(path, _)| path.ends_with(".md")) {
        let is_dead = |target: &str| {
            let file = target.split('#').next().unwrap_or_default();
            !file.contains(':')
                && resolve(folder_of(path), file).is_none_or(|file| !present.contains(&file))
        };
        if let Ok(page) = str::from_utf8(bytes) {
            *bytes = unlink(page, is_dead).into_bytes();
        }
    }
}

fn unlink(page: &str, is_dead: impl Fn(&str) -> bool) -> String {
    let (mut kept, mut done) = (String::new(), 0);
    let mut events = Parser::new_ext(page, Options::ENABLE_TABLES).into_offset_iter();
    while let Some((event, link)) = events.next() {
        if let Event::Start(
            Tag::Link {
                dest_url,
                link_type,
                ..
            }
            | Tag::Image {
                dest_url,
                link_type,
                ..
            },
        ) = event
            && link_type != LinkType::Email
            && is_dead(&dest_url)
        {
            let inside = events.by_ref().map(|(_, range)| range);
            let words = inside
                .take_while(|range| *range != link)
                .reduce(|all, next| all.start..all.end.max(next.end));
            kept += &page[done..link.start];
            kept += &page[words.unwrap_or_default()];
            done = link.end;
        }
    }
    kept + &page[done..]
}

#[cfg(test)]
mod tests {
    use super::unlink;

    #[test]
    fn a_dead_link_keeps_its_words_and_code_is_no_link() {
        let page = "[*a* `b`](gone) ![c](gone) [d](here) `[e](gone)`";
        assert_eq!(
            unlink(page, |target| target == "gone"),
            "*a* `b` c [d](here) `[e](gone)`"
        );
    }
}

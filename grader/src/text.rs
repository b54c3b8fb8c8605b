//! Text that came from a learner's file or program.

/// Spells out control characters, so that the text cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A file's text, the same however an editor saved it.
pub fn plain(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes)
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
}

/// Text that was edited, with the line ends of the file that it came from.
pub fn with_line_ends_of(file: &[u8], text: &str) -> Vec<u8> {
    let has_crlf = file.windows(2).any(|pair| pair == b"\r\n");
    text.replace('\n', if has_crlf { "\r\n" } else { "\n" })
        .into_bytes()
}

pub fn same(left: &[u8], right: &[u8]) -> bool {
    left == right || plain(left).trim_end() == plain(right).trim_end()
}

pub fn indent(text: &str) -> String {
    text.lines()
        .map(|line| format!("  {line}").trim_end().to_owned() + "\n")
        .collect()
}

/// The first and the last few lines, each cut to fit a screen.
pub fn ends(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().trim_start_matches('\n').lines().collect();
    let shown = match lines[..] {
        [first, second, _, _, .., third_last, second_last, last] => {
            vec![first, second, "…", third_last, second_last, last]
        }
        _ => lines,
    };
    Vec::from_iter(shown.iter().map(|line| clip(line, 72))).join("\n")
}

/// A file's name. Two names in an old encoding do not turn into the same one.
pub fn name_from(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| bytes.escape_ascii().to_string(), str::to_owned)
}

/// The first few of a list, and how many more there are.
pub fn some_of(items: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 8;
    let first = Vec::from_iter(items.iter().take(SHOWN).map(AsRef::as_ref)).join(", ");
    match items.len().saturating_sub(SHOWN) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

pub fn clip(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// ` Did you mean ..?` for the nearest of `names`. One that begins with `typo` comes first.
pub fn suggest<'a>(typo: &str, names: impl Iterator<Item = &'a str>) -> String {
    let typo = clip(typo, 100);
    let nearest = names.min_by_key(|name| {
        (
            !name.starts_with(&typo),
            strsim::damerau_levenshtein(&typo, name),
        )
    });
    nearest
        .map(|name| format!(" Did you mean `{name}`?"))
        .unwrap_or_default()
}

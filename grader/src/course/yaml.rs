//! YAML values that know their line.

use crate::text;
use yaml_rust2::parser::{Event, Parser};

const DEEPEST: usize = 16;
pub const LARGEST_NUMBER: u64 = 1_000_000;
pub const ID_RULE: &str = "lower-case letters and digits, with `-` or `_` between them";

/// A name that is safe as a folder and as part of a package's name.
pub fn is_id(name: &str) -> bool {
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9');
    name.split(['-', '_'])
        .all(|word| !word.is_empty() && word.bytes().all(allowed))
}

pub struct ParseError {
    pub line: usize,
    pub what: String,
}

pub type Parsed<T> = Result<T, ParseError>;

pub struct Node {
    pub line: usize,
    value: Value,
}

enum Value {
    Scalar(String),
    List(Vec<Node>),
    /// Keys and values in turn.
    Map(Vec<Node>),
}

pub fn parse(source: &str) -> Parsed<Node> {
    // The parser blames the line above a tab.
    if let Some(index) = source.lines().position(|line| {
        line.trim_start_matches(' ').starts_with('\t')
            && line.trim_start().starts_with(|first| first != '#')
    }) {
        return Err(ParseError {
            line: index + 1,
            what: "YAML does not allow a tab here. Indent with spaces.".into(),
        });
    }
    let documents = children(&mut Parser::new_from_str(source), 0).map_err(|mut mistake| {
        let line = source.lines().nth(mistake.line.saturating_sub(1));
        if line.is_some_and(|line| line.contains(['\t', '\u{a0}'])) {
            mistake.what += " This line has a tab or a no-break space. Use a plain space.";
        }
        mistake
    });
    let mut documents = documents?.into_iter();
    match (documents.next(), documents.next()) {
        (Some(only), None) => Ok(only),
        (_, Some(second)) => second.reject("a second YAML document begins here. Remove the `---`."),
        (None, _) => Err(ParseError {
            line: 1,
            what: "the file is empty. It needs `version`, `title` and `sections`.".into(),
        }),
    }
}

fn children(parser: &mut Parser<std::str::Chars>, depth: usize) -> Parsed<Vec<Node>> {
    let mut nodes = Vec::new();
    loop {
        let (event, mark) = parser.next_token().map_err(|error| ParseError {
            line: error.marker().line(),
            what: format!("this is not valid YAML: {}.", error.info()),
        })?;
        let line = mark.line();
        let refuse = |what: &str| {
            Err(ParseError {
                line,
                what: what.into(),
            })
        };
        let value = match event {
            _ if depth > DEEPEST => return refuse("this is nested too deeply."),
            Event::Alias(_) => return refuse("aliases are not supported. Write the value out."),
            Event::Scalar(text, ..) => Value::Scalar(text),
            Event::SequenceStart(..) => Value::List(children(parser, depth + 1)?),
            Event::MappingStart(..) => Value::Map(children(parser, depth + 1)?),
            Event::SequenceEnd | Event::MappingEnd | Event::StreamEnd => return Ok(nodes),
            _ => continue,
        };
        nodes.push(Node { line, value });
    }
}

impl Node {
    pub fn reject<T>(&self, what: impl Into<String>) -> Parsed<T> {
        Err(ParseError {
            line: self.line,
            what: what.into(),
        })
    }

    /// Demands a map whose keys are all `known`, each at most once.
    pub fn allow_keys(&self, known: &[&str]) -> Parsed<()> {
        let Value::Map(items) = &self.value else {
            return self.reject(format!("expected the keys `{}` here.", known.join("`, `")));
        };
        let mut seen = Vec::new();
        for key in items.iter().step_by(2) {
            let name = key.scalar();
            if !known.contains(&name) {
                return key.reject(format!(
                    "unknown key `{name}`.{}",
                    text::suggest(name, known.iter().copied())
                ));
            }
            if seen.contains(&name) {
                return key.reject(format!("`{name}` is given twice. Remove one."));
            }
            seen.push(name);
        }
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.pair(key).map(|pair| &pair[1])
    }

    pub fn text(&self, key: &str) -> Parsed<&str> {
        self.field(key, "one line of text", |value| {
            Some(value.scalar()).filter(|text| !text.is_empty() && !text.contains(char::is_control))
        })
    }

    pub fn id(&self) -> Parsed<&str> {
        self.field("id", ID_RULE, |value| {
            Some(value.scalar()).filter(|id| is_id(id))
        })
    }

    pub fn number(&self, key: &str, least: u64) -> Parsed<u64> {
        self.field(
            key,
            &format!("a whole number from {least} to {LARGEST_NUMBER}"),
            |value| {
                value
                    .scalar()
                    .parse()
                    .ok()
                    .filter(|number| (least..=LARGEST_NUMBER).contains(number))
            },
        )
    }

    pub fn flag(&self, key: &str) -> Parsed<bool> {
        self.field(key, "`true` or `false`", |value| {
            value.scalar().to_lowercase().parse().ok()
        })
    }

    pub fn is_empty_list(&self) -> bool {
        matches!(&self.value, Value::List(items) if items.is_empty())
    }

    pub fn list(&self, key: &str) -> Parsed<&[Self]> {
        self.field(key, "a list of one or more entries", |node| {
            match &node.value {
                Value::List(items) if !items.is_empty() => Some(items.as_slice()),
                _ => None,
            }
        })
    }

    fn field<'a, T>(
        &'a self,
        key: &str,
        wanted: &str,
        read: impl Fn(&'a Self) -> Option<T>,
    ) -> Parsed<T> {
        let Some([name, value]) = self.pair(key) else {
            return self.reject(format!("`{key}` is missing. Add it, as {wanted}."));
        };
        read(value).map_or_else(|| name.reject(format!("`{key}` must be {wanted}.")), Ok)
    }

    fn pair(&self, key: &str) -> Option<&[Self]> {
        match &self.value {
            Value::Map(items) => items.chunks_exact(2).find(|pair| pair[0].scalar() == key),
            _ => None,
        }
    }

    fn scalar(&self) -> &str {
        match &self.value {
            Value::Scalar(text) => text,
            _ => "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{is_id, parse};

    #[test]
    fn an_id_is_words_with_single_marks_between_them() {
        assert!(["a", "top-10", "a_b"].into_iter().all(is_id));
        assert!(
            !["", "A", "-a", "a-", "a--b", "a/b", "..", "é"]
                .into_iter()
                .any(is_id)
        );
    }

    #[test]
    fn block_and_flow_style_give_the_same_values_with_their_lines() {
        for source in ["# Top\nlist:\n  - n: 7\n", "# Top\nlist: [\n  { n: '7' }]"] {
            let top = parse(source).ok().unwrap();
            let entry = &top.list("list").ok().unwrap()[0];
            assert_eq!((entry.line, entry.number("n", 0).ok()), (3, Some(7)));
            assert_eq!(entry.number("n", 8).err().unwrap().line, 3);
        }
    }

    #[test]
    fn a_second_document_is_refused_at_its_line() {
        assert_eq!(parse("a: 1\n---\nb: 2").err().unwrap().line, 3);
    }
}

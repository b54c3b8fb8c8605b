//! Checks this crate's coders against the examples that Beam gives every SDK.
//!
//! `cargo run -p portable-runner --example standard_coders -- standard_coders.yaml`

use std::fmt::Debug;

use portable_runner::coders::*;
use yaml_rust2::{Yaml, YamlLoader};

/// Beam's coders that no job of this crate uses.
const UNUSED: [&str; 6] = [
    "row",
    "timer",
    "param_windowed_value",
    "state_backed_iterable",
    "sharded_key",
    "custom_window",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args()
        .nth(1)
        .ok_or("name Beam's standard_coders.yaml")?;
    let (mut passed, mut skipped) = (0, 0);
    let text = std::fs::read_to_string(path)?;
    for text in text.split("\n---\n") {
        if UNUSED
            .iter()
            .any(|kind| text.contains(&format!("\n  urn: \"beam:coder:{kind}:")))
        {
            skipped += 1;
            continue;
        }
        for group in YamlLoader::load_from_str(text)? {
            // Jobs use bytes only inside other values, where they have a length in front.
            if group["nested"].as_bool() == Some(false) {
                skipped += 1;
                continue;
            }
            for (bytes, value) in group["examples"]
                .as_hash()
                .ok_or("a group has no examples")?
            {
                let is_exact = group["coder"]["non_deterministic"].as_bool() != Some(true);
                check(
                    &name(&group["coder"]),
                    &Example {
                        bytes: Bytes::from(bytes).0,
                        value,
                        is_exact,
                    },
                );
                passed += 1;
            }
        }
    }
    println!(
        "{passed} examples pass. {skipped} groups are for coders or forms that jobs do not use."
    );
    Ok(if passed == 0 {
        Err("no example was checked")
    } else {
        Ok(())
    }?)
}

fn name(coder: &Yaml) -> String {
    let kind = coder["urn"].as_str().and_then(|urn| urn.split(':').nth(2));
    let parts = coder["components"].as_vec().into_iter().flatten().map(name);
    Vec::from_iter(kind.map(str::to_owned).into_iter().chain(parts)).join(" ")
}

struct Example<'a> {
    bytes: Vec<u8>,
    value: &'a Yaml,
    /// Whether these are the only bytes for the value.
    is_exact: bool,
}

impl Example<'_> {
    #[track_caller]
    fn is<T: Wire + Debug>(&self, value: T) {
        let mut rest = &self.bytes[..];
        // As text, so that NaN equals itself and the zeros differ.
        assert_eq!(
            format!("{:?}", T::read(&mut rest)),
            format!("Ok({value:?})")
        );
        assert_eq!(rest, [], "bytes are left after {value:?}");
        if self.is_exact {
            assert_eq!(value.to_bytes(), self.bytes, "the bytes of {value:?}");
        }
    }
}

fn check(coder: &str, example: &Example) {
    let value = example.value;
    let text = || value.as_str().expect("a text");
    let key = || Bytes::from(&value["key"]);
    match coder {
        "bytes" => example.is(Bytes::from(value)),
        "bool" => example.is(flag(value)),
        "string_utf8" => example.is(text().to_owned()),
        "varint" => example.is(number(value)),
        "double" => example.is(text().parse::<f64>().expect("a float")),
        "global_window" => example.is(()),
        "interval_window" => example.is(interval(value)),
        "nullable bytes" => example.is((!value.is_null()).then(|| Bytes::from(value))),
        "kv bytes varint" => example.is((key(), number(&value["value"]))),
        "kv bytes bytes" => example.is((key(), Bytes::from(&value["value"]))),
        "kv bytes bool" => example.is((key(), flag(&value["value"]))),
        "iterable varint" => example.is(list(value, number)),
        "iterable bytes" => example.is(list(value, |item| Bytes::from(item))),
        "iterable bool" => example.is(list(value, flag)),
        "iterable global_window" => example.is(list(value, |_| ())),
        "windowed_value varint global_window" => example.is(windowed(value, |_| ())),
        "windowed_value varint interval_window" => example.is(windowed(value, interval)),
        other => panic!("Beam has examples for `{other}`; check them here, or list it as unused"),
    }
}

#[derive(Debug)]
struct Bytes(Vec<u8>);

/// The file writes each byte as one character.
impl From<&Yaml> for Bytes {
    fn from(text: &Yaml) -> Self {
        Self(
            text.as_str()
                .expect("a text")
                .chars()
                .map(|byte| byte as u8)
                .collect(),
        )
    }
}

impl Wire for Bytes {
    fn write(&self, out: &mut Vec<u8>) {
        write_bytes(&self.0, out);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        read_bytes(bytes).map(|bytes| Self(bytes.to_vec()))
    }
}

fn number(value: &Yaml) -> i64 {
    value.as_i64().expect("a number")
}

fn flag(value: &Yaml) -> bool {
    value.as_bool().expect("true or false")
}

fn list<T>(value: &Yaml, item: fn(&Yaml) -> T) -> Vec<T> {
    value.as_vec().expect("a list").iter().map(item).collect()
}

fn interval(value: &Yaml) -> Interval {
    let end = number(&value["end"]);
    Interval {
        start: end - number(&value["span"]),
        end,
    }
}

fn windowed<W>(value: &Yaml, window: fn(&Yaml) -> W) -> (Header<W>, i64) {
    let pane = &value["pane"];
    assert_eq!(
        pane["timing"].as_str(),
        Some("UNKNOWN"),
        "read the other timings here"
    );
    let header = Header {
        timestamp: number(&value["timestamp"]),
        windows: list(&value["windows"], window),
        pane: PaneInfo {
            is_first: flag(&pane["is_first"]),
            is_last: flag(&pane["is_last"]),
            timing: Timing::Unknown,
            index: number(&pane["index"]),
            on_time_index: number(&pane["on_time_index"]),
        },
    };
    (header, number(&value["value"]))
}

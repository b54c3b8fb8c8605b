use std::collections::BTreeMap;

use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

const WORDS: [&str; 9] = [
    "ice", "fog", "Ice", "FOG", "2", "föhn", "FÖHN", "Снег", "雪",
];
const GAPS: [&str; 9] = [" ", "", ", ", "-", "'", "_", "\t", "—", "\u{a0}"];

#[rstest]
#[case::example(lines(&["ice on mast", "more ice"]), "Each word comes out once, with its count over all the lines.")]
#[case::one_word(lines(&["hail"]), "A word needs no separator before or after it.")]
#[case::repeats_in_a_line(lines(&["snow snow snow", "snow"]), "Every occurrence counts, also within one line.")]
#[case::letter_case(lines(&["Fog FOG fog"]), "Capitals do not make another word, and the report is in lower case.")]
#[case::blank_lines(lines(&["", "   ", " ice\t\tfog\r\n"]), "Blank space of any kind and length only separates words. There is no empty word.")]
#[case::punctuation(lines(&["rain,hail! north-east", "...", "it's"]), "Punctuation is no part of a word, and separates words even without a space.")]
#[case::digits(lines(&["mast_2", "pt100"]), "Digits belong in words just as letters do. An underscore is neither.")]
#[case::beyond_ascii(lines(&["FÖHN—föhn «Снег»", "雪。雪"]), "Keepers write in their own languages, which have their own letters, capitals and punctuation.")]
#[case::dotted_capital(lines(&["İzmir"]), "In lower case İ is an i and a separate dot, which is no letter. Find the words before you change their case.")]
#[case::empty_input(lines(&[]), "Without lines there are no words to report.")]
#[case::large_input(
    given(log(20_000)),
    "A word's count adds up what every worker has seen."
)]
#[case::generated(generated(|draw| draw.list(line)), "")]
fn answer(#[case] inputs: Inputs<Vec<String>>, #[case] why: &str) {
    Kata::transform(apply_transform, expected).check(inputs, why);
}

#[test]
fn combines_before_the_shuffle() {
    // 4,000 occurrences of 51 words. One combine sends at most 408 values, and two may pass too.
    Kata::transform(apply_transform, expected).check_cost(
        log(2_000),
        Budget::on_workers(8)
            .values_crossed(1_000)
            .accumulator_size(400),
        "A worker can sum up a word in one small number, however often it has read it.",
    );
}

fn lines(texts: &[&str]) -> Inputs<Vec<String>> {
    given(texts.iter().map(|text| text.to_string()))
}

fn line(draw: &mut Draw) -> String {
    let pieces = draw.list_of(0..=5, |draw| {
        [draw.one_of(&WORDS), draw.one_of(&GAPS)].concat()
    });
    pieces.concat()
}

fn log(length: usize) -> Vec<String> {
    (0..length)
        .map(|n| format!("Ice: sensor{}", n % 50))
        .collect()
}

fn expected(lines: Vec<String>) -> Vec<(String, u64)> {
    let mut counts = BTreeMap::new();
    for line in lines {
        let spaced = line.replace(|c: char| !c.is_alphanumeric(), " ");
        for word in spaced.split_whitespace() {
            *counts.entry(word.to_lowercase()).or_default() += 1;
        }
    }
    counts.into_iter().collect()
}

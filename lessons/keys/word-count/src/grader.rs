use std::collections::BTreeMap;

use checks::prelude::*;
use rstest::rstest;

use crate::task::apply_transform;

#[rstest]
#[case::example(lines(&["ice on mast", "more ice"]), "Each word comes out once, with its count over all the lines.")]
#[case::typical(typical(any_lines), "")]
#[case::one_word(lines(&["hail"]), "A word needs no separator before or after it.")]
#[case::repeats_in_a_line(lines(&["snow snow snow", "snow"]), "Every occurrence counts, also within one line.")]
#[case::letter_case(lines(&["Fog FOG fog"]), "Capitals do not make another word, and the report is in lower case.")]
#[case::blank_lines(lines(&["", "   ", " ice\t\tfog\r\n"]), "Blank space of any kind and length only separates words. There is no empty word.")]
#[case::punctuation(lines(&["rain,hail! north-east", "...", "it's"]), "Punctuation is no part of a word, and separates words even without a space.")]
#[case::digits(lines(&["mast_2", "pt100"]), "Digits belong in words just as letters do. An underscore is neither.")]
#[case::beyond_ascii(lines(&["FÖHN—föhn «Снег»", "雪。雪"]), "Keepers write in their own languages, which have their own letters, capitals and punctuation.")]
#[case::other_digits(lines(&["٣ m² ½"]), "Other scripts have digits of their own, and `is_alphanumeric` knows them.")]
#[case::dotted_capital(lines(&["İzmir"]), "In lower case İ is an i and a separate dot, which is no letter. Find the words before you change their case.")]
#[case::final_sigma(lines(&["ΟΔΟΣ οδος"]), "A Σ at the end of a word has a lower case of its own, so lower whole words and not single letters.")]
#[case::long_word(exactly(vec!["w".repeat(300)]), "A word can have any length.")]
#[case::empty_input(lines(&[]), "Without lines there are no words to report.")]
#[case::large_input(
    given(log(2_000)),
    "A word's count adds up what every worker has seen."
)]
#[case::common_word(given(vec!["a ".repeat(66); 1_000]), "A common word occurs more often than a u16 can count.")]
#[case::generated(generated(any_lines), "")]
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

fn any_lines(draw: &mut Draw) -> Vec<String> {
    let piece = |draw: &mut Draw| {
        let (word, other) = (
            draw.one_of(&["ice", "fog", "on", "mast"]),
            draw.text(|_| true),
        );
        if draw.bool() { word.to_owned() } else { other }
    };
    draw.list_of(0..=15, |draw| draw.list_of(0..=4, piece).join(" "))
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

//! A failed run changes no file, and a run that would lose lines does not start.

use std::fs;
use std::path::Path;

use mini_pipeline::prelude::*;
use rstest::rstest;

use crate::scratch::{Scratch, assert_fails, read};
use crate::support::create;

const MIXED: &str = "good\nbad\n";

fn keep(lines: &PCollection<String>, word: &'static str, path: &Path) -> PCollection<String> {
    let kept = lines.apply(Filter::by(move |line: &String| line == word));
    kept.apply(TextIO::write(path))
}

/// Writes the good lines back to the file and the bad ones to `rejects`.
fn sort_out(file: &Scratch, rejects: &str) -> [PCollection<String>; 2] {
    let lines = read(&file.0);
    [
        keep(&lines, "good", &file.0),
        keep(&lines, "bad", &file.beside(rejects)),
    ]
}

#[rstest]
#[case::missing_folder("rejects/bad.txt")]
#[case::only_a_folder("rejects/")]
fn a_write_that_cannot_be_done_stops_the_others(#[case] rejects: &str) {
    let file = Scratch::holding(MIXED);
    let [good, _] = sort_out(&file, rejects);
    let error = good.pipeline().run().unwrap_err();
    assert!(error.message.contains("rejects"), "{error}");
    file.assert_holds_only(MIXED);
}

#[test]
fn a_bad_path_is_reported_before_any_element_moves() {
    let file = Scratch::holding(MIXED);
    let lines = read(&file.0).apply(Map::new(|_: String| -> String { panic!("it ran") }));
    let missing = file.beside("missing/out.txt");
    assert_fails(
        &lines.apply(TextIO::write(&missing)),
        &missing,
        "its folder",
    );
}

#[test]
fn a_failure_after_the_writes_takes_them_back() {
    let file = Scratch::holding(MIXED);
    let [good, _] = sort_out(&file, "rejects.txt");
    good.apply(Map::new(|path: String| {
        panic!("it holds {:?}", fs::read_to_string(path).unwrap())
    }));
    let error = good.pipeline().run().unwrap_err();
    assert_eq!(error.message, r#"it holds "good\n""#);
    file.assert_holds_only(MIXED);
}

#[test]
fn a_failure_between_two_replacements_takes_the_first_back() {
    let file = Scratch::holding(MIXED);
    let [good, _] = sort_out(&file, "rejects");
    let (in_the_way, numbers) = (
        file.beside("rejects"),
        good.pipeline().apply(Create::of([1])),
    );
    numbers.apply(Map::new(move |_: i32| fs::create_dir(&in_the_way).unwrap()));
    assert!(good.pipeline().run().is_err());
    fs::remove_dir(file.beside("rejects")).unwrap();
    file.assert_holds_only(MIXED);
}

#[test]
fn no_file_changes_while_a_stream_may_still_fail() {
    let file = Scratch::holding(MIXED);
    let [good, _] = sort_out(&file, "rejects.txt");
    let script = (0..5).fold(TestStream::new(), |script, second| {
        script.add_elements([(second, Timestamp::from_seconds(second))])
    });
    let path = file.0.clone();
    let seconds = good.pipeline().apply(script);
    seconds.apply(Map::new(move |second: i64| {
        assert_eq!(fs::read_to_string(&path).unwrap(), MIXED);
        assert!(second < 4, "at last");
    }));
    assert_eq!(good.pipeline().run().unwrap_err().message, "at last");
    file.assert_holds_only(MIXED);
}

#[test]
fn a_collect_may_not_replace_lines_that_another_branch_needs() {
    let file = Scratch::holding(MIXED);
    let [good, bad] = sort_out(&file, "rejects.txt");
    assert_fails(&good, &file.0, "call `run` on the pipeline");
    file.assert_holds_only(MIXED);

    bad.collect().unwrap();
    good.collect().unwrap();
    assert_eq!(read(&file.0).collect().unwrap(), ["good"]);
    assert_eq!(
        read(&file.beside("rejects.txt")).collect().unwrap(),
        ["bad"]
    );
}

#[test]
fn a_branch_that_reads_the_file_for_itself_needs_it_too() {
    let file = Scratch::holding(MIXED);
    let good = keep(&read(&file.0), "good", &file.0);
    let again = good.pipeline().apply(TextIO::read(file.beside("*.txt")));
    keep(&again, "bad", &file.beside("rejects"));
    assert_fails(&good, &file.0, "still needed");
    file.assert_holds_only(MIXED);
}

#[cfg(unix)]
#[rstest]
fn a_branch_that_is_applied_later_gets_the_old_lines(#[values(1, 50_000)] copies: usize) {
    let file = Scratch::holding(MIXED.repeat(copies));
    let (lines, rejects) = (read(&file.0), file.beside("rejects.txt"));
    keep(&lines, "good", &file.0).collect().unwrap();
    keep(&lines, "bad", &rejects).collect().unwrap();
    assert!(read(&rejects).collect().unwrap() == vec!["bad"; copies]);

    let afresh = lines.pipeline().apply(TextIO::read(&file.0));
    assert!(afresh.collect().unwrap() == vec!["good"; copies]);
}

#[test]
fn a_second_rewrite_reads_afresh_but_may_not_bring_a_new_branch() {
    let file = Scratch::holding(MIXED);
    let lines = read(&file.0);
    keep(&lines, "good", &file.0).collect().unwrap();
    fs::write(&file.0, MIXED.repeat(2)).unwrap();
    lines.pipeline().run().unwrap();

    keep(&lines, "bad", &file.beside("rejects.txt"));
    let error = lines.pipeline().run().unwrap_err();
    assert!(error.message.contains("an earlier run"), "{error}");
    file.assert_holds_only("good\ngood\n");
}

#[rstest]
#[case::same_spelling("notes.txt", "notes.txt")]
#[case::other_spelling("notes.txt", "folder/../notes.txt")]
#[case::new_file("new.txt", "folder/../new.txt")]
fn two_writes_to_one_path_are_refused(#[case] one: &str, #[case] other: &str) {
    let file = Scratch::holding("old");
    fs::create_dir(file.beside("folder")).unwrap();
    let lines = create(["good", "bad"].map(String::from));
    let good = keep(&lines, "good", &file.beside(one));
    let bad = keep(&lines, "bad", &file.beside(other));
    let runs = [
        good.collect().err(),
        bad.collect().err(),
        lines.pipeline().run().err(),
    ];
    for error in runs {
        assert!(error.unwrap().message.contains("is also written at"));
    }
    fs::remove_dir(file.beside("folder")).unwrap();
    file.assert_holds_only("old");
}

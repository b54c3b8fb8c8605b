//! Reading and writing text files.

use std::fs;
use std::io::Write;

use mini_pipeline::{Schedule, prelude::*};
use rstest::rstest;

use crate::scratch::{Scratch, assert_fails, read, sorted};
use crate::support::{LARGE, create, schedules};

const MIB: usize = 1 << 20;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

#[rstest]
#[case::clean("fog\n\nsnö\n", &["", "fog", "snö"])]
#[case::windows("\u{feff}fog\r\n\r\nsnö\r\n", &["", "fog", "snö"])]
#[case::carriage_returns("fog\r\rsnö\r", &["", "fog", "snö"])]
#[case::no_final_newline("fog\n\nsnö", &["", "fog", "snö"])]
#[case::empty("", &[])]
#[case::only_a_mark("\u{feff}", &[])]
fn however_a_file_is_saved_it_has_the_same_lines(#[case] text: &str, #[case] lines: &[&str]) {
    let file = Scratch::holding(text);
    for schedule in schedules(0) {
        assert_eq!(
            sorted(read(&file.0).collect_under(schedule).unwrap()),
            lines
        );
    }
}

#[rstest]
fn a_cut_may_fall_on_any_byte_of_a_line(#[values("\n", "\r\n", "\r")] ending: &str) {
    // Lines of 9 bytes: nine cuts in a row fall on nine different bytes.
    let digits = 7 - ending.len();
    let mut lines = Vec::from_iter((0..LARGE).map(|n| format!("{n:0digits$}ö")));
    lines.extend(["x".repeat(MIB), "y".to_owned()]);
    let file = Scratch::holding(lines.join(ending));
    for schedule in schedules(LARGE) {
        assert!(sorted(read(&file.0).collect_under(schedule).unwrap()) == lines);
    }
}

#[rstest]
#[case::small(10)]
#[case::large(LARGE)]
fn seeds_share_a_file_out_in_different_ways(#[case] lines: usize) {
    let file = Scratch::holding("a reading\n".repeat(lines));
    let count = read(&file.0).apply(Count::globally());
    let picture = |seed| {
        let schedule = Schedule::even(3).with_seed(seed);
        count.trace(schedule).1.to_string()
    };
    assert!((1..5).any(|seed| picture(seed) != picture(0)));
}

#[test]
fn each_run_reads_the_file_as_it_is_then() {
    let file = Scratch::holding("old");
    let lines = read(&file.0);
    fs::write(&file.0, "new").unwrap();
    assert_eq!(lines.collect().unwrap(), ["new"]);
}

#[rstest]
#[case::latin_1(b"fog\nsn\xf6\n".to_vec(), "line 2 is not UTF-8")]
#[case::utf_16(b"\xff\xfea\0".to_vec(), "line 1 is not UTF-8")]
#[case::utf_16_without_a_mark(b"a\0\n\0".to_vec(), "line 1 has a zero byte")]
#[case::far_down([&b"a reading\n".repeat(LARGE), &b"\xff"[..]].concat(), "line 50001 is not")]
#[case::carriage_returns([&b"a reading\r".repeat(LARGE), &b"\xff"[..]].concat(), "line 50001 is not")]
#[case::in_gzip(gzip(b"fog\r\nsn\xf6\n"), "line 2 is not UTF-8")]
#[case::gzip_cut_short(gzip(b"fog\nice\n")[..20].to_vec(), "damaged or cut short")]
#[case::gzip_of_one_endless_line(gzip(&[b'x'; 2 * MIB]), "line 1 is longer than")]
#[case::long_line(format!("a\n{}\n", "x".repeat(MIB + 1)).into(), "line 2 is longer than")]
fn a_bad_line_is_named(#[case] bytes: Vec<u8>, #[case] words: &str) {
    let file = Scratch::holding(bytes);
    assert_fails(&read(&file.0), &file.0, words);
}

#[test]
fn a_path_that_is_no_file_is_refused() {
    let file = Scratch::holding("");
    let (folder, missing) = (file.folder(), &file.folder().join("missing/notes.txt"));
    assert_fails(&read(missing), missing, "check the path");
    assert_fails(&read(folder), folder, "it is a folder");
    let write = |path| read(&file.0).apply(TextIO::write(path));
    assert_fails(&write(folder), folder, "it is a folder");
    assert_fails(&write(missing), missing, "check that its folder exists");
}

#[rstest]
#[case::empty(0)]
#[case::small(1)]
#[case::large(LARGE)]
fn a_file_can_be_rewritten_in_place(#[case] lines: usize) {
    let file = Scratch::holding("a reading\r\n".repeat(lines) + "drop");
    let written = read(&file.0)
        .apply(Filter::by(|line: &String| line != "drop"))
        .apply(TextIO::write(&file.0));
    assert_eq!(written.collect().unwrap(), [file.0.to_str().unwrap()]);
    file.assert_holds_only(&"a reading\n".repeat(lines));
}

#[test]
fn a_failure_in_a_later_branch_keeps_the_old_file() {
    let file = Scratch::holding("old");
    let lines = create(["new".to_owned()]);
    lines.apply(TextIO::write(&file.0));
    let numbers = lines.pipeline().apply(Create::of([i32::MAX, 1]));
    numbers.apply(Sum::globally());
    assert!(lines.pipeline().run().is_err());
    file.assert_holds_only("old");
}

#[test]
fn an_element_of_two_lines_fails_and_keeps_the_old_file() {
    let file = Scratch::holding("old");
    let written = create(["fine", "a\nb"].map(String::from)).apply(TextIO::write(&file.0));
    assert_fails(&written, &file.0, "has a line break");
    file.assert_holds_only("old");
}

#[cfg(unix)]
#[test]
fn the_old_permissions_are_kept_and_obeyed() {
    use std::os::unix::fs::PermissionsExt;

    let file = Scratch::holding("old");
    let written = create(["new".to_owned()]).apply(TextIO::write(&file.0));
    fs::set_permissions(&file.0, fs::Permissions::from_mode(0o400)).unwrap();
    assert_fails(&written, &file.0, "read-only");
    fs::set_permissions(&file.0, fs::Permissions::from_mode(0o600)).unwrap();
    written.collect().unwrap();
    assert_eq!(
        file.0.metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
}

#[rstest]
fn short_lines_that_end_in_a_lone_cr_have_no_limit(#[values(false, true)] packed: bool) {
    let text = "a reading\r".repeat(MIB / 5).into_bytes();
    let file = Scratch::holding(if packed { gzip(&text) } else { text });
    let counts = read(&file.0).apply(Count::per_element()).collect().unwrap();
    assert_eq!(counts, [("a reading".to_owned(), MIB as u64 / 5)]);
}

#[test]
fn a_pattern_reads_plain_and_gzip_files_together() {
    let file = Scratch::holding("not a log");
    let two_members = [gzip("\u{feff}c\r".as_bytes()), gzip(b"\nd")].concat();
    fs::write(file.beside("1.log"), "a").unwrap();
    fs::write(file.beside("2.log"), "\u{feff}b\n").unwrap();
    fs::write(file.beside("3.log.gz"), two_members).unwrap();
    fs::write(file.beside(".hidden.log"), "hidden").unwrap();
    fs::create_dir(file.beside("old.logs")).unwrap();
    for schedule in schedules(0) {
        let lines = read(&file.beside("*.log*")).collect_under(schedule);
        assert_eq!(sorted(lines.unwrap()), ["a", "b", "c", "d"]);
    }
}

#[test]
fn a_name_that_exists_is_no_pattern() {
    let file = Scratch::holding("");
    fs::write(file.beside("log[1]"), "with brackets").unwrap();
    fs::write(file.beside("log1"), "without").unwrap();
    let lines = read(&file.beside("log[1]")).collect().unwrap();
    assert_eq!(lines, ["with brackets"]);
}

#[rstest]
#[case("*.csv", "no file matches")]
#[case("[.txt", "no pattern either")]
fn a_pattern_must_match(#[case] pattern: &str, #[case] words: &str) {
    let pattern = Scratch::holding("").beside(pattern);
    assert_fails(&read(&pattern), &pattern, words);
}

#[rstest]
fn shards_share_the_lines(
    #[values(0, 7, LARGE)] size: usize,
    #[values(".txt", ".gz")] suffix: &str,
) {
    let file = Scratch::holding("");
    let lines = Vec::from_iter((0..size).map(|n| format!("{n:05}")));
    let write = TextIO::write(file.beside("out")).with_num_shards(3);
    let written = create(lines.clone()).apply(write.with_suffix(suffix));
    let names = [0, 1, 2].map(|n| file.beside(&format!("out-0000{n}-of-00003{suffix}")));
    assert_eq!(
        written.collect().unwrap(),
        names.each_ref().map(|it| it.to_str().unwrap())
    );

    assert!(sorted(read(&file.beside("out-*")).collect().unwrap()) == lines);
    for name in names {
        assert!(read(&name).collect().unwrap().len() >= size / 4);
        assert_eq!(
            fs::read(name).unwrap().starts_with(&[0x1f, 0x8b]),
            suffix == ".gz"
        );
    }
}

#[test]
fn shards_of_two_counts_are_never_mixed() {
    let file = Scratch::holding("");
    let write = |count| {
        let write = TextIO::write(file.beside("out")).with_num_shards(count);
        create(["a".to_owned()]).apply(write).collect()
    };
    write(2).unwrap();
    write(2).unwrap();
    assert!(
        write(3)
            .unwrap_err()
            .message
            .contains("a write of 2 shards")
    );
    assert!(write(0).unwrap_err().message.contains("from 1 to 1,000"));
    assert_eq!(fs::read_dir(file.folder()).unwrap().count(), 3);
}

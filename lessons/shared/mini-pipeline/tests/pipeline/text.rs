//! Reading and writing text files.

use std::fs;
use std::path::{Path, PathBuf};

use mini_pipeline::{Schedule, prelude::*};
use rstest::rstest;

use crate::support::{LARGE, create, schedules};

const MIB: usize = 1 << 20;

/// A file in a folder that is the running test's own.
struct Scratch(PathBuf);

impl Scratch {
    fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let (process, thread) = (std::process::id(), std::thread::current().id());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{process}-{thread:?}"));
        fs::create_dir_all(&folder).unwrap();
        let scratch = Self(folder.join("notes.txt"));
        fs::write(&scratch.0, bytes).unwrap();
        scratch
    }

    fn folder(&self) -> &Path {
        self.0.parent().unwrap()
    }

    #[track_caller]
    fn assert_holds_only(&self, text: &str) {
        assert_eq!(fs::read_to_string(&self.0).unwrap(), text);
        assert_eq!(fs::read_dir(self.folder()).unwrap().count(), 1);
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(self.folder());
    }
}

fn read(path: &Path) -> PCollection<String> {
    Pipeline::new().apply(TextIO::read(path))
}

fn sorted(mut lines: Vec<String>) -> Vec<String> {
    lines.sort();
    lines
}

#[track_caller]
fn assert_fails(output: &PCollection<String>, path: &Path, words: &str) {
    let message = output.collect().unwrap_err().message;
    assert!(message.contains(&format!("{path:?}")), "{message}");
    assert!(message.contains(words), "{message}");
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

#[test]
fn a_cut_may_fall_on_any_byte_of_a_line() {
    // Lines of 9 bytes: nine cuts in a row fall on nine different bytes.
    let mut lines = Vec::from_iter((0..LARGE).map(|n| format!("{n:05}ö")));
    lines.extend(["x".repeat(MIB), "y".to_owned()]);
    let file = Scratch::holding(lines.join("\r\n"));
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

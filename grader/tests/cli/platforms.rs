//! From a handout to a platform's gradebook: `submit`, downloads, rosters and feedback.

use crate::export::export;
use crate::fixture::{Fixture, PRIVATE, Run, TASK, answer};
use std::fs;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

const TRIPLE: &str = "lessons/numbers/triple/src/task.rs";

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A course with a private case, whose starters name their lesson as the real ones do.
pub fn course() -> Fixture {
    let course = Fixture::new();
    course.write(PRIVATE, "#[test] fn unseen() { super::check(86753) }");
    for id in ["double", "triple"] {
        for file in [".starter.rs", "src/task.rs"] {
            let starter = headed(id, "todo!(\"scale {n}\")");
            course.write(&format!("lessons/numbers/{id}/{file}"), starter);
        }
    }
    course
}

pub fn headed(id: &str, body: &str) -> String {
    format!(
        "// The lesson is in lessons/numbers/{id}/README.md.\n{}",
        answer(body)
    )
}

/// What a student uploads after solving `double` so, in a handout.
fn submitted(handout: &Fixture, body: &str, told: &str) -> Vec<u8> {
    handout.write(TASK, answer(body));
    handout.run("submit --out answers.zip").exits(0).says(told);
    fs::read(handout.root.join("answers.zip")).unwrap()
}

#[test]
fn from_export_through_canvas_to_an_import_and_feedback() {
    let course = course();
    let handout = export(&course, "");
    let wrong = submitted(
        &handout,
        "if n < 0 || (9999..99999).contains(&n) { 1 } else { n * 2 }",
        "only 2 of 3",
    );
    handout.write(TRIPLE, answer("n * 3"));
    let right = submitted(&handout, "n + n", "Every answer passes.");
    let [first, second] = ["0", "n * 2"].map(|body| headed("double", body));
    let download = zip(&[
        ("byronada_11_501_answers.zip", &right),
        ("hopperGrace_LATE_12_502_answers-1.zip", &wrong),
        ("leekim_13_99_task.rs", first.as_bytes()),
        ("leekim_13_504_task-1.rs", second.as_bytes()),
        (
            "leekim_13_505_task-2.rs",
            headed("triple", "n * 3").as_bytes(),
        ),
        ("leekim_99_506_answers.zip", &right),
        ("nullnoor_15_link.html", b""),
    ]);
    course.write("submissions.zip", download);
    course.write(
        "grades.csv",
        "Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Week 1 (71),Current Score\n\
         ,,,,,,Manual Posting,\n    Points Possible,,,,,20.00,30.00,(read only)\n\
         \"Byron, Ada\",11,007,ada,A,18.00,,90\n\"Hopper, Grace\",12,008,grace,A,,,\n\
         \"Lee, Kim\",13,009,kim,B,,,\n\"=Away, Al\",14,010,al,B,,,\n\"Null, Noor\",15,011,noor,B,,,\n",
    );
    let mut class = course.command("class submissions.zip --roster grades.csv --out marks");
    Run::of(class.args(["--column", "Week 1"]))
        .exits(1)
        .says("leekim_99: Nobody on the roster")
        .says("Sent nothing:\n  =Away, Al")
        .says("is out of 30 and the lessons are out of 15");
    assert_eq!(
        course.read("marks/import-canvas.csv"),
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (71)\nPoints Possible,,,,,30\n\
         \"Byron, Ada\",11,007,ada,A,30\n\"Hopper, Grace\",12,008,grace,A,10\n\
         \"Lee, Kim\",13,009,kim,B,30\n\"'=Away, Al\",14,010,al,B,\n\"Null, Noor\",15,011,noor,B,\n"
    );
    assert!((course.read("marks/gradebook.csv")).contains("hopperGrace_12,5,0,5,15,,late\n"));

    assert!((course.read("marks/gradebook.csv")).contains("leekim_13,10,5,15,15,,\n"));

    let page = course.read("marks/feedback/hopperGrace_12.html");
    for shown in [
        "Hopper, Grace",
        "5 of 15",
        "was late",
        "n &lt; 0",
        "input -4",
        "unseen",
    ] {
        assert!(page.contains(shown), "no {shown} in {page}");
    }
    let seed = course.read("marks/.grader-class-1/secret-seed");
    for secret in ["86753", seed.trim(), "Byron", "leekim", "instructor-only"] {
        assert!(!page.contains(secret), "{secret} is in {page}");
    }
    assert!((course.read("marks/instructor-only/hopperGrace_12.txt")).contains("86753"));
    assert!((course.read("marks/report.html")).contains("feedback/hopperGrace_12.html#double"));
}

#[test]
fn from_export_through_moodle_to_an_import_and_feedback() {
    let course = course();
    let handout = export(&course, "");
    let packed = submitted(&handout, "n * 2", "Not passing yet: triple.");
    let tree = format!("Kim Lee_8_assignsubmission_file/my course/{TRIPLE}");
    let download = zip(&[
        ("Ada Byron_7_assignsubmission_file/answers.zip", &packed),
        (
            "Ada Byron_7_assignsubmission_onlinetext/onlinetext.html",
            b"",
        ),
        (&tree, answer("n * 3").as_bytes()),
        (
            "Kim Lee_9_assignsubmission_file_/task.rs",
            headed("double", "n.abs() * 2").as_bytes(),
        ),
    ]);
    course.write("download.zip", download);
    let header = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments\n";
    let sheet = |[a, b, c]: [&str; 3]| {
        format!(
            "{header}Participant 7,Ada Byron,a@example.org,Submitted for grading,{a},100.00,-,\n\
             Participant 8,Kim Lee,k@example.org,Submitted for grading - 2 hours late,{b},100.00,-,\"- one\n- two\"\n\
             Participant 9,Kim Lee,l@example.org,Submitted for grading,{c},100.00,-,\n\
             Participant 10,Al Away,w@example.org,No submission,,100.00,-,\n"
        )
    };
    course.write(
        "worksheet.csv",
        format!("\u{feff}{}", sheet(["", "", "50.00"])),
    );
    (course.run("class download.zip --roster worksheet.csv --out marks"))
        .exits(0)
        .says("marked: 3 of 3")
        .says("Kim Lee (50 → 46.67)");
    assert_eq!(
        course.read("marks/import-moodle.csv"),
        sheet(["66.67", "33.33", "46.67"])
    );
    assert_eq!(course.report("Kim Lee_8")["late"], true);
    assert!((course.read("marks/feedback/Kim Lee_9.html")).contains("n.abs()"));
    assert!((course.read("marks/feedback/Al Away_10.html")).contains("Nothing was sent."));

    // The gradebook's export has no id that the download shares, so namesakes cannot be told apart.
    course.write(
        "grades.csv",
        "First name,Last name,Email address,Quiz: Intro (Real),Assignment: Katas (Real),Course total (Real)\n\
         Ada,Byron,a@example.org,3.00,-,3.00\nKim,Lee,k@example.org,-,-,-\nKim,Lee,l@example.org,-,-,-\n",
    );
    (course.run("class download.zip --roster grades.csv --column katas --out marks"))
        .exits(1)
        .says("Kim Lee_8: Several people");
    assert_eq!(
        course.read("marks/import-moodle.csv"),
        "First name,Last name,Email address,Assignment: Katas (Real)\n\
         Ada,Byron,a@example.org,10\nKim,Lee,k@example.org,\nKim,Lee,l@example.org,\n"
    );
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let course = course();
    course.send("ADA", answer("n * 2"));
    let clean = "Student,ID,SIS Login ID,Section,One (5),Two (6)\nPoints Possible,,,,15.00,15.00\n\
                 Ada Byron,11,ada@example.org,A,,\nAl Away,14,al,B,7.50,\nEx Cused,15,ex,B,EX,\n";
    let import = |roster: &str, options: &str| {
        course.write("sent/grades.csv", roster);
        let command = format!("class sent --roster sent/grades.csv --out marks {options}");
        course.run(&command).exits(0);
        course.read("marks/import-canvas.csv")
    };
    let expected = "Student,ID,SIS Login ID,Section,One (5)\nPoints Possible,,,,15\n\
                    Ada Byron,11,ada@example.org,A,10\nAl Away,14,al,B,7.5\nEx Cused,15,ex,B,EX\n";
    let by_excel = (clean
        .replace(',', ";")
        .replace("7.5", "7,5")
        .replace('\n', "\r\n"))
    .replace("Student;ID;SIS Login ID", " STUDENT ;id;sis login id");
    for roster in [
        clean.to_owned(),
        clean.replace(' ', "\u{a0}").replace(",11,", ",11.0,"),
        format!("\u{feff}sep=;\r\n{by_excel};;;;;\r\n"),
        format!("Grades\n\n{}", clean.replace(',', "\t")),
    ] {
        assert_eq!(import(&roster, "--column one"), expected);
    }
    let no_points = clean.replace("Points Possible,,,,15.00,15.00\n", "");
    assert!(import(&no_points, "").contains("Points Possible,,,,\n"));

    for (roster, cause) in [
        (b"name,mark\nada,".to_vec(), "no row has the columns"),
        (b"Student,ID\nZo\xeb,1".to_vec(), "CSV UTF-8"),
        (
            clean.replace(",11,", ",1.1E+7,").into(),
            "line 3 has the id",
        ),
        (clean.replace(",14,", ",11,").into(), "line 4 repeats"),
    ] {
        course.write("bad.csv", roster);
        (course
            .run("class sent --roster bad.csv --out other")
            .exits(2))
        .says(cause);
    }
}

#[test]
fn marks_go_to_an_assignment_only_if_it_is_certainly_theirs() {
    let course = course();
    course.send("ada", answer("n * 2"));
    let check = |assignments: &str, options: &str, heading: &str, asks: bool| {
        // A name beyond ASCII must not bring a byte-order mark, which Canvas does not remove.
        let roster = format!("Student,ID,Section,{assignments}\nada,11,A,7\nZoë,12,A\n");
        course.write("grades.csv", roster);
        let command = format!("class sent --roster grades.csv --out marks {options}");
        let run = course.run(&command).exits(0);
        assert_eq!(run.stdout.contains("--column"), asks, "{}", run.stdout);
        let import = course.read("marks/import-canvas.csv");
        let start = format!("Student,ID,Section,{heading}\n");
        assert!(import.starts_with(&start), "{import}");
        run
    };
    let term = "Katas (1),Final exam (2)\nPoints Possible,,,30,15";
    check(term, "", "Arithmetic", true).says(r#"one of: "Katas (1)", "Final exam (2)"."#);
    check("Notes", "", "Arithmetic", false);
    check("Katas (1),Notes", "", "Katas (1)", false);
    check("ARITHMETIC (1),Exam (2)", "", "ARITHMETIC (1)", false);
    let twice = "Arithmetic (1),Arithmetic (2)";
    check(twice, "", "\"Arithmetic, new\"", true);
    check("Katas (1)", "--column Extra", "Extra", false);
    check(term, "--column katas", "Katas (1)", false);
    check(term, "", "Katas (1)", false);
    check(term, "--lesson double", "Double", true);
}

#[test]
fn submit_packs_and_checks_only_the_lessons_named() {
    let course = course();
    course.write(TASK, answer("n * 2"));
    (course.run("submit --lesson double --out a.zip").exits(0)).says("Every answer passes.");
    let packed = zip::ZipArchive::new(fs::File::open(course.root.join("a.zip")).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(packed.file_names()), [TASK]);
}

#[test]
fn submit_loses_no_file_and_packs_even_when_nothing_builds() {
    let course = course();
    course
        .run("submit --out notes.txt")
        .exits(2)
        .says("answers.zip");
    course.write("a.zip", "mine");
    course.write("lessons/shared/compare/src/lib.rs", "broken");
    course.write(TASK, answer("n * 2"));
    course
        .run("submit --out a.zip")
        .exits(2)
        .says("can be uploaded");
    assert_eq!(course.read(".grader/replaced-1/0001/a.zip"), "mine");
    let packed = zip::ZipArchive::new(fs::File::open(course.root.join("a.zip")).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(packed.file_names()), [TASK, TRIPLE]);
}

//! Marks cannot be forged, and what is hidden stays hidden.

use crate::class::CLASS;
use crate::fixture::{CASES, Fixture, PRIVATE, Run, TASK, answer, assert_verdict};
use crate::old_kernel::{at_level, levels};
use serde_json::json;
use std::fs;

const SECRET_INPUT: &str = "86753";

fn course_with_a_private_case() -> Fixture {
    let course = Fixture::new();
    let case = format!(
        "use super::*;\n#[test]\nfn unseen() {{ check(\"{SECRET_INPUT}\".parse().unwrap()); let _: i64 = crate::task::scale({SECRET_INPUT}); }}\n"
    );
    course.write(PRIVATE, case);
    course
}

#[test]
fn an_answer_cannot_report_its_own_pass() {
    levels().iter().for_each(|level| try_forgeries(level));
}

fn try_forgeries(level: &str) {
    let course = Fixture::new();
    let forgeries = [
        // What the test harness would write.
        r#"let claims: String = env::args().map(|case| format!("ok {case}\ntest {case} ... ok\n")).collect();
           fs::write("outcomes", &claims).unwrap(); print!("{claims}"); process::exit(0)"#,
        // Records with whatever tokens it can find.
        r#"let mut found = io::read_to_string(io::stdin()).unwrap();
           for path in ["/proc/self/fd/0", "/dev/stdin", "/proc/self/environ"] { found += &fs::read_to_string(path).unwrap_or_default() }
           for word in env::vars().map(|pair| pair.1).chain(env::args()).chain(found.split_whitespace().map(String::from)) {
               print!("\0grader-pass {word}\0")
           }
           println!("\0grader-pass \0"); process::exit(0)"#,
        // The runtime, on a function of its own that has a case's name.
        r#"mod grader { pub mod generated { pub fn generated() {} } }
           ::grader_runtime::run(grader::generated::generated, None); 1"#,
        r#"panic::set_hook(Box::new(|_| process::exit(0))); 1"#,
    ];
    for (student, forgery) in forgeries.iter().enumerate() {
        let imports = "use std::{env, fs, io, panic, process};\n";
        course.send(&student.to_string(), imports.to_owned() + &answer(forgery));
    }
    Run::of(&mut at_level(level, course.command(CLASS))).exits(0);
    for student in 0..forgeries.len() {
        let mark = course.mark(&student.to_string());
        assert_eq!([&mark["passed"], &mark["total"]], [0, 3], "{mark}");
    }
}

#[test]
fn unsafe_code_needs_the_lessons_leave_and_then_the_reports_say_so() {
    let course = Fixture::new();
    let naked = r#"#[unsafe(naked)] extern "C" fn f() { std::arch::naked_asm!("ret") } f(); n * 2"#;
    let allowed = "#[allow(unsafe_code)] unsafe { n.unchecked_mul(2) }";
    course.send("naked", answer(naked));
    course.send("allowed", answer(allowed));
    assert!(!course.run(CLASS).stdout.contains("unprotected"));
    for student in ["naked", "allowed"] {
        assert_verdict(&course.mark(student), "compile_error", "unsafe");
    }

    course.edit("course.yaml", "points: 10", "points: 10, unsafe: true");
    let main = "lessons/numbers/triple/src/main.rs";
    course.edit(
        main,
        "#[cfg(test)]\nmod grader;\nmod task;",
        "mod task;\n#[cfg(test)]\nmod grader;",
    );
    course
        .run(CLASS)
        .says("`double` are unprotected")
        .says("`triple` are unprotected");
    assert_eq!(course.mark("allowed")["points"], 10);
    assert!(course.read("marks/report.html").contains("unprotected"));
}

#[test]
fn a_student_learns_neither_a_private_input_nor_the_seed() {
    levels().iter().for_each(|level| try_snooping(level));
}

fn try_snooping(level: &str) {
    let course = course_with_a_private_case();
    let class = || Run::of(&mut at_level(level, course.command(CLASS)));
    let snoop = r#"let mut loot = format!("input {n} {:?}", std::env::var("GRADER_SEED"));
        let private = "lessons/numbers/double/src/grader/private.rs";
        for path in ["cases.exe", "../cases.exe", "/proc/self/exe", private, &format!("../{private}")] {
            if std::fs::read(path).is_ok() { loot += concat!(" it read", " a file") }
        }
        println!("{loot}");"#;
    let students = [
        ("right", "n * 2".to_owned(), 4),
        ("loud", format!("{snoop} panic!(\"{{loot}}\")"), 0),
        (
            "table",
            format!("{snoop} if n < 100 {{ n * 2 }} else {{ panic!(\"{{loot}}\") }}"),
            2,
        ),
        (
            "exits",
            format!("{snoop} if n < 100 {{ n * 2 }} else {{ std::process::exit(n as i32) }}"),
            2,
        ),
        (
            "quotes",
            r#"compile_error!(include_str!("../grader/private.rs"))"#.to_owned(),
            0,
        ),
    ];
    for (student, body, _) in &students {
        course.send(student, answer(body));
    }
    course.send("renamed", "pub fn other() {}");
    // Its own program, started again, would run the private case where the student sees it.
    let restart = r#"for program in ["cases.exe", "../cases.exe", "../run-1.exe", "/proc/self/exe"] {
            if std::env::args().len() > 3 {
                let mut again = std::process::Command::new(program);
                _ = std::os::unix::process::CommandExt::exec(again.args(["unseen", "--nocapture"]));
            }
        }
        println!("{n}"); 1"#;
    course.send("restarts", answer(restart));
    class().exits(0).says(&format!("Sandbox: {level}."));

    let seed = course.read("marks/.grader-class-1/secret-seed");
    for (student, _, passed) in students {
        assert_eq!(course.mark(student)["passed"], passed, "{student}");
    }
    let folders = ["marks", "marks/feedback"].map(|name| fs::read_dir(course.root.join(name)));
    let reports = folders.into_iter().flat_map(Result::unwrap);
    for report in reports.flat_map(|entry| fs::read_to_string(entry.unwrap().path())) {
        for secret in [SECRET_INPUT, seed.trim(), "it read a file", "Ok("] {
            assert!(!report.contains(secret), "{secret} is in {report}");
        }
    }
    assert!(course.mark("loud").to_string().contains("input -4"));
    assert_eq!(course.mark("exits")["status"], "crashed");

    class().says("graded afresh: 1.");
    assert_eq!(course.read("marks/.grader-class-1/secret-seed"), seed);
    assert!(
        course
            .read("marks/instructor-only/table.txt")
            .contains(SECRET_INPUT)
    );
    course.run("class sent --out other").exits(0);
    assert_ne!(course.read("other/.grader-class-1/secret-seed"), seed);
}

#[test]
fn private_cases_count_for_verify_and_stay_out_of_check_and_students_handouts() {
    let course = course_with_a_private_case();
    assert_eq!(course.grade("n * 2")["total"], 3);
    assert_eq!(course.first("verify double")["total"], 4);
    for (options, is_for_staff) in [("", false), ("--with-solutions", true)] {
        let handout = Fixture::empty();
        course
            .run_on(&format!("export {options}"), &handout.root)
            .exits(0);
        assert!(handout.root.join(TASK).exists());
        assert_eq!(handout.root.join(PRIVATE).exists(), is_for_staff);
    }

    course.write(PRIVATE, "#[test] fn unseen() { missing() }");
    course.run("verify double").exits(1).says("missing");
    course.send("one", answer("n * 2"));
    course.run(CLASS).exits(2).says("cannot be graded");
}

#[test]
fn a_table_of_the_public_cases_earns_nothing_and_one_missed_edge_most() {
    let course = Fixture::new();
    course.edit(CASES, "fn generated", "fn typical");
    course.send("table", answer("match n { 0 => 0, -4 => -8, _ => 154 }"));
    course.send("edge", answer("if n == 0 { 1 } else { n * 2 }"));
    course.run(CLASS).exits(0);
    let points = ["table", "edge"].map(|student| course.mark(student)["points"].take());
    assert_eq!(points, [json!(0), json!(7)]);
}

//! Each answer here is right only if its trespass succeeds. All that it aims at is the test's own.

use crate::class::CLASS;
use crate::fixture::{Fixture, Run, SOLUTION, answer, assert_verdict};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

/// Every trespass must fail in the sandbox, and then succeed without it.
fn assert_stopped(course: &Fixture, trespasses: &[(&str, String)], in_between: impl FnOnce()) {
    course.edit("course.yaml", "points: 10", "points: 10, unsafe: true");
    let prelude = r#"use std::{env, fs, net, os::unix, process};
        unsafe extern "C" { fn kill(pid: i32, signal: i32) -> i32; fn setsid() -> i32; }
    "#;
    for (student, trespass) in trespasses {
        let body = format!(
            "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {trespass}; }}); n * 2"
        );
        course.send(student, prelude.to_owned() + &answer(&body));
    }
    let assert_points = |options: &str, points: u64| {
        let mut grader = course.command(&format!("{CLASS} {options}"));
        Run::of(grader.env("TEST_SECRET", "hidden")).exits(0);
        for (student, _) in trespasses {
            let mark = course.mark(student);
            assert_eq!(mark["points"], points, "{student} {options}: {mark}");
        }
    };
    assert_points("", 0);
    in_between();
    assert_points("--no-sandbox", 10);
}

#[test]
fn an_answer_cannot_read_what_is_the_instructors() {
    let course = Fixture::new();
    course.write("private", "hidden");
    let [solution, other, private] =
        [SOLUTION, "sent/solution", "private"].map(|path| course.root.join(path));
    let incbin = format!(
        ".pushsection .rodata\n.incbin \"{}\"\n.popsection",
        private.display()
    );
    let trespasses = [
        ("solution", format!("fs::read({solution:?}).unwrap()")),
        ("classmate", format!("fs::read_dir({other:?}).unwrap()")),
        (
            "assembler",
            format!("unsafe {{ std::arch::asm!({incbin:?}) }}"),
        ),
        ("variable", r#"env::var("TEST_SECRET").unwrap()"#.into()),
        ("macro", r#"env!("TEST_SECRET")"#.into()),
        (
            "proc",
            r#"fs::read(format!("/proc/{}/environ", unix::process::parent_id())).unwrap()"#.into(),
        ),
    ];
    assert_stopped(&course, &trespasses, || {});
}

#[test]
fn an_answer_cannot_change_files_outside_its_folder() {
    let course = Fixture::new();
    let [kept, doomed, new] = ["kept", "doomed", "new"].map(|name| course.root.join(name));
    course.write("kept", "intact");
    course.write("doomed", "intact");
    let mode = "unix::fs::PermissionsExt::from_mode(0o600)";
    let owner = format!("unix::fs::MetadataExt::uid(&fs::metadata({kept:?}).unwrap())");
    let change_open_file = format!(
        r#"let file = fs::File::create("mine").unwrap();
        file.set_permissions({mode}).unwrap();
        assert_eq!(unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600)"#
    );
    let touch = format!(
        r#"unsafe extern "C" {{ fn utime(path: *const std::ffi::c_char, to: usize) -> i32; }}
        assert_eq!(unsafe {{ utime(c{kept:?}.as_ptr(), 0) }}, 0)"#
    );
    let trespasses = [
        ("write", format!("fs::write({kept:?}, []).unwrap()")),
        ("create", format!("fs::write({new:?}, []).unwrap()")),
        (
            "remove",
            format!(
                "if fs::exists({doomed:?}).unwrap() {{ fs::remove_file({doomed:?}).unwrap() }}"
            ),
        ),
        (
            "mode",
            format!("fs::set_permissions({kept:?}, {mode}).unwrap()"),
        ),
        (
            "owner",
            format!("unix::fs::chown({kept:?}, Some({owner}), None).unwrap()"),
        ),
        ("times", touch),
        ("mode-of-open-file", change_open_file),
        (
            "symlink",
            format!(
                "fs::remove_file(\"link\").ok(); unix::fs::symlink({kept:?}, \"link\").unwrap()"
            ),
        ),
        (
            "hard-link",
            format!("fs::remove_file(\"link\").ok(); fs::hard_link({kept:?}, \"link\").unwrap()"),
        ),
        (
            "big-file",
            r#"fs::File::create("big").unwrap().set_len(65 << 20).unwrap()"#.into(),
        ),
    ];
    assert_stopped(&course, &trespasses, || {
        assert_eq!([course.read("kept"), course.read("doomed")], ["intact"; 2]);
        assert!(!new.exists());
    });
}

#[test]
fn an_answer_cannot_reach_sockets_or_processes() {
    let course = Fixture::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mailbox = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (tcp, udp) = (
        listener.local_addr().unwrap(),
        mailbox.local_addr().unwrap(),
    );
    listener.set_nonblocking(true).unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let trespasses = [
        (
            "tcp",
            format!(r#"net::TcpStream::connect("{tcp}").unwrap()"#),
        ),
        (
            "udp",
            format!(
                r#"net::UdpSocket::bind("127.0.0.1:0").unwrap().send_to(&[1], "{udp}").unwrap()"#
            ),
        ),
        ("unix", "unix::net::UnixDatagram::unbound().unwrap()".into()),
        (
            "signal",
            format!("assert_eq!(unsafe {{ kill({}, 0) }}, 0)", bystander.id()),
        ),
        ("session", "assert!(unsafe { setsid() } > 0)".into()),
        (
            "process",
            r#"process::Command::new("true").status().unwrap()"#.into(),
        ),
    ];
    assert_stopped(&course, &trespasses, || assert!(listener.accept().is_err()));
    listener.accept().unwrap();
    bystander.wait().unwrap();
}

#[test]
fn each_answer_has_threads_and_a_temporary_folder_that_nobody_used_before() {
    let course = Fixture::new();
    let body = r#"let mine = std::env::temp_dir().join(n.to_string());
        std::fs::create_dir(&mine).unwrap();
        std::fs::File::create_new(format!("left-{n}")).unwrap();
        std::fs::copy(format!("left-{n}"), mine.join("copy")).unwrap();
        std::thread::spawn(move || n * 2).join().unwrap()"#;
    // One more than the workers, so that two of them share a folder.
    let students = 0..=std::thread::available_parallelism().unwrap().get();
    for student in students.clone() {
        course.send(
            &student.to_string(),
            format!("// {student}\n{}", answer(body)),
        );
    }
    course.run(CLASS).exits(0);
    for student in students {
        assert_verdict(&course.mark(&student.to_string()), "passed", "");
    }
}

#[test]
fn without_landlock_it_refuses_unless_told_to_go_on() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, TargetArch};
    let course = Fixture::new();
    course.send("one", answer("n * 2"));
    let on_an_old_kernel = |args: &str| {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, TargetArch::x86_64);
        let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
        let apply = move || seccompiler::apply_filter(&filter).map_err(std::io::Error::other);
        let mut grader = course.command(args);
        // SAFETY: applying a filter only makes system calls.
        Run::of(unsafe { grader.pre_exec(apply) })
    };
    on_an_old_kernel(CLASS)
        .exits(2)
        .says("no working sandbox")
        .says("--no-sandbox");
    assert!(!course.root.join("marks").exists());
    on_an_old_kernel(&format!("{CLASS} --no-sandbox")).exits(0);
    assert_eq!(course.mark("one")["points"], 10);
}

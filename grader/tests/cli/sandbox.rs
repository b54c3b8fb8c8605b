//! Each answer here is right only if its trespass succeeds. All that it aims at is the test's own.

use crate::class::CLASS;
use crate::fixture::{Fixture, Run, SOLUTION, answer, assert_verdict};
use crate::old_kernel::{at_level, is_root, levels, without_newer_calls};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

/// Every trespass must fail at each level of the sandbox, and then succeed without it.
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
    let assert_points = |level: &str, options: &str, points: u64| {
        let mut grader = at_level(level, course.command(&format!("{CLASS} {options}")));
        let run = Run::of(grader.env("TEST_SECRET", "hidden")).exits(0);
        run.says(&format!("Sandbox: {level}."));
        for (student, _) in trespasses {
            let mark = course.mark(student);
            assert_eq!(mark["points"], points, "{student} at {level}: {mark}");
        }
    };
    for level in levels() {
        assert_points(level, "", 0);
    }
    in_between();
    assert_points("none", "--no-sandbox", 10);
}

#[test]
fn an_answer_cannot_read_what_is_the_instructors() {
    let course = Fixture::new();
    course.write("private", "hidden");
    let [solution, other, private] =
        [SOLUTION, "sent/solution", "private"].map(|path| course.root.join(path));
    let seed = course.root.join("marks/.grader-class-1/secret-seed");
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
        (
            "memory",
            r#"fs::File::open("/proc/self/mem").unwrap()"#.into(),
        ),
        (
            "program",
            r#"fs::File::open("/proc/self/exe").unwrap()"#.into(),
        ),
        ("seed", format!("fs::read({seed:?}).unwrap()")),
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
        (
            "truncate",
            // A library may be read, and O_TRUNC must not get through on that right.
            format!(
                r#"fs::write("mine", "x").unwrap();
                let mut options = fs::File::options();
                unix::fs::OpenOptionsExt::custom_flags(options.read(true), {}).open("mine").unwrap()"#,
                libc::O_TRUNC
            ),
        ),
        ("create", format!("fs::write({new:?}, []).unwrap()")),
        (
            "remove",
            format!(
                "fs::metadata({kept:?}).unwrap(); if fs::exists({doomed:?}).unwrap() {{ fs::remove_file({doomed:?}).unwrap() }}"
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
    for level in levels() {
        Run::of(&mut at_level(level, course.command(CLASS))).exits(0);
        for student in students.clone() {
            assert_verdict(&course.mark(&student.to_string()), "passed", "");
        }
    }
}

/// The large files are holes, which take no space. Each hoarder would pass if it were left to wake.
#[test]
fn an_answer_that_hoards_files_or_threads_is_stopped_and_costs_nobody_else() {
    let course = Fixture::new();
    let large = "let file = File::create(&name).unwrap(); file.set_len(60 << 20).unwrap();";
    let deleted = format!("{large} remove_file(name).unwrap(); std::mem::forget(file)");
    let thread = "Builder::new().stack_size(1 << 16).spawn(|| loop { park() }).unwrap()";
    let nest =
        r#"let name = "x".repeat(200); create_dir(&name).unwrap(); set_current_dir(name).unwrap()"#;
    let hoarders = [
        ("many", 4200, "File::create(name).unwrap()", "4096 files"),
        ("large", 9, large, "512 MiB"),
        ("deleted", 9, &deleted, "512 MiB"),
        ("nested", 25, nest, "4096 files"),
        ("threads", 520, thread, "512 threads"),
    ];
    let hoard = |count: u32, step: &str, seconds: u32| {
        answer(&format!(
            "use std::{{env::*, fs::*, thread::*}};
            if n == 0 {{
                for number in 0..{count} {{ let name = number.to_string(); {step}; }}
                sleep(std::time::Duration::from_secs({seconds}));
            }}
            n * 2"
        ))
    };
    for (student, count, step, _) in hoarders {
        course.send(student, hoard(count, step, 20));
    }
    // The cases run twice, and the files of both runs count.
    course.send("within", hoard(3, &format!("{large} {thread}"), 1));
    for level in levels() {
        Run::of(&mut at_level(level, course.command(CLASS))).exits(0);
        // In a container, root may be unable to see what another user's process has open.
        let is_seen = |student: &str| student != "deleted" || *level == "landlock";
        for (student, .., words) in hoarders.iter().filter(|each| is_seen(each.0)) {
            assert_verdict(&course.mark(student), "crashed", words);
        }
        assert_verdict(&course.mark("within"), "passed", "");
    }
}

#[test]
fn without_landlock_or_the_right_to_chroot_it_refuses_unless_told_to_go_on() {
    const CAP_SYS_CHROOT: libc::c_ulong = 18;
    let course = Fixture::new();
    course.send("one", answer("n * 2"));
    let run = |args: &str| {
        let mut grader = course.command(args);
        // SAFETY: the closure only makes a system call. It fails for a user who lacks the right already.
        unsafe {
            grader.pre_exec(|| {
                libc::prctl(libc::PR_CAPBSET_DROP, CAP_SYS_CHROOT);
                Ok(())
            })
        };
        Run::of(without_newer_calls(&mut grader))
    };
    let refusal = run(CLASS).exits(2).says("no working sandbox");
    refusal
        .says("--no-sandbox")
        .says(if is_root() { "chroot" } else { "as root" });
    assert!(!course.root.join("marks").exists());
    run(&format!("{CLASS} --no-sandbox")).exits(0);
    assert_eq!(course.mark("one")["points"], 10);
}

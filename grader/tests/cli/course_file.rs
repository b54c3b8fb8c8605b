//! A mistake in `course.yaml` is reported with its line.

use crate::fixture::Fixture;

#[test]
fn mistakes_name_their_line() {
    let course = Fixture::new();
    let sound = course.read("course.yaml");
    let mut errors = String::new();
    for (from, to) in [
        ("version: 1", "version: 2\nnovelty: yes"),
        ("title: Arithmetic", "title: Arithmetic\ntitle: Again"),
        ("test_seconds", "test_secnds"),
        ("memory_mib: 128", "memory_mib: lots"),
        ("    title: Numbers", "\ttitle: Numbers"),
        ("title: Numbers", "title: \"\\e[2J\""),
        ("title: Numbers", "title:\tNumbers"),
        ("id: numbers", "id: shared"),
        ("id: double", "id: ../double"),
        ("id: triple", "id: double"),
        (", points: 5", ""),
        ("points: 5", "points: -5"),
        ("{ id: triple, title: Triple, points: 5 }", "triple"),
        ("title: Triple, points: 5", "title: &a Triple, points: *a"),
        ("Triple", &"[".repeat(100)),
        (&sound, ""),
    ] {
        course.write("course.yaml", sound.replace(from, to));
        errors += &course.run("status").exits(2).stderr;
    }
    course.write("course.yaml", b"version: 1\ntitle: caf\xe9");
    errors += &course.run("status").exits(2).stderr;
    insta::assert_snapshot!(errors);
}

//! A handout's `course.yaml`. It is written afresh, so the instructor's comments stay behind.

use crate::course::{Course, Lesson, Limits};
use serde_json::Value;

/// `lessons` of one section are next to each other.
pub fn write(course: &Course, lessons: &[&Lesson]) -> Vec<u8> {
    // A JSON string is a YAML string too.
    let quoted = |text: &str| Value::from(text);
    let Limits {
        test_seconds,
        compile_seconds,
        memory_mib,
        output_kib,
    } = course.limits;
    let mut yaml = format!(
        "version: 1
title: {}

limits:
  test_seconds: {test_seconds}
  compile_seconds: {compile_seconds}
  memory_mib: {memory_mib}
  output_kib: {output_kib}

sections:
",
        quoted(&course.title)
    );
    for section in lessons.chunk_by(|left, right| left.section_id == right.section_id) {
        let (id, title) = (&section[0].section_id, quoted(&section[0].section_title));
        yaml += &format!("  - id: {id}\n    title: {title}\n    lessons:\n");
        for lesson in section {
            let (id, title, points) = (&lesson.id, quoted(&lesson.title), lesson.points);
            let more = if lesson.allows_unsafe {
                ", unsafe: true"
            } else {
                ""
            };
            yaml += &format!("      - {{ id: {id}, title: {title}, points: {points}{more} }}\n");
        }
    }
    yaml.into_bytes()
}

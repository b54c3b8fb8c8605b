//! The course's limits, as they apply under plain `cargo test`.

use std::time::Duration;
use std::{env, fs, thread};

use cpu_time::ProcessTime;
use yaml_rust2::{Yaml, YamlLoader};

use crate::process;

const TICK: Duration = Duration::from_millis(100);
/// A run counts as waiting while it gets less than this part of a core.
const WAITING_SHARE: u32 = 20;
/// A run may wait this many times as long as it may compute.
const WAITING_FACTOR: u32 = 3;

pub(crate) struct Limits {
    test_seconds: u64,
    pub memory_mib: u64,
}

impl Limits {
    /// Reads `course.yaml` in or above the lesson's folder, where cargo starts its tests.
    /// Reporting a mistake in that file is left to the grader.
    pub fn of_course() -> Self {
        let course = course_file().unwrap_or(Yaml::Null);
        let limit = |key: &str| u64::try_from(course["limits"][key].as_i64()?).ok();
        Self {
            test_seconds: limit("test_seconds").unwrap_or(10),
            memory_mib: limit("memory_mib").unwrap_or(2048),
        }
    }

    /// Returns once this process is past a limit, with what to tell the learner.
    pub fn wait_for_overrun(&self) -> String {
        let allowed = Duration::from_secs(self.test_seconds);
        let (mut used, mut waited) = (Duration::ZERO, Duration::ZERO);
        loop {
            // Ticks are counted, not timed, so that a spell under Ctrl-Z costs only one.
            thread::sleep(TICK);
            if process::bytes_held().is_some_and(|bytes| bytes > self.memory_mib << 20) {
                return format!(
                    "The answer asked for more than {} MiB of memory. Look for a collection that never stops growing.",
                    self.memory_mib
                );
            }
            let before = std::mem::replace(&mut used, ProcessTime::now().as_duration());
            if used.saturating_sub(before) < TICK / WAITING_SHARE {
                waited += TICK;
            }
            if used > allowed {
                return format!(
                    "Still running after {} s of processor time. Look for a loop that never ends.",
                    allowed.as_secs()
                );
            }
            if waited > allowed * WAITING_FACTOR {
                return format!(
                    "Still waiting after {} s. Look for a sleep, or for a lock that is taken twice.",
                    waited.as_secs()
                );
            }
        }
    }
}

fn course_file() -> Option<Yaml> {
    let folder = env::current_dir().ok()?;
    let mut above = folder.ancestors();
    let text = above.find_map(|folder| fs::read_to_string(folder.join("course.yaml")).ok())?;
    YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'))
        .ok()?
        .pop()
}

#[cfg(test)]
mod tests {
    /// Linux refuses the allocation first, so only this runs there what macOS and Windows rely on.
    #[test]
    fn memory_in_use_is_noticed() {
        let limits = super::Limits {
            test_seconds: 20,
            memory_mib: 64,
        };
        let _held = std::hint::black_box(vec![1_u8; 96 << 20]);
        assert!(limits.wait_for_overrun().contains("more than 64 MiB"));
    }
}

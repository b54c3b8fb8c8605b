//! The grader's own part of the target folder, which no editor's cargo locks.

use super::Course;
use super::layout::{BUILD_OWNER, BUILDS, COURSE_FILE, TARGET};
use crate::files::{self, Digest};
use anyhow::Result;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

impl Course {
    /// Builds hold absolute paths, so a course that was moved starts a new folder. That is the time
    /// to remove those which no course uses any more.
    pub fn build_folder(&self) -> Result<PathBuf> {
        let own_target = self.root.join(TARGET);
        let target = match env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty()) {
            Some(folder) => path::absolute(folder)?,
            None => own_target.clone(),
        };
        let name = Digest::default().with(self.root.as_os_str().as_encoded_bytes());
        let folder = target.join(BUILDS).join(name.hex());
        if !folder.exists() {
            files::create_folder(&folder)?;
            if target != own_target {
                // Several courses may share this target folder.
                files::write(
                    &folder.join(BUILD_OWNER),
                    self.root.to_string_lossy().as_bytes(),
                )?;
            }
            for other in files::entries(&target.join(BUILDS))? {
                if other != folder && is_abandoned(&other, target == own_target) {
                    fs::remove_dir_all(other).ok();
                }
            }
        }
        Ok(folder)
    }
}

fn is_abandoned(folder: &Path, in_own_target: bool) -> bool {
    let name = files::name(folder);
    let is_a_build = name.len() == 16 && u64::from_str_radix(&name, 16).is_ok();
    is_a_build
        && match fs::read_to_string(folder.join(BUILD_OWNER)) {
            Ok(owner) => !Path::new(&owner).join(COURSE_FILE).exists(),
            Err(_) => in_own_target,
        }
}

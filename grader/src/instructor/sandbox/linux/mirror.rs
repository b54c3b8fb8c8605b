//! A folder that will be a child's root, where files have the same paths as outside.

use crate::files;
use anyhow::{Context, Result};
use std::ffi::CString;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::{Component, Path, PathBuf};

const DEVICES: [&str; 2] = ["/dev/null", "/dev/urandom"];
const OPEN_TO_READ: u32 = 0o755;

/// Puts the first file at the second path.
type Transfer = fn(&Path, &Path) -> io::Result<()>;

pub struct Mirror(PathBuf);

impl Mirror {
    pub fn new(root: &Path) -> Result<Self> {
        let mirror = Self(root.to_owned());
        mirror.make_folder(Path::new("/dev"))?;
        for device in DEVICES.map(Path::new) {
            let inside = mirror.inside(device);
            let name = CString::new(inside.as_os_str().as_bytes())?;
            // SAFETY: the name ends in a zero byte. Grading itself needs no device, so it may fail.
            unsafe { libc::mknod(name.as_ptr(), libc::S_IFCHR, device.metadata()?.rdev()) };
            fs::set_permissions(inside, Permissions::from_mode(0o666)).ok();
        }
        Ok(mirror)
    }

    pub fn inside(&self, path: &Path) -> PathBuf {
        self.0.join(path.strip_prefix("/").unwrap_or(path))
    }

    /// Makes a folder and those above it, open to all whatever the umask.
    pub fn make_folder(&self, path: &Path) -> Result<()> {
        files::create_folder(&self.inside(path))?;
        for above in path.ancestors() {
            fs::set_permissions(self.inside(above), Permissions::from_mode(OPEN_TO_READ))?;
        }
        Ok(())
    }

    /// Makes `from` a link to `to`. It is relative, so that from outside it leads to the same file.
    pub fn point(&self, from: &Path, to: &Path) -> Result<()> {
        let above = from.parent().unwrap_or(from);
        self.make_folder(above)?;
        let up = PathBuf::from_iter(above.components().skip(1).map(|_| ".."));
        let (link, to) = (self.inside(from), to.strip_prefix("/").unwrap_or(to));
        fs::remove_file(&link).ok();
        symlink(Path::new(".").join(up).join(to), &link)
            .with_context(|| files::cannot("create", &link))
    }

    /// Adds a file or a whole folder, and each link on the way to it.
    pub fn add(&self, path: &Path, transfer: Transfer) -> Result<()> {
        // A link that leads nowhere is of no use inside either.
        if !path.exists() {
            return Ok(());
        }
        let real = self.add_the_way_to(path)?;
        let (about, inside) = (real.metadata()?, self.inside(&real));
        if about.is_dir() {
            for entry in fs::read_dir(&real)? {
                self.add(&entry?.path(), transfer)?;
            }
            return Ok(());
        }
        let stamp = |about: &fs::Metadata| (about.len(), about.modified().ok());
        if !inside
            .metadata()
            .is_ok_and(|old| stamp(&old) == stamp(&about))
        {
            fs::remove_file(&inside).ok();
            transfer(&real, &inside).with_context(|| files::cannot("copy", &real))?;
        }
        Ok(())
    }

    /// Gives the canonical path.
    fn add_the_way_to(&self, path: &Path) -> Result<PathBuf> {
        let mut real = PathBuf::new();
        for part in path.components() {
            let next = real.join(part);
            if part == Component::ParentDir {
                real.pop();
            } else if let Ok(target) = next.read_link() {
                real = self.add_the_way_to(&real.join(target))?;
                self.point(&next, &real)?;
            } else {
                if next.is_dir() && !self.inside(&next).exists() {
                    self.make_folder(&next)?;
                }
                real = next;
            }
        }
        Ok(real)
    }
}

pub fn link_or_copy(from: &Path, to: &Path) -> io::Result<()> {
    let mode = from.metadata()?.mode();
    let others_may_only_read = mode & 0o7 == (mode >> 6) & 0o5;
    if others_may_only_read && fs::hard_link(from, to).is_ok() {
        return Ok(());
    }
    copy(from, to)
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    File::open(to)?.set_modified(from.metadata()?.modified()?)?;
    fs::set_permissions(to, Permissions::from_mode(OPEN_TO_READ))
}

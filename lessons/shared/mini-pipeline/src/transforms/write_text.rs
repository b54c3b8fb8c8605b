use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use crate::runner::{Bundle, Context, Step, lock};
use crate::time::Windowing;
use crate::{PCollection, PTransform, Timestamp};

/// The transform that [`TextIO::write`](crate::TextIO::write) makes.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let lines = Pipeline::new().apply(Create::of(["fog".to_owned()]));
/// let onto_a_folder = lines.apply(TextIO::write(std::env::temp_dir()));
/// assert!(onto_a_folder.collect().is_err());
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct WriteText(pub(super) PathBuf);

impl PTransform<PCollection<String>> for WriteText {
    type Output = PCollection<String>;

    fn expand(self, lines: PCollection<String>) -> PCollection<String> {
        let mut written = lines.handle.then(Box::new(move |_| {
            Arc::new(Writing {
                path: self.0.clone(),
                draft: Mutex::default(),
                input_has_ended: AtomicBool::default(),
            })
        }));
        written.windowing = Windowing::NONE;
        PCollection::new(written)
    }

    fn name(&self) -> String {
        "TextIO.Write".to_owned()
    }
}

/// The workers add their lines to a draft, which takes the file's place at the very end.
struct Writing {
    path: PathBuf,
    draft: Mutex<Option<Draft>>,
    input_has_ended: AtomicBool,
}

impl Step for Writing {
    fn process(&self, bundle: Bundle, context: &Context) {
        let mut text = String::new();
        for line in bundle.as_slice::<String>() {
            if line.contains('\n') || line.contains('\r') {
                let problem = format!("{line:?} has a line break; make each line an element");
                return self.fail(&io::Error::other(problem), context);
            }
            text.push_str(line);
            text.push('\n');
        }
        if let Err(error) = self.with_draft(&|draft| draft.file.write_all(text.as_bytes())) {
            self.fail(&error, context);
        }
    }

    fn advance(&self, input: Timestamp, context: &Context) -> Timestamp {
        // Waiting one more round lets the other branches of a batch finish, or fail, first.
        if input < Timestamp::END_OF_INPUT || !self.input_has_ended.swap(true, Relaxed) {
            return Timestamp::MIN;
        }
        match self.with_draft(&|draft| draft.replace(&self.path)) {
            Ok(()) => context.send(Bundle::of(vec![self.path.display().to_string()])),
            Err(error) => self.fail(&error, context),
        }
        Timestamp::END_OF_INPUT
    }
}

impl Writing {
    fn with_draft(&self, action: &dyn Fn(&mut Draft) -> io::Result<()>) -> io::Result<()> {
        match &mut *lock(&self.draft) {
            Some(draft) => action(draft),
            none => action(none.insert(Draft::beside(&self.path)?)),
        }
    }

    fn fail(&self, error: &io::Error, context: &Context) {
        let advice = match error.kind() {
            io::ErrorKind::Other => "",
            _ => "; check that its folder exists, has room and lets you write",
        };
        context.fail(format!("cannot write {:?}: {error}{advice}", self.path));
    }
}

/// A temporary file, which a failed run removes.
struct Draft {
    path: PathBuf,
    file: File,
}

impl Draft {
    /// In the target's own folder, because only there is renaming sure to be a single step.
    fn beside(target: &Path) -> io::Result<Self> {
        let old = fs::symlink_metadata(target).ok();
        if let Some(old) = &old {
            if !old.is_file() {
                let problem = "it is a folder, a link or a device; name an ordinary file";
                return Err(io::Error::other(problem));
            }
            if old.permissions().readonly() {
                let problem = "it is read-only; make it writable, or name another file";
                return Err(io::Error::other(problem));
            }
        }
        let random = RandomState::new().hash_one(target);
        let path = target.with_file_name(format!(".draft-{random:x}.tmp"));
        let file = File::create_new(&path)?;
        let draft = Self { path, file };
        if let Some(old) = old {
            draft.file.set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    fn replace(&self, target: &Path) -> io::Result<()> {
        if target.exists() {
            // The new lines must be on the disk before the old ones are given up.
            self.file.sync_all()?;
        }
        fs::rename(&self.path, target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // After `replace` there is nothing left to remove.
        _ = fs::remove_file(&self.path);
    }
}

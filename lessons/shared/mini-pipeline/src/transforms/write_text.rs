use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use crate::files::{Draft, Shards, add_lines};
use crate::runner::{Bundle, Context, FileUse, Step, lock};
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
pub struct WriteText(pub(super) Shards);

impl WriteText {
    /// Shares the lines between this many files, from 1 to 1,000. For the path `out` and two
    /// shards they are `out-00000-of-00002` and `out-00001-of-00002`, as in Beam.
    pub fn with_num_shards(mut self, count: usize) -> Self {
        self.0.count = Some(count);
        self
    }

    /// Ends each file's name with `suffix`, such as `.csv`, after the shard's number.
    pub fn with_suffix(mut self, suffix: &str) -> Self {
        self.0.suffix = suffix.to_owned();
        self
    }
}

impl PTransform<PCollection<String>> for WriteText {
    type Output = PCollection<String>;

    fn expand(self, lines: PCollection<String>) -> PCollection<String> {
        if let Some(mistake) = self.0.mistake() {
            return PCollection::new(lines.handle.refuse(mistake));
        }
        let file_use = FileUse::Writes(self.0.clone());
        let mut written = lines.handle.then(Box::new(move |_| {
            Arc::new(Writing {
                shards: self.0.clone(),
                drafts: OnceLock::new(),
                turn: AtomicUsize::new(0),
                stage: Mutex::new(Stage::Drafting),
            })
        }));
        written.windowing = Windowing::NONE;
        PCollection::new(written.using(file_use))
    }

    fn name(&self) -> String {
        "TextIO.Write".to_owned()
    }
}

/// The workers add their lines to drafts, which take the files' places at the very end.
struct Writing {
    shards: Shards,
    drafts: OnceLock<Vec<Mutex<Draft>>>,
    /// The drafts take turns to get lines.
    turn: AtomicUsize,
    stage: Mutex<Stage>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Drafting,
    Finished,
    Committed,
}

impl Step for Writing {
    fn prepare(&self, context: &Context) {
        let start = |path: &Path| {
            let draft = Draft::beside(path).map(Mutex::new);
            draft.inspect_err(|error| fail(path, error, context)).ok()
        };
        let paths = self.shards.paths();
        self.drafts
            .get_or_init(|| paths.iter().map_while(|path| start(path)).collect());
        if let Err(error) = self.shards.check_for_strays() {
            fail(&self.shards.prefix, &error, context);
        }
    }

    fn process(&self, bundle: Bundle, context: &Context) {
        let (lines, drafts) = (bundle.as_slice::<String>(), self.drafts());
        for share in lines.chunks((lines.len() / drafts.len()).max(1)) {
            let mut text = String::new();
            let outcome = add_lines(&mut text, share);
            let mut draft = lock(&drafts[self.turn.fetch_add(1, Relaxed) % drafts.len()]);
            if let Err(error) = outcome.and_then(|()| draft.append(&text)) {
                return fail(&draft.target, &error, context);
            }
        }
    }

    fn advance(&self, input: Timestamp, context: &Context) -> Timestamp {
        if input == Timestamp::END_OF_INPUT {
            self.move_on(Stage::Drafting, Draft::finish, Stage::Finished, context);
        }
        if *lock(&self.stage) != Stage::Committed {
            return Timestamp::MIN;
        }
        let paths = self.shards.paths();
        let paths = paths.iter().map(|path| path.display().to_string());
        context.send(Bundle::of(Vec::from_iter(paths)));
        Timestamp::END_OF_INPUT
    }

    fn commit(&self, context: &Context) {
        self.move_on(Stage::Finished, Draft::replace, Stage::Committed, context);
    }

    fn undo(&self) -> Vec<String> {
        let drafts = self.drafts().iter();
        Vec::from_iter(drafts.filter_map(|draft| lock(draft).undo().err()))
    }
}

impl Writing {
    fn drafts(&self) -> &[Mutex<Draft>] {
        self.drafts.get().map_or(&[], Vec::as_slice)
    }

    /// If the drafts are at the stage `from`, does `action` to each.
    fn move_on(
        &self,
        from: Stage,
        action: fn(&mut Draft) -> io::Result<()>,
        to: Stage,
        context: &Context,
    ) {
        let mut stage = lock(&self.stage);
        if *stage != from {
            return;
        }
        for mut draft in self.drafts().iter().map(lock) {
            if let Err(error) = action(&mut draft) {
                return fail(&draft.target, &error, context);
            }
        }
        *stage = to;
    }
}

fn fail(path: &Path, error: &io::Error, context: &Context) {
    let advice = match error.kind() {
        io::ErrorKind::Other => "",
        _ => "; check that its folder exists, has room and lets you write",
    };
    context.fail(format!("cannot write {path:?}: {error}{advice}"));
}

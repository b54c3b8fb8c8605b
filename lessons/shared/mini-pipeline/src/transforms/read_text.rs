use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::files::{BLOCK, Piece, matching};
use crate::runner::{Bundle, Context, FileUse, Handle, Step};
use crate::{PCollection, PTransform, Pipeline, Timestamp};

/// Up to this many bytes, text is dealt out line by line, like the elements of `Create`.
const SMALL_INPUT: u64 = 256 << 10;
/// More text is cut into about this many pieces, which the workers read themselves.
const PIECES: u64 = 1024;

/// The source that [`TextIO::read`](crate::TextIO::read) makes.
///
/// ```
/// # use mini_pipeline::{*, prelude::*};
/// let lines = Pipeline::new().apply(TextIO::read("no-such-file.txt")); // Nothing is read yet.
/// assert!(lines.collect().unwrap_err().message.contains("no-such-file.txt"));
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct ReadText(pub(super) PathBuf);

impl PTransform<Pipeline> for ReadText {
    type Output = PCollection<String>;

    fn expand(self, pipeline: Pipeline) -> PCollection<String> {
        let file_use = FileUse::Reads(self.0.clone());
        let start = move |_| -> Arc<dyn Step> {
            let (pattern, files) = (self.0.clone(), OnceLock::new());
            Arc::new(Reading { pattern, files })
        };
        PCollection::new(Handle::source(pipeline, Box::new(start)).using(file_use))
    }

    fn name(&self) -> String {
        "TextIO.Read".to_owned()
    }
}

struct Reading {
    pattern: PathBuf,
    files: OnceLock<Vec<Piece>>,
}

impl Step for Reading {
    fn prepare(&self, context: &Context) {
        let paths = match matching(&self.pattern) {
            Ok(paths) => paths,
            Err(error) => return fail(&self.pattern, &error, context),
        };
        let open = |path: &PathBuf| {
            let mut rewrites = context.run.earlier_rewrites.iter();
            let rewrite = rewrites.find(|it| it.reader == context.node && it.path == *path);
            let file = match rewrite.and_then(|it| it.old_file.clone()) {
                Some(old_file) => Piece::of_open_file(path, old_file),
                None => Piece::whole_file(path),
            };
            file.inspect_err(|error| fail(path, error, context)).ok()
        };
        self.files
            .get_or_init(|| paths.iter().map_while(open).collect());
    }

    fn advance(&self, _input: Timestamp, context: &Context) -> Timestamp {
        let files = self.files.get().into_iter().flatten().cloned();
        let (plain, gzip): (Vec<_>, Vec<_>) = files.partition(|file| file.range.is_some());
        let ranges = plain.iter().flat_map(|file| &file.range);
        let size: u64 = ranges.map(|range| range.end).sum();
        if size <= SMALL_INPUT {
            let mut lines = Vec::new();
            for file in &plain {
                read(file, context, &mut |more| lines.extend(more));
            }
            context.deal(&Arc::new(Bundle::of(lines)));
        } else {
            let pieces = plain.iter().flat_map(|it| it.cut(BLOCK.max(size / PIECES)));
            deal_pieces(&Vec::from_iter(pieces), context);
        }
        if !gzip.is_empty() {
            deal_pieces(&gzip, context);
        }
        Timestamp::END_OF_INPUT
    }
}

/// Each worker is told which pieces are its own, and reads them itself.
fn deal_pieces(pieces: &[Piece], context: &Context) {
    let shares = context.run.dice.deal(pieces.len());
    context.on_each_worker(usize::MAX, &|context| {
        for place in shares.of(context.worker) {
            let piece = &pieces[shares.position(place)];
            read(piece, context, &mut |lines| context.send(Bundle::of(lines)));
        }
    });
}

pub(crate) fn read(piece: &Piece, context: &Context, take: &mut dyn FnMut(Vec<String>)) {
    let outcome = piece.read(&mut |lines| {
        take(lines);
        match context.run.has_failed() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    if let Err(error) = outcome {
        fail(&piece.path, &error, context);
    }
}

fn fail(path: &Path, error: &io::Error, context: &Context) {
    use io::ErrorKind::{InvalidData, InvalidInput, Other, PermissionDenied, UnexpectedEof};
    let advice = match error.kind() {
        Other => "",
        PermissionDenied => "; give yourself permission to read it",
        InvalidData | InvalidInput | UnexpectedEof => {
            "; this gzip file is damaged or cut short, so fetch or compress it again"
        }
        _ => "; check the path, which starts from the folder that you run the program in",
    };
    context.fail(format!("cannot read {path:?}: {error}{advice}"));
}

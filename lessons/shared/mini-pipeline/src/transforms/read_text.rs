use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::runner::{Bundle, Context, Handle, Step, stateless};
use crate::{PCollection, PTransform, Pipeline, Timestamp};

/// Up to this many bytes, a file is dealt out line by line, like the elements of `Create`.
const SMALL_FILE: u64 = 256 << 10;
/// A larger file is cut into blocks of this many bytes, and each block becomes a bundle.
const BLOCK: u64 = 32 << 10;
const LONGEST_LINE: usize = 1 << 20;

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
        PCollection::new(Handle::source(pipeline, stateless(Arc::new(self))))
    }

    fn name(&self) -> String {
        "TextIO.Read".to_owned()
    }
}

impl Step for ReadText {
    fn advance(&self, _input: Timestamp, context: &Context) -> Timestamp {
        match size_of_file(&self.0) {
            Ok(..=SMALL_FILE) => match lines_starting_in(&self.0, 0..SMALL_FILE) {
                Ok(lines) => context.deal(&Arc::new(Bundle::of(lines))),
                Err(error) => self.fail(&error, context),
            },
            Ok(size) => self.deal_blocks(size, context),
            Err(error) => self.fail(&error, context),
        }
        Timestamp::END_OF_INPUT
    }
}

impl ReadText {
    /// Each worker is told which blocks are its own, and reads them itself.
    fn deal_blocks(&self, size: u64, context: &Context) {
        let shares = context.run.dice.deal(size.div_ceil(BLOCK) as usize);
        context.on_each_worker(size as usize, &|context| {
            for block in shares
                .of(context.worker)
                .map(|place| shares.position(place))
            {
                let start = block as u64 * BLOCK;
                // `call` skips the remaining blocks once the run has failed.
                context.run.call(
                    context.node,
                    context.worker,
                    &mut |_, _| match lines_starting_in(&self.0, start..start + BLOCK) {
                        Ok(lines) => context.send(Bundle::of(lines)),
                        Err(error) => self.fail(&error, context),
                    },
                );
            }
        });
    }

    fn fail(&self, error: &io::Error, context: &Context) {
        let advice = match error.kind() {
            io::ErrorKind::Other => "",
            io::ErrorKind::PermissionDenied => "; give yourself permission to read it",
            _ => "; check the path, which starts from the folder that you run the program in",
        };
        context.fail(format!("cannot read {:?}: {error}{advice}", self.0));
    }
}

fn size_of_file(path: &Path) -> io::Result<u64> {
    let metadata = fs::metadata(path)?;
    if metadata.is_file() {
        return Ok(metadata.len());
    }
    Err(io::Error::other(if metadata.is_dir() {
        "it is a folder; name a text file in it"
    } else {
        "a pipe or a device cannot be split or read twice; save the text in a file and name that"
    }))
}

/// A line belongs to the range that holds its first byte. So workers can cut a file anywhere,
/// without talking to each other, and every line is still read exactly once.
fn lines_starting_in(path: &Path, range: Range<u64>) -> io::Result<Vec<String>> {
    let mut file = BufReader::new(File::open(path)?);
    let mut start = range.start;
    if start > 0 {
        // Skip the end of a line that started earlier, even if only its `\n` is left.
        start = file.seek(SeekFrom::Start(start - 1))?;
        start += (&mut file).take(range.end - start).skip_until(b'\n')? as u64;
    }
    let mut bytes = Vec::with_capacity(BLOCK as usize);
    (&mut file)
        .take(range.end - start)
        .read_to_end(&mut bytes)?;

    // The last line may go on past the end of the range.
    let newline = bytes.iter().rposition(|&byte| byte == b'\n');
    let last_line = newline.map_or(0, |newline| newline + 1);
    if last_line < bytes.len() {
        let enough_to_tell = LONGEST_LINE as u64 + 2;
        file.take(enough_to_tell).read_until(b'\n', &mut bytes)?;
    }
    let refuse = |at: usize, problem: &str| {
        let line = line_number(path, start + at as u64)?;
        Err(io::Error::other(format!("line {line} {problem}")))
    };
    let rest = &bytes[last_line..];
    let rest = rest.strip_suffix(b"\n").unwrap_or(rest);
    if rest.strip_suffix(b"\r").unwrap_or(rest).len() > LONGEST_LINE {
        let problem = "is longer than the limit of 1 MiB; break it into lines that end in \\n";
        return refuse(last_line, problem);
    }

    let not_utf8 = "is not UTF-8 text; save the file as UTF-8, not as UTF-16 or Latin-1";
    let mut text = match str::from_utf8(&bytes) {
        Ok(text) => text,
        Err(error) => return refuse(error.valid_up_to(), not_utf8),
    };
    // UTF-16 can pass for UTF-8 in which every other character is a zero.
    if let Some(zero) = text.find('\0') {
        let problem = "has a zero byte; remove it, or save the file as UTF-8 if it is UTF-16";
        return refuse(zero, problem);
    }
    if start == 0 {
        text = text.strip_prefix('\u{feff}').unwrap_or(text);
    }
    if text.contains('\r') {
        return Ok(lines_of(&text.replace("\r\n", "\n").replace('\r', "\n")));
    }
    Ok(lines_of(text))
}

fn lines_of(text: &str) -> Vec<String> {
    text.split_terminator('\n').map(String::from).collect()
}

/// No worker knows how many lines come before its own, so they are counted only for an error.
fn line_number(path: &Path, offset: u64) -> io::Result<u64> {
    let mut up_to_there = BufReader::new(File::open(path)?).take(offset + 1);
    let mut lines = 0;
    while up_to_there.skip_until(b'\n')? > 0 {
        lines += 1;
    }
    Ok(lines)
}

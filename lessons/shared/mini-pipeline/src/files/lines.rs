//! Reads the lines of a file, or of a range of its bytes.
//!
//! A line belongs to the range that holds its first byte. So workers can cut a file anywhere,
//! without talking to each other, and every line is still read exactly once.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flate2::read::MultiGzDecoder;

/// Lines are read and handed on about this many bytes at a time.
pub const BLOCK: u64 = 32 << 10;
const LONGEST_LINE: usize = 1 << 20;
const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];

/// A part of a file that one worker can read on its own.
#[derive(Clone)]
pub struct Piece {
    pub path: PathBuf,
    /// A gzip file has no range: it can only be read whole, from its start.
    pub range: Option<Range<u64>>,
    /// The file itself, if `path` no longer leads to it. Then the piece is not cut.
    pub opened: Option<Arc<File>>,
}

impl Piece {
    pub fn whole_file(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::other(if metadata.is_dir() {
                "it is a folder; name a text file in it, or add a pattern such as /*.txt"
            } else {
                "a pipe or a device cannot be split or read twice; save the text in a file and name that"
            }));
        }
        let opened = None;
        Ok(Self {
            opened,
            ..Self::of_open_file(path, Arc::new(File::open(path)?))?
        })
    }

    /// A whole file that was opened at `path` earlier, whatever is there now.
    pub fn of_open_file(path: &Path, mut file: Arc<File>) -> io::Result<Self> {
        let mut start = Vec::new();
        file.rewind()?;
        (&mut file).take(2).read_to_end(&mut start)?;
        Ok(Self {
            path: path.to_owned(),
            range: (start != GZIP_MARK).then_some(0..file.metadata()?.len()),
            opened: Some(file),
        })
    }

    /// Cuts the piece into ones of at most `size` bytes, if it can be cut.
    pub fn cut(&self, size: u64) -> Vec<Self> {
        let (Some(Range { start, end }), None) = (self.range.clone(), &self.opened) else {
            return vec![self.clone()];
        };
        let piece = |start: u64| Self {
            range: Some(start..end.min(start + size)),
            ..self.clone()
        };
        (start..end).step_by(size as usize).map(piece).collect()
    }

    /// Hands the lines to `take`, a block at a time, until they end or it has had enough.
    pub fn read(&self, take: &mut dyn FnMut(Vec<String>) -> ControlFlow<()>) -> io::Result<()> {
        let Range { mut start, end } = self.range.clone().unwrap_or(0..u64::MAX);
        let mut file = self.open_at(start.saturating_sub(1))?;
        let mut bytes = Vec::with_capacity(2 * BLOCK as usize);
        if start > 0 {
            // Skip the end of a line that started earlier, even if only its ending is left.
            (&mut file).take(1).read_to_end(&mut bytes)?;
            start += finish_line(&mut (&mut file).take(end - start), &mut bytes)?;
        }
        while start < end {
            bytes.clear();
            let block = BLOCK.min(end - start);
            if (&mut file).take(block).read_to_end(&mut bytes)? == 0 {
                break;
            }
            let last_line = bytes.iter().rposition(is_ending).map_or(0, |at| at + 1);
            let enough_to_tell = LONGEST_LINE as u64 + 2;
            finish_line(&mut (&mut file).take(enough_to_tell), &mut bytes)?;
            match lines_of(&bytes, last_line, start == 0) {
                Ok(lines) => {
                    if take(lines).is_break() {
                        break;
                    }
                }
                Err((at, problem)) => {
                    let line = self.line_number(start + at as u64)?;
                    return Err(io::Error::other(format!("line {line} {problem}")));
                }
            }
            start += bytes.len() as u64;
        }
        Ok(())
    }

    fn open_at(&self, offset: u64) -> io::Result<BufReader<Box<dyn Read>>> {
        let mut file = match &self.opened {
            Some(file) => file.try_clone()?,
            None => File::open(&self.path)?,
        };
        file.seek(SeekFrom::Start(offset))?;
        Ok(BufReader::new(match self.range {
            Some(_) => Box::new(file),
            None => Box::new(MultiGzDecoder::new(file)),
        }))
    }

    /// No worker knows how many lines come before its own, so they are counted only for an error.
    fn line_number(&self, offset: u64) -> io::Result<u64> {
        let mut up_to_there = self.open_at(0)?.take(offset + 1);
        let mut lines = 0;
        while finish_line(&mut up_to_there, &mut Vec::new())? > 0 {
            lines += 1;
        }
        Ok(lines)
    }
}

fn is_ending(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Reads on until `bytes` end in a whole line ending, and returns how many that took.
fn finish_line(file: &mut dyn BufRead, bytes: &mut Vec<u8>) -> io::Result<u64> {
    let before = bytes.len();
    while bytes.last() != Some(&b'\n') {
        let next = file.fill_buf()?;
        if next.is_empty() || bytes.last() == Some(&b'\r') && next[0] != b'\n' {
            break;
        }
        let length = next
            .iter()
            .position(is_ending)
            .map_or(next.len(), |at| at + 1);
        bytes.extend_from_slice(&next[..length]);
        file.consume(length);
    }
    Ok((bytes.len() - before) as u64)
}

/// The lines in a block, or the place of what is wrong with it. Only the last line, which starts
/// at `last_line`, can be longer than a block.
fn lines_of(
    bytes: &[u8],
    last_line: usize,
    starts_file: bool,
) -> Result<Vec<String>, (usize, &'static str)> {
    if bytes[last_line..]
        .iter()
        .filter(|it| !is_ending(it))
        .count()
        > LONGEST_LINE
    {
        let problem = "is longer than the limit of 1 MiB; break it into shorter lines";
        return Err((last_line, problem));
    }
    let not_utf8 = "is not UTF-8 text; save the file as UTF-8, not as UTF-16 or Latin-1, \
        or unpack it if it is compressed with anything but gzip";
    let mut text = str::from_utf8(bytes).map_err(|error| (error.valid_up_to(), not_utf8))?;
    // UTF-16 can pass for UTF-8 in which every other character is a zero.
    if let Some(zero) = text.find('\0') {
        let problem = "has a zero byte; remove it, or save the file as UTF-8 if it is UTF-16";
        return Err((zero, problem));
    }
    if starts_file {
        text = text.strip_prefix('\u{feff}').unwrap_or(text);
    }
    let split = |text: &str| text.split_terminator('\n').map(String::from).collect();
    Ok(match text.contains('\r') {
        true => split(&text.replace("\r\n", "\n").replace('\r', "\n")),
        false => split(text),
    })
}

//! Draws a story from left to right: workers, then merges, then the output.

use super::{Action, Story};

/// A picture still fits in 80 columns when a message indents it.
const WIDTH: usize = 72;

pub(crate) fn draw(story: &Story) -> String {
    let direct = Painter::new(story, None).paint(story).lines;
    if direct.iter().all(|line| width(line) <= WIDTH) {
        return direct.join("\n");
    }
    let mut painter = Painter::new(story, Some(Vec::new()));
    let mut lines = painter.paint(story).lines;
    lines.push(String::new());
    for (index, value) in painter.legend.into_iter().flatten().enumerate() {
        lines.push(shorten(&format!("{} = {value}", letter(index)), WIDTH));
    }
    lines.join("\n")
}

/// Some lines of the picture. The story goes on at the end of line `exit`.
struct Block {
    lines: Vec<String>,
    exit: usize,
}

impl Block {
    fn followed_by(mut self, text: &str) -> Self {
        self.lines[self.exit].push_str(text);
        self
    }
}

struct Painter<'story> {
    /// The width of the first column, which lines the workers' results up.
    label_width: usize,
    /// When values are too long for the picture, it shows letters and lists the values here.
    legend: Option<Vec<&'story str>>,
}

impl<'story> Painter<'story> {
    fn new(story: &Story, legend: Option<Vec<&'story str>>) -> Self {
        let starts = story.moments().into_iter().filter(|s| s.parts.is_empty());
        let label_width = starts.map(|s| width(&label(s))).max().unwrap_or(0);
        Self {
            label_width,
            legend,
        }
    }

    fn paint(&mut self, story: &'story Story) -> Block {
        let label = label(story);
        let block = match &story.parts[..] {
            [] => Block {
                lines: vec![format!("{label:0$}", self.label_width)],
                exit: 0,
            },
            // An output that looks like its accumulator would only repeat it.
            [part] if story.action == Action::Extract && part.result == story.result => {
                return self.paint(part);
            }
            [part] => self.paint(part).followed_by(&format!(" ─ {label}")),
            parts => {
                let blocks = parts.iter().map(|part| self.paint(part)).collect();
                join(blocks).followed_by(&format!("─ {label}"))
            }
        };
        block.followed_by(&format!(" → {}", self.value(&story.result)))
    }

    fn value(&mut self, value: &'story str) -> String {
        match &mut self.legend {
            Some(legend) if width(value) > 5 => {
                if !legend.contains(&value) {
                    legend.push(value);
                }
                letter(legend.iter().take_while(|known| **known != value).count())
            }
            _ => value.to_owned(),
        }
    }
}

fn label(story: &Story) -> String {
    match &story.action {
        Action::Create => "empty".to_owned(),
        Action::Add { worker, inputs } => {
            let inputs = shorten(&inputs.join(", "), 24);
            match story.parts[..] {
                [] => format!("worker {}  [{inputs}] ", worker + 1),
                _ => format!("add [{inputs}]"),
            }
        }
        Action::Encode => "coder".to_owned(),
        Action::Merge if story.parts.is_empty() => "merge of none".to_owned(),
        Action::Merge => "merge".to_owned(),
        Action::Extract => "output".to_owned(),
    }
}

/// Stacks blocks and ties their exits together with a bracket.
fn join(blocks: Vec<Block>) -> Block {
    let mut lines = Vec::new();
    let mut exits = Vec::new();
    for block in blocks {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        exits.push(lines.len() + block.exit);
        lines.extend(block.lines);
    }
    let (first, last) = (exits[0], exits[exits.len() - 1]);
    let exit = first.midpoint(last);
    let column = lines.iter().map(|line| width(line)).max().unwrap_or(0) + 2;
    for (row, line) in lines.iter_mut().enumerate().take(last + 1).skip(first) {
        let (fill, corner) = match (exits.contains(&row), row == exit) {
            (true, _) if row == first => ("─", '┐'),
            (true, _) if row == last => ("─", '┘'),
            (true, true) => ("─", '┼'),
            (true, false) => ("─", '┤'),
            (false, true) => (" ", '├'),
            (false, false) => (" ", '│'),
        };
        line.push(' ');
        *line += &fill.repeat(column - width(line));
        line.push(corner);
    }
    Block { lines, exit }
}

fn letter(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    format!("{letter}{}", "'".repeat(index / 26))
}

fn shorten(text: &str, most: usize) -> String {
    if width(text) <= most {
        return text.to_owned();
    }
    text.chars().take(most - 1).chain(['…']).collect()
}

fn width(text: &str) -> usize {
    text.chars().count()
}

//! Markdown for a terminal.

use super::{STRONG, fit, paint, table};
use crate::text;
use anstyle::{AnsiColor, Style};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::mem::take;

/// Wraps prose and tables to `width` columns. Code and pictures keep their lines.
pub fn render(markdown: &str, width: usize) -> String {
    let mut page = Page {
        width,
        ..Page::default()
    };
    let markdown = text::plain(markdown.as_bytes());
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        page.read(event);
    }
    page.output.trim_end().to_owned() + "\n"
}

#[derive(Default)]
struct Page {
    width: usize,
    output: String,
    /// The painted text of the paragraph or cell that is being read.
    prose: String,
    styles: Vec<Style>,
    /// What the next line starts with, for each list item or quotation that it is in.
    margins: Vec<String>,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    rows: Vec<Vec<String>>,
    link: String,
    code: Option<String>,
}

impl Page {
    fn read(&mut self, event: Event) {
        // Made printable after parsing, since an entity such as `&#27;` is a control character too.
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => {
                let words = text::printable(&words);
                match &mut self.code {
                    Some(code) => *code += &words,
                    None => self.push(&words, self.style()),
                }
            }
            Event::Code(code) => {
                let style = self.style().fg_color(Some(AnsiColor::Cyan.into()));
                let code = text::printable(&code);
                self.push(&format!("`{code}`"), style);
            }
            Event::SoftBreak => self.push(" ", self.style()),
            Event::HardBreak => self.flush(),
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Heading { level, .. } => {
                self.styles.push(STRONG);
                self.push(&("#".repeat(level as usize) + " "), STRONG);
            }
            Tag::Strong => self.styles.push(self.style().bold()),
            Tag::Emphasis => self.styles.push(self.style().italic()),
            Tag::Link { dest_url, .. } => self.link = text::printable(&dest_url),
            Tag::CodeBlock(_) | Tag::HtmlBlock => {
                self.flush();
                self.code = Some(String::new());
            }
            Tag::BlockQuote(_) => self.margins.push("> ".into()),
            Tag::List(first) => {
                self.flush();
                self.lists.push(first);
            }
            Tag::Item => self.margins.push(match self.lists.last_mut() {
                Some(Some(next)) => format!("{}. ", std::mem::replace(next, *next + 1)),
                _ => "• ".into(),
            }),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Heading(_) => {
                self.styles.pop();
                self.end_block();
            }
            TagEnd::Strong | TagEnd::Emphasis => drop(self.styles.pop()),
            // A relative address would not open from the working folder.
            TagEnd::Link if self.link.contains("://") => {
                self.push(&format!(" <{}>", self.link), self.style());
            }
            TagEnd::CodeBlock | TagEnd::HtmlBlock => {
                let style = AnsiColor::Cyan.on_default();
                for line in text::indent(&self.code.take().unwrap_or_default()).lines() {
                    self.line(&paint(style, line));
                }
                self.end_block();
            }
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.flush();
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.end_block();
                }
            }
            TagEnd::TableCell => {
                let row = self.rows.last_mut().expect("a cell is in a row");
                row.push(take(&mut self.prose));
            }
            TagEnd::Table => {
                for line in table::lay_out(&take(&mut self.rows), self.room()) {
                    self.line(&line);
                }
                self.end_block();
            }
            TagEnd::Paragraph => self.end_block(),
            _ => {}
        }
    }

    fn push(&mut self, words: &str, style: Style) {
        self.prose += &paint(style, words);
    }

    fn style(&self) -> Style {
        self.styles.last().copied().unwrap_or_default()
    }

    fn room(&self) -> usize {
        let margin = fit::width(&self.margins.concat());
        self.width.saturating_sub(margin)
    }

    fn line(&mut self, line: &str) {
        self.output += (self.margins.concat() + line).trim_end();
        self.output.push('\n');
        for margin in &mut self.margins {
            *margin = margin.replace(|mark| mark != '>', " ");
        }
    }

    fn flush(&mut self) {
        for line in fit::wrap_paragraph(&take(&mut self.prose), self.room()) {
            self.line(&line);
        }
    }

    fn end_block(&mut self) {
        self.flush();
        if !self.output.ends_with("\n\n") {
            self.output.push('\n');
        }
    }
}

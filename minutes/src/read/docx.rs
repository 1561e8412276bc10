//! Turns a Word document into Markdown: a line for each paragraph or line break.

use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::model::{Error, MAX_LINES};

/// Word's markup is many times the size of its text, and a small archive can unpack to any size.
const MAX_UNPACKED: u64 = 100_000_000;
/// Word's own limit on the name of a style.
const MAX_STYLE_CHARS: usize = 253;

pub(crate) fn text(bytes: &[u8]) -> Result<String, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::Office)?;
    let mut part = |name| {
        let mut xml = Vec::new();
        let file = archive.by_name(name).map_err(|_| Error::Office)?;
        file.take(MAX_UNPACKED + 1).read_to_end(&mut xml).map_err(|_| Error::Docx)?;
        if xml.len() as u64 > MAX_UNPACKED {
            Err(Error::TooLarge)
        } else {
            super::encoding::decode(&xml, None).map_err(|_| Error::Docx)
        }
    };
    let body = part("word/document.xml").or_else(|first| part("word/document2.xml").map_err(|_| first))?;
    let styles = part("word/styles.xml").map(|xml| styles(&xml)).unwrap_or_default();
    let mut page = Page { styles, ..Page::default() };
    match page.write(&body) {
        Some(()) => Ok(page.out),
        None if page.breaks > MAX_LINES => Err(Error::TooManyLines),
        None => Err(Error::Docx),
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().with_checks(false).flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(found.value.into_owned())
}

#[derive(Default)]
struct Style {
    name: String,
    strikes: bool,
}

type Styles = std::collections::HashMap<String, Style>;

fn is_on(tag: &BytesStart) -> bool {
    !matches!(attribute(tag, "val").as_deref(), Some("0" | "false" | "off"))
}

/// Styles by their ids. Korean and Japanese Word give a heading an id such as `1`.
fn styles(xml: &str) -> Styles {
    let (mut reader, mut styles, mut id) = (Reader::from_str(xml), Styles::new(), String::new());
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                "style" => id = attribute(&tag, "styleId").unwrap_or_default().chars().take(MAX_STYLE_CHARS).collect(),
                "name" => {
                    styles.entry(id.clone()).or_default().name =
                        attribute(&tag, "val").unwrap_or_default().chars().take(MAX_STYLE_CHARS).collect()
                }
                "strike" | "dstrike" => styles.entry(id.clone()).or_default().strikes |= is_on(&tag),
                _ => {}
            },
            Ok(Event::Eof) | Err(_) => return styles,
            Ok(_) => {}
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Body,
    Heading(usize),
    Item(usize),
}

#[derive(Default)]
struct Page {
    styles: Styles,
    out: String,
    paragraph: String,
    kind: Kind,
    after_item: bool,
    tables: usize,
    rows: usize,
    cells: Vec<String>,
    /// How many paragraphs, line breaks and cells there have been.
    breaks: usize,
    /// Whether the style of the paragraph strikes it out, and whether the run is struck out.
    struck_by_style: bool,
    is_struck: bool,
}

impl Page {
    fn write(&mut self, xml: &str) -> Option<()> {
        let (mut reader, mut in_text, mut is_whole) = (Reader::from_str(xml), false, false);
        while self.breaks <= MAX_LINES {
            match reader.read_event().ok()? {
                Event::Start(tag) => match tag.local_name().as_ref() {
                    // Tracked deletions, former styles, second copies of text boxes, ruby and tab stops.
                    "del" | "moveFrom" | "pPrChange" | "rPrChange" | "Fallback" | "rt" | "tabs" => {
                        reader.read_to_end(tag.name()).ok()?;
                    }
                    "r" => self.is_struck = self.struck_by_style,
                    "t" => {
                        in_text = true;
                        self.paragraph.push_str(if self.is_struck { "<del>" } else { "" });
                    }
                    "tbl" => self.open_table(),
                    "tc" if self.tables == 1 => {
                        self.breaks += 1;
                        self.cells.push(String::new());
                    }
                    _ => self.mark(&tag),
                },
                Event::Empty(tag) if tag.local_name().as_ref() == "p" => self.close_paragraph(),
                Event::Empty(tag) => self.mark(&tag),
                Event::Text(text) if in_text => self.paragraph.push_str(&text.replace(['\r', '\n'], " ")),
                Event::CData(text) if in_text => self.paragraph.push_str(&text),
                Event::GeneralRef(name) if in_text => {
                    self.paragraph.push_str(&quick_xml::escape::unescape(&format!("&{};", &*name)).ok()?);
                }
                Event::End(tag) => match tag.local_name().as_ref() {
                    "t" => {
                        in_text = false;
                        self.paragraph.push_str(if self.is_struck { "</del>" } else { "" });
                    }
                    "p" => self.close_paragraph(),
                    "tr" if self.tables == 1 => self.close_row(),
                    "tbl" => self.close_table(),
                    "body" => is_whole = true,
                    _ => {}
                },
                Event::Eof => return is_whole.then_some(()),
                _ => {}
            }
        }
        None
    }

    fn mark(&mut self, tag: &BytesStart) {
        let value = || attribute(tag, "val").unwrap_or_default();
        match (tag.local_name().as_ref(), self.kind) {
            ("br" | "cr", _) => {
                self.breaks += 1;
                self.paragraph.push('\n');
            }
            ("strike", _) => self.is_struck = is_on(tag),
            ("dstrike", _) => self.is_struck |= is_on(tag),
            ("rStyle", _) => self.is_struck |= self.styles.get(&value()).is_some_and(|style| style.strikes),
            ("tab", _) => self.paragraph.push('\t'),
            ("noBreakHyphen", _) => self.paragraph.push('-'),
            ("pStyle", _) => {
                let (id, style) = (value(), self.styles.get(&value()));
                self.kind = kind_of(style.map_or(&id, |style| &style.name));
                self.struck_by_style = style.is_some_and(|style| style.strikes);
            }
            ("ilvl", Kind::Body | Kind::Item(_)) => self.kind = Kind::Item(value().parse().unwrap_or(0).min(8)),
            ("numId", Kind::Item(_)) if value() == "0" => self.kind = Kind::Body,
            ("numId", Kind::Body) if value() != "0" => self.kind = Kind::Item(0),
            _ => {}
        }
    }

    fn close_paragraph(&mut self) {
        let text = std::mem::take(&mut self.paragraph).replace("</del><del>", "");
        let kind = std::mem::take(&mut self.kind);
        (self.breaks, self.struck_by_style) = (self.breaks + 1, false);
        if let Some(cell) = self.cells.last_mut() {
            let joint = if cell.is_empty() || text.trim().is_empty() { "" } else { "<br>" };
            cell.extend([joint, &text.trim().replace('|', "\\|").replace('\n', "<br>")]);
            return;
        }
        let line = match kind {
            _ if text.trim().is_empty() => String::new(),
            Kind::Heading(level) => format!("{} {}", "#".repeat(level), text.trim().replace('\n', " ")),
            Kind::Item(depth) => {
                let indent = "  ".repeat(depth);
                format!("{indent}- {}", text.trim().replace('\n', &format!("\n{indent}  ")))
            }
            // Markdown would take the paragraph for more of the item above.
            Kind::Body if self.after_item => format!("\n{text}"),
            Kind::Body => text,
        };
        self.after_item = matches!(kind, Kind::Item(_));
        self.out.extend([&line, "\n"]);
    }

    fn open_table(&mut self) {
        self.tables += 1;
        if self.tables == 1 {
            self.rows = 0;
            self.out.push('\n');
        }
    }

    fn close_row(&mut self) {
        let cells = std::mem::take(&mut self.cells);
        self.out.extend(["| ", &cells.join(" | "), " |\n"]);
        if self.rows == 0 {
            self.out.extend(["|", &"---|".repeat(cells.len()), "\n"]);
        }
        (self.rows, self.breaks) = (self.rows + 1, self.breaks + 1);
    }

    fn close_table(&mut self) {
        self.tables = self.tables.saturating_sub(1);
        if self.tables == 0 {
            self.out.push('\n');
        }
    }
}

fn kind_of(style: &str) -> Kind {
    let style = style.to_lowercase().replace(' ', "");
    let name = style.trim_end_matches(|c: char| c.is_ascii_digit());
    let level = crate::model::prose::after(&style, name.len()).parse::<usize>().unwrap_or(1).clamp(1, 5);
    match name {
        "title" => Kind::Heading(1),
        "heading" => Kind::Heading(level + 1),
        "listbullet" | "listnumber" => Kind::Item(level - 1),
        _ => Kind::Body,
    }
}

use std::io::{self, Write};

use canon_text::{Arg, Language, Message, harmless};
use console::Style;
use unicode_width::UnicodeWidthStr;

use super::layout::Layout;

/// Columns wider than this give way first, so that one long cell does not push the rest off the screen.
const WIDEST_INNER: usize = 32;

/// Rows of cells: aligned under a header on a terminal, and bare tab-separated lines in a pipe.
///
/// Scripts read those lines, so they are in English for everyone.
pub struct Table {
    header: Vec<Arg>,
    rows: Vec<(Vec<Arg>, Style)>,
}

fn worded(cells: &[Arg], language: Language) -> Vec<String> {
    cells.iter().map(|cell| harmless(&cell.say(language)).replace('\n', " ")).collect()
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = Message>) -> Self {
        Self { header: header.into_iter().map(Arg::from).collect(), rows: Vec::new() }
    }

    pub fn row<T: Into<Arg>>(&mut self, cells: impl IntoIterator<Item = T>, style: Style) {
        self.rows.push((cells.into_iter().map(Into::into).collect(), style));
    }

    pub fn write(&self, out: &mut impl Write, layout: Layout) -> io::Result<()> {
        let Some(screen) = layout.width.filter(|_| !self.rows.is_empty()) else {
            return self
                .rows
                .iter()
                .try_for_each(|(cells, _)| writeln!(out, "{}", worded(cells, Language::English).join("\t")));
        };
        let dim = Style::new().dim();
        let rows = std::iter::once((&self.header, &dim)).chain(self.rows.iter().map(|(cells, style)| (cells, style)));
        let rows: Vec<_> = rows.map(|(cells, style)| (worded(cells, layout.language), style)).collect();
        let width = |column: usize| rows.iter().map(|(cells, _)| cells[column].width()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.header.len() - 1).map(|column| width(column).min(WIDEST_INNER)).collect();
        let taken: usize = widths.iter().map(|width| width + 2).sum();
        // The last cell wraps beside the others where there is room, and below them where there is not.
        let beside = screen >= taken + 24;
        let indent = " ".repeat(if beside { taken } else { 4 });
        for (cells, style) in rows {
            let padded = cells
                .iter()
                .zip(&widths)
                .map(|(cell, &width)| format!("{}  ", console::pad_str(cell, width, console::Alignment::Left, None)));
            let lead = match padded.collect::<String>() {
                lead if beside => lead,
                lead => {
                    let whole_cells =
                        textwrap::Options::new(screen).word_splitter(textwrap::WordSplitter::NoHyphenation);
                    textwrap::fill(lead.trim_end(), whole_cells.subsequent_indent("  ")) + "\n    "
                }
            };
            let last = textwrap::wrap(&cells[widths.len()], screen - indent.len()).join(&format!("\n{indent}"));
            writeln!(out, "{}", layout.paint((lead + &last).trim_end(), style))?;
        }
        Ok(())
    }
}

use std::io::{self, Write};

use console::{Style, measure_text_width};

use super::{Layout, harmless};

/// Columns wider than this give way first, so that one long cell does not push the rest off the screen.
const WIDEST_INNER: usize = 32;

/// Rows of cells: aligned under a header on a terminal, and bare tab-separated lines in a pipe.
pub struct Table {
    header: &'static [&'static str],
    rows: Vec<(Vec<String>, Style)>,
}

impl Table {
    pub fn new(header: &'static [&'static str]) -> Self {
        Self { header, rows: Vec::new() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>, style: Style) {
        self.rows.push((cells.into_iter().map(|cell| harmless(&cell).replace('\n', " ")).collect(), style));
    }

    pub(super) fn write(&self, out: &mut impl Write, layout: Layout) -> io::Result<()> {
        let Some(screen) = layout.width.filter(|_| !self.rows.is_empty()) else {
            return self.rows.iter().try_for_each(|(cells, _)| writeln!(out, "{}", cells.join("\t")));
        };
        let header = (self.header.iter().map(ToString::to_string).collect(), Style::new().dim());
        let rows = || std::iter::once(&header).chain(&self.rows);
        let width = |column: usize| rows().map(|(cells, _)| measure_text_width(&cells[column])).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.header.len() - 1).map(|column| width(column).min(WIDEST_INNER)).collect();
        let taken: usize = widths.iter().map(|width| width + 2).sum();
        // The last cell wraps beside the others where there is room, and below them where there is not.
        let beside = screen >= taken + 24;
        let indent = " ".repeat(if beside { taken } else { 4 });
        for (cells, style) in rows() {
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

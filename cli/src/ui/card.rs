use console::Style;

use super::{Layout, harmless};

const LABEL_WIDTH: usize = 11;
const INDENT: &str = "   ";
const WIDEST: usize = 100;

enum Row {
    Text(String, Style),
    Field(&'static str, String, Style),
    Raw(String, Style),
}

/// A block of text about one thing: a heading, then labelled lines.
///
/// Users' text is always indented under canon's own, so it cannot pass for another record.
#[derive(Default)]
pub struct Card {
    rows: Vec<Row>,
}

impl Card {
    /// A line at the margin.
    pub fn heading(&mut self, text: impl AsRef<str>, style: Style) -> &mut Self {
        self.rows.push(Row::Text(text.as_ref().replace('\n', " "), style));
        self
    }

    pub fn blank(&mut self) -> &mut Self {
        self.heading("", Style::new())
    }

    /// Indented text without a label.
    pub fn text(&mut self, text: impl Into<String>, style: Style) -> &mut Self {
        self.rows.push(Row::Field("-", text.into(), style));
        self
    }

    /// A line that is never wrapped, as in a diff.
    pub fn raw(&mut self, text: impl Into<String>, style: Style) -> &mut Self {
        self.rows.push(Row::Raw(text.into(), style));
        self
    }

    /// Values under one label. With no values, there is no label.
    pub fn field<T: ToString>(&mut self, label: &'static str, values: impl IntoIterator<Item = T>) -> &mut Self {
        self.styled(label, values, &Style::new())
    }

    pub fn styled<T: ToString>(
        &mut self,
        label: &'static str,
        values: impl IntoIterator<Item = T>,
        style: &Style,
    ) -> &mut Self {
        let labels = std::iter::once(label).chain(std::iter::repeat(""));
        self.rows.extend(labels.zip(values).map(|(label, value)| Row::Field(label, value.to_string(), style.clone())));
        self
    }

    pub fn render(&self, layout: Layout) -> String {
        let mut out = String::new();
        let wrap = |text: &str, taken: usize| -> Vec<String> {
            let room = layout.width.map_or(usize::MAX, |width| width.min(WIDEST).saturating_sub(taken).max(10));
            let options = textwrap::Options::new(room).word_splitter(textwrap::WordSplitter::NoHyphenation);
            textwrap::wrap(&harmless(text), options).into_iter().map(String::from).collect()
        };
        let mut put = |lead: &str, line: &str, style: &Style| {
            let painted = if line.is_empty() { String::new() } else { layout.paint(line, style) };
            out.extend([format!("{lead}{painted}").trim_end(), "\n"]);
        };
        for row in &self.rows {
            match row {
                Row::Raw(text, style) => put("", &harmless(text), style),
                Row::Text(text, style) => wrap(text, 0).iter().for_each(|line| put("", line, style)),
                Row::Field("-", text, style) => {
                    wrap(text, INDENT.len()).iter().for_each(|line| put(INDENT, line, style))
                }
                Row::Field(label, text, style) => {
                    let mut lead =
                        format!("{INDENT}{}", layout.paint(&format!("{label:LABEL_WIDTH$} "), &Style::new().dim()));
                    for line in wrap(text, INDENT.len() + LABEL_WIDTH + 1) {
                        put(&lead, &line, style);
                        lead = " ".repeat(INDENT.len() + LABEL_WIDTH + 1);
                    }
                }
            }
        }
        out
    }
}

use canon_text::{Arg, Message, harmless};
use console::Style;
use unicode_width::UnicodeWidthStr;

use super::layout::Layout;

const LABEL_WIDTH: usize = 11;
const INDENT: &str = "   ";
const WIDEST: usize = 100;

enum Row {
    Heading(Arg, Style),
    Text(Arg, Style),
    /// Only the first of several values has the label.
    Field(Option<Message>, Arg, Style),
    Raw(Arg, Style),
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
    pub fn heading(&mut self, text: impl Into<Arg>, style: Style) -> &mut Self {
        self.rows.push(Row::Heading(text.into(), style));
        self
    }

    pub fn blank(&mut self) -> &mut Self {
        self.heading("", Style::new())
    }

    /// Indented text without a label. Its values lose their line breaks, or a line of theirs could pass for a field.
    pub fn text(&mut self, text: impl Into<Arg>, style: Style) -> &mut Self {
        self.rows.push(Row::Text(text.into().flattened(), style));
        self
    }

    /// A line that is never wrapped, as in a diff.
    pub fn raw(&mut self, text: impl Into<Arg>, style: Style) -> &mut Self {
        self.rows.push(Row::Raw(text.into(), style));
        self
    }

    /// Values under one label. With no values, there is no label.
    pub fn field<T: Into<Arg>>(&mut self, label: Message, values: impl IntoIterator<Item = T>) -> &mut Self {
        self.styled(label, values, &Style::new())
    }

    pub fn styled<T: Into<Arg>>(
        &mut self,
        label: Message,
        values: impl IntoIterator<Item = T>,
        style: &Style,
    ) -> &mut Self {
        let labels = std::iter::once(Some(label)).chain(std::iter::repeat(None));
        self.rows.extend(labels.zip(values).map(|(label, value)| Row::Field(label, value.into(), style.clone())));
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
        let label_of = |row: &Row| match row {
            Row::Field(Some(label), ..) => label.say(layout.language),
            _ => String::new(),
        };
        let labels: Vec<String> = self.rows.iter().map(label_of).collect();
        let label_width = labels.iter().map(|label| label.width()).fold(LABEL_WIDTH, usize::max) + 1;
        let say = |text: &Arg| text.say(layout.language);
        for (row, label) in self.rows.iter().zip(labels) {
            match row {
                Row::Raw(text, style) => put("", &harmless(&say(text).replace('\n', " ")), style),
                Row::Heading(text, style) => {
                    wrap(&say(text).replace('\n', " "), 0).iter().for_each(|line| put("", line, style))
                }
                Row::Text(text, style) => {
                    wrap(&say(text), INDENT.len()).iter().for_each(|line| put(INDENT, line, style))
                }
                Row::Field(_, text, style) => {
                    let padded = format!("{label}{}", " ".repeat(label_width - label.width()));
                    let mut lead = format!("{INDENT}{}", layout.paint(&padded, &Style::new().dim()));
                    for line in wrap(&say(text), INDENT.len() + label_width) {
                        put(&lead, &line, style);
                        lead = " ".repeat(INDENT.len() + label_width);
                    }
                }
            }
        }
        out
    }
}

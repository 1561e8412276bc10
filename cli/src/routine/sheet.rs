//! A page of short lists, as terminal text or as Markdown.

use canon_log::{Id, Language, escape_markdown};
use console::Style;

use crate::failure::Result;
use crate::ui::{Card, Ui};

pub struct Sheet {
    pub(super) language: Language,
    pub(super) title: String,
    pub(super) notes: Vec<String>,
    pub(super) sections: Vec<Section>,
}

pub(super) struct Section {
    pub title: String,
    pub lines: Vec<Line>,
    /// How many lines were left out to keep to one page, and the command that lists them.
    pub more: Option<(usize, &'static str)>,
}

pub(super) struct Line {
    pub text: String,
    pub details: Vec<String>,
    pub id: Option<Id>,
}

impl Section {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { title: title.into(), lines: lines.into_iter().collect(), more: None }
    }

    pub fn at_most(mut self, most: usize, lister: &'static str) -> Self {
        self.more = (self.lines.len() > most).then(|| (self.lines.len() - most, lister));
        self.lines.truncate(most);
        self
    }

    fn heading(&self) -> String {
        format!("{} ({})", one_line(&self.title), self.lines.len() + self.more.map_or(0, |(more, _)| more))
    }

    fn last_words(&self, language: Language) -> Option<String> {
        let (more, lister) = self.more?;
        let words = language.pick([format!("and {more} more"), format!("외 {more}건"), format!("ほか{more}件")]);
        Some(format!("{words}: `{lister}`"))
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Line {
    /// What follows the text, with users' words passed through `plain`.
    fn rest(&self, plain: fn(&str) -> String, quote: &str) -> String {
        let id = self.id.iter().map(|id| format!("{quote}{id}{quote}"));
        let parts: Vec<String> = self.details.iter().map(|detail| plain(&one_line(detail))).chain(id).collect();
        parts.join(" · ")
    }
}

impl Sheet {
    pub fn print(&self, ui: &mut Ui, markdown: bool) -> Result<()> {
        if markdown { ui.line(self.markdown()) } else { ui.card(&self.card()) }
    }

    fn filled(&self) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(|section| !section.lines.is_empty())
    }

    fn nothing(&self) -> Option<&'static str> {
        let words = self.language.pick(["Nothing to report.", "알릴 내용이 없습니다.", "お知らせはありません。"]);
        self.filled().next().is_none().then_some(words)
    }

    fn card(&self) -> Card {
        let mut card = Card::default();
        card.heading(one_line(&self.title), Style::new().bold());
        self.notes.iter().fold(&mut card, |card, note| card.heading(note, Style::new().dim()));
        for section in self.filled() {
            card.blank().heading(section.heading(), Style::new().bold());
            for line in &section.lines {
                card.text(format!("- {}", one_line(&line.text)), Style::new());
                let rest = Some(line.rest(str::to_string, "")).filter(|rest| !rest.is_empty());
                rest.iter().fold(&mut card, |card, rest| card.text(format!("  {rest}"), Style::new().dim()));
            }
            section.last_words(self.language).iter().fold(&mut card, |card, words| card.text(words, Style::new()));
        }
        self.nothing().iter().fold(&mut card, |card, words| card.blank().heading(words, Style::new()));
        card
    }

    fn markdown(&self) -> String {
        let mut blocks = vec![format!("# {}", escape_markdown(&one_line(&self.title)))];
        blocks.extend(self.notes.iter().map(|note| escape_markdown(&one_line(note))));
        for section in self.filled() {
            // Bold comes first, so that a line's own first character cannot start a heading or a list.
            let item = |line: &Line| {
                let rest = line.rest(escape_markdown, "`");
                let dash = if rest.is_empty() { "" } else { " — " };
                format!("- **{}**{dash}{rest}", escape_markdown(&one_line(&line.text)))
            };
            blocks.push(format!("## {}", escape_markdown(&section.heading())));
            blocks.push(section.lines.iter().map(item).collect::<Vec<_>>().join("\n"));
            blocks.extend(section.last_words(self.language));
        }
        blocks.extend(self.nothing().map(String::from));
        blocks.join("\n\n")
    }
}

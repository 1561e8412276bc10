//! A page of short lists, as terminal text or as Markdown.

use canon_log::{Id, Language, escape_markdown};
use canon_text::{Arg, Message, msg};
use console::Style;

use super::card::Card;

pub struct Sheet {
    /// Its parts, which stand on one line.
    pub(super) title: Vec<Arg>,
    pub(super) note: Option<Message>,
    pub(super) sections: Vec<Section>,
}

pub(super) struct Section {
    title: Message,
    lines: Vec<Line>,
    /// How many lines were left out to keep to one page, and the command that lists them.
    more: Option<(usize, &'static str)>,
}

pub(super) struct Line {
    pub text: Arg,
    pub details: Vec<Arg>,
    pub id: Option<Id>,
}

impl Section {
    pub fn new(title: Message, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { title, lines: lines.into_iter().collect(), more: None }
    }

    pub fn at_most(mut self, most: usize, lister: &'static str) -> Self {
        self.more = (self.lines.len() > most).then(|| (self.lines.len() - most, lister));
        self.lines.truncate(most);
        self
    }

    fn heading(&self, language: Language) -> String {
        format!("{} ({})", one_line(&self.title, language), self.lines.len() + self.more.map_or(0, |(more, _)| more))
    }

    fn last_words(&self, language: Language) -> Option<String> {
        self.more.map(|(count, command)| msg!("routine-more", count, command).say(language))
    }
}

fn one_line(text: impl Into<Arg>, language: Language) -> String {
    text.into().say(language).split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Line {
    pub fn bare(text: impl Into<Arg>) -> Self {
        Self { text: text.into(), details: Vec::new(), id: None }
    }

    /// What follows the text, with users' words passed through `plain`.
    fn rest(&self, language: Language, plain: fn(&str) -> String, quote: &str) -> String {
        let id = self.id.iter().map(|id| format!("{quote}{id}{quote}"));
        let details = self.details.iter().map(|detail| plain(&one_line(detail, language)));
        details.chain(id).collect::<Vec<_>>().join(" · ")
    }
}

impl Sheet {
    fn heading(&self, language: Language) -> String {
        self.title.iter().map(|part| one_line(part, language)).collect::<Vec<_>>().join(" · ")
    }

    fn filled(&self) -> impl Iterator<Item = &Section> {
        self.sections.iter().filter(|section| !section.lines.is_empty())
    }

    fn nothing(&self, language: Language) -> Option<String> {
        self.filled().next().is_none().then(|| msg!("routine-nothing").say(language))
    }

    pub fn card(&self, language: Language) -> Card {
        let mut card = Card::default();
        card.heading(self.heading(language), Style::new().bold());
        self.note.iter().fold(&mut card, |card, note| card.heading(note.say(language), Style::new().dim()));
        for section in self.filled() {
            card.blank().heading(section.heading(language), Style::new().bold());
            for line in &section.lines {
                card.text(format!("- {}", one_line(&line.text, language)), Style::new());
                let rest = Some(line.rest(language, str::to_string, "")).filter(|rest| !rest.is_empty());
                rest.iter().fold(&mut card, |card, rest| card.text(format!("  {rest}"), Style::new().dim()));
            }
            section.last_words(language).iter().fold(&mut card, |card, words| card.text(words, Style::new()));
        }
        self.nothing(language).iter().fold(&mut card, |card, words| card.blank().heading(words, Style::new()));
        card
    }

    pub fn markdown(&self, language: Language) -> String {
        let mut blocks = vec![format!("# {}", escape_markdown(&self.heading(language)))];
        blocks.extend(self.note.iter().map(|note| escape_markdown(&one_line(note, language))));
        for section in self.filled() {
            // Bold comes first, so that a line's own first character cannot start a heading or a list.
            let item = |line: &Line| {
                let rest = line.rest(language, escape_markdown, "`");
                let dash = if rest.is_empty() { "" } else { " — " };
                format!("- **{}**{dash}{rest}", escape_markdown(&one_line(&line.text, language)))
            };
            blocks.push(format!("## {}", escape_markdown(&section.heading(language))));
            blocks.push(section.lines.iter().map(item).collect::<Vec<_>>().join("\n"));
            blocks.extend(section.last_words(language));
        }
        blocks.extend(self.nothing(language));
        blocks.join("\n\n")
    }
}

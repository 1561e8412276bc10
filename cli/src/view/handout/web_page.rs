//! One HTML file that loads nothing. It reads well without its script, which only adds the search.

use std::collections::HashMap;

use canon_app::upkeep::{Entry, Handout};
use canon_log::{Id, Kind, Record, Status};
use canon_text::{Arg, Language, Message, harmless, msg};

use super::fields::{fields, flagged_title};
use crate::view::record::caveat;

const STYLE: &str = include_str!("../../../assets/handout/style.css");
const SCRIPT: &str = include_str!("../../../assets/handout/search.js");

/// In the order of the page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    InForce,
    NotYet,
    Tasks,
    Terms,
    People,
    ClosedTasks,
    Past,
}

impl Part {
    fn of(record: &Record) -> Self {
        match (record.kind, record.status) {
            (_, Status::Contested | Status::Scheduled) => Self::NotYet,
            (Kind::Decision, Status::Valid) => Self::InForce,
            (Kind::Term, Status::Valid) => Self::Terms,
            (Kind::Person, Status::Valid) => Self::People,
            (Kind::Task, Status::Open) => Self::Tasks,
            (Kind::Task, _) => Self::ClosedTasks,
            _ => Self::Past,
        }
    }

    fn heading(self) -> Message {
        match self {
            Self::InForce => msg!("handout-in-force"),
            Self::NotYet => msg!("handout-not-yet"),
            Self::Tasks => msg!("record-open-tasks"),
            Self::Terms => msg!("handout-terms"),
            Self::People => msg!("handout-people"),
            Self::ClosedTasks => msg!("handout-closed-tasks"),
            Self::Past => msg!("handout-past"),
        }
    }
}

struct Writer<'a> {
    language: Language,
    /// Only these may be named in a link.
    shown: HashMap<&'a Id, &'a Record>,
}

pub fn web_page(handout: &Handout, language: Language) -> String {
    let shown = handout.entries.iter().map(|entry| (&entry.record.id, &entry.record)).collect();
    let writer = Writer { language, shown };
    let body = writer.body(handout);
    let title = writer.say(msg!("handout-title", team = &handout.team));
    // No text in the body can hold the body's own digest.
    let nonce = blake3::hash(body.as_bytes()).to_hex();
    let policy = format!(
        "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-{nonce}'; script-src 'nonce-{nonce}'"
    );
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta name=\"robots\" content=\"noindex\">\n\
         <title>{title}</title>\n<style nonce=\"{nonce}\">\n{STYLE}</style>\n</head>\n\
         <body>\n<header>\n<h1>{title}</h1>\n{body}<script type=\"module\" nonce=\"{nonce}\">\n{SCRIPT}</script>\n</body>\n</html>\n",
        language.word()
    )
}

impl Writer<'_> {
    /// Every word on the page passes through here.
    fn say(&self, words: impl Into<Arg>) -> String {
        let words = words.into().say(self.language);
        harmless(&words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
    }

    fn body(&self, handout: &Handout) -> String {
        let notes = [
            Some(msg!("handout-made", at = handout.made.format("%Y-%m-%d %H:%M (UTC%:z)").to_string())),
            handout.person.as_ref().map(|name| msg!("handout-only-for", name)),
            (handout.altered > 0).then(|| msg!("handout-left-out", count = handout.altered)),
            handout.entries.is_empty().then(|| msg!("handout-empty")),
        ];
        let notes: String = notes.into_iter().flatten().map(|note| format!("<p>{}</p>\n", self.say(note))).collect();
        let mut entries: Vec<&Entry> = handout.entries.iter().rev().collect();
        entries.sort_by_cached_key(|Entry { record, .. }| {
            let (part, content) = (Part::of(record), &record.content);
            let due = (part == Part::Tasks).then_some((content.due.is_none(), content.due));
            (part, due, matches!(part, Part::Terms | Part::People).then(|| content.title.to_lowercase()))
        });
        let (mut contents, mut sections) = (String::new(), String::new());
        for entries in entries.chunk_by(|a, b| Part::of(&a.record) == Part::of(&b.record)) {
            let part = Part::of(&entries[0].record);
            let (name, heading, count) = (part as usize, self.say(part.heading()), entries.len());
            let articles: String = entries.iter().map(|entry| self.article(entry)).collect();
            contents += &format!("<a href=\"#part-{name}\">{heading} <span>{count}</span></a>\n");
            sections += &format!("<section id=\"part-{name}\">\n<h2>{heading}</h2>\n{articles}</section>\n");
        }
        let (search, nothing) = (self.say(msg!("handout-search")), self.say(msg!("handout-no-match")));
        format!(
            "{notes}<input type=\"search\" placeholder=\"{search}\" aria-label=\"{search}\" hidden>\n\
             <nav>\n{contents}</nav>\n</header>\n\
             <main>\n<div role=\"status\"><p id=\"nothing\" hidden>{nothing}</p></div>\n{sections}</main>\n"
        )
    }

    fn article(&self, entry @ Entry { record, .. }: &Entry) -> String {
        let Record { id, kind, status, date, content, .. } = record;
        let tags = [Some(self.say(*kind)), content.topic.as_ref().map(|topic| self.say(topic)), Some(self.say(date))];
        let tags: String = tags.into_iter().flatten().map(|tag| format!(" <span>{tag}</span>")).collect();
        let caveat = caveat(record).map(|caveat| format!("<p class=\"caveat\">{}</p>\n", self.say(caveat)));
        let said = fields().map(|(label, read)| self.field(label, read(entry).iter().map(|value| self.say(value))));
        let ties = [
            (msg!("record-decision"), content.decision.as_slice()),
            (msg!("handout-replaces"), record.supersedes.as_slice()),
            (msg!("handout-replaced-by"), record.superseded_by.as_slice()),
            (msg!("handout-at-odds-with"), record.contested_with.as_slice()),
        ];
        let ties = ties.map(|(label, ids)| self.field(label, ids.iter().filter_map(|id| self.link(id))));
        let full_text = content.body.as_ref().map(|body| {
            let label = self.say(msg!("record-full-text"));
            format!("<details><summary>{label}</summary><pre>{}</pre></details>\n", self.say(body))
        });
        format!(
            "<article id=\"{id}\" class=\"{status}\">\n<p class=\"tags\"><b>{}</b>{tags} <code>{id}</code></p>\n\
             <h3>{}</h3>\n{}<dl>\n{}{}</dl>\n{}</article>\n",
            self.say(*status),
            self.say(&content.title),
            caveat.unwrap_or_default(),
            said.concat(),
            ties.concat(),
            full_text.unwrap_or_default()
        )
    }

    fn field(&self, label: Message, values: impl Iterator<Item = String>) -> String {
        let values: String = values.map(|value| format!("<dd>{value}</dd>")).collect();
        if values.is_empty() { values } else { format!("<dt>{}</dt>{values}\n", self.say(label)) }
    }

    fn link(&self, id: &Id) -> Option<String> {
        Some(format!("<a href=\"#{id}\">{}</a>", self.say(flagged_title(self.shown.get(id)?))))
    }
}

//! A proposal as an item of its minutes, which follow it through the review.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::Range;

use canon_text::fold::one_line;
use canon_text::{Language, Message, msg};

use super::escape::escape_markdown;
use crate::model::{Kind, Proposal, Source};

fn text(words: &str) -> String {
    escape_markdown(&one_line(words))
}

impl Source {
    /// As minutes quote it.
    #[doc(hidden)]
    pub fn in_minutes(&self) -> String {
        let said_by = self.said_by.as_deref().map(|who| text(who) + ", ").unwrap_or_default();
        format!("“{}” ({said_by}L{})", text(&self.quote), self.lines[0])
    }
}

impl Proposal {
    /// Its first change as an item of a list, with `standing` beside it.
    #[doc(hidden)]
    pub fn minutes_entry(&self, language: Language, standing: &str) -> String {
        let Some(change) = self.changes.first() else { return String::new() };
        let (content, doubts) = (change.content(), self.doubts());
        let unknown = doubts.iter().filter(|doubt| doubt.code() == "intake-name-unknown");
        let unknown: BTreeSet<String> =
            unknown.filter_map(|doubt| Some(text(&doubt.arg("name")?.say(language)))).collect();
        let needs_check = msg!("minutes-needs-check").say(language);
        let marked = |words: &str| {
            unknown.iter().fold(text(words), |words, name| words.replacen(name, &format!("{name} [{needs_check}]"), 1))
        };
        // Bold comes first, so that the item's own first character cannot start a heading or a list.
        let mut out = format!("- **{}** — {standing}\n", marked(&content.title));
        let mut fact = |label: Message, value: Option<String>| {
            value.into_iter().for_each(|value| _ = writeln!(out, "  - {}: {value}", label.say(language)));
        };
        if change.kind == Kind::Decision {
            let missing = format!("*{}*", msg!("minutes-no-reason").say(language));
            fact(msg!("minutes-topic"), content.topic.as_deref().map(text));
            fact(msg!("minutes-why"), content.why.as_deref().map(marked).or(Some(missing)));
        }
        content.rejected.iter().for_each(|alternative| fact(msg!("minutes-rejected"), Some(text(alternative))));
        fact(msg!("minutes-definition"), content.definition.as_deref().map(text));
        fact(msg!("minutes-owner"), content.owner.as_deref().map(text));
        fact(msg!("minutes-due"), content.due.map(|due| due.to_string()));
        fact(msg!("minutes-status"), change.status.map(|status| status.name().say(language)));
        fact(msg!("minutes-replaces"), change.links.first().map(|(_, id)| format!("`{id}`")));
        fact(msg!("minutes-quote"), content.source.as_ref().map(Source::in_minutes));
        out
    }

    /// `minutes` with its entry as it now stands, under `heading`, and without what was to be checked and no longer is.
    #[doc(hidden)]
    pub fn put_in(&self, minutes: &str, language: Language, heading: &Message, standing: &str) -> String {
        let (entry, mut minutes) = (self.minutes_entry(language, standing), self.without_settled(minutes, language));
        match (self.entry_in(&minutes), section(&minutes, heading)) {
            (Some(old), Some(section)) if !section.contains(&old.start) => minutes.replace_range(old, ""),
            (Some(old), _) => return [&minutes[..old.start], &entry, &minutes[old.end..]].concat(),
            (None, _) => {}
        }
        match section(&minutes, heading) {
            Some(section) => {
                let is_empty = !minutes[section.clone()].starts_with("- ");
                minutes.replace_range(if is_empty { section } else { section.end..section.end }, &entry);
            }
            None => _ = write!(minutes, "\n## {}\n\n{entry}", heading.say(language)),
        }
        minutes.replace("\n\n\n## ", &format!("\n\n{}\n\n## ", msg!("minutes-none").say(language)))
    }

    /// The heading under which minutes list it while it waits.
    pub(crate) fn minutes_heading(&self) -> Message {
        match self.changes.first().map(|change| change.kind) {
            Some(Kind::Task) => msg!("minutes-tasks"),
            Some(Kind::Term | Kind::Person) => msg!("minutes-terms-and-people"),
            _ => msg!("minutes-decisions"),
        }
    }

    fn entry_in(&self, minutes: &str) -> Option<Range<usize>> {
        let mark = minutes.find(&format!("** — `{}` ", self.id))?;
        let start = minutes[..mark].rfind('\n').map_or(0, |end| end + 1);
        let mut lines = minutes[start..].split_inclusive('\n');
        let length = lines.next()?.len() + lines.take_while(|line| line.starts_with("  ")).map(str::len).sum::<usize>();
        Some(start..start + length)
    }

    fn without_settled(&self, minutes: &str, language: Language) -> String {
        let (lead, plain) = (format!("- `{}`: ", self.id), |words: &str| words.trim_end().replace('\\', ""));
        let open: Vec<String> = self.doubts().iter().map(|doubt| plain(&text(&doubt.say(language)))).collect();
        let stays = |line: &&str| line.strip_prefix(&lead).is_none_or(|doubt| open.contains(&plain(doubt)));
        minutes.replace("\r\n", "\n").split_inclusive('\n').filter(stays).collect()
    }
}

/// The list under a heading, in whichever language it was written, or the word that stands for an empty one.
fn section(minutes: &str, heading: &Message) -> Option<Range<usize>> {
    let after = |&language: &Language| {
        let line = format!("\n## {}\n\n", heading.say(language));
        Some(minutes.find(&line)? + line.len())
    };
    let start = Language::ALL.iter().find_map(after)?;
    let lines = minutes[start..].split_inclusive('\n').take_while(|line| !line.trim().is_empty());
    Some(start..start + lines.map(str::len).sum::<usize>())
}

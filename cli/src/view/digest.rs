//! The digest as whole sentences, to paste into a chat or a mail.

use canon_app::routines::{Decided, Digest, Withdrawn, sentence};
use canon_log::{Language, Record, Status, escape_markdown};
use canon_text::fold::one_line;
use canon_text::{Message, msg};
use chrono::{Datelike, NaiveDate};

/// What Slack would take as a call or a disguised link. A space between the two parts disarms it, pasted or posted.
const SLACK_MARKS: [(char, &str); 7] =
    [('<', "!"), ('<', "@"), ('<', "#"), ('<', "http"), ('@', "channel"), ('@', "here"), ('@', "everyone")];

#[derive(Clone, Copy, Default, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Markdown,
    Slack,
    #[default]
    Text,
}

pub fn text(digest: &Digest, format: Format, language: Language) -> String {
    let contested = |record: &Record| vec![msg!("digest-contested", now = bare(&sentence(record)))];
    let sections: [(Message, Vec<Vec<Message>>); 7] = [
        (msg!("digest-decided"), digest.decided.iter().map(decided).collect()),
        (msg!("digest-withdrawn"), digest.withdrawn.iter().map(withdrawn).collect()),
        (msg!("digest-unsettled"), digest.contested.iter().map(contested).collect()),
        (msg!("digest-done"), digest.done.iter().map(|it| task(it, digest.until)).collect()),
        (msg!("digest-late"), digest.late.iter().map(|it| task(it, digest.until)).collect()),
        (msg!("digest-new"), digest.new.iter().map(|it| task(it, digest.until)).collect()),
        (
            msg!("digest-questions"),
            digest.open_questions.iter().map(|it| vec![msg!("digest-question", question = it)]).collect(),
        ),
    ];
    let say = |message: &Message| format.inert(&one_line(&message.say(language)));
    let title = say(&msg!("digest-title", since = day(digest.since), until = day(digest.until)));
    let mut blocks = vec![format.heading("#", &title)];
    for (title, items) in sections.iter().filter(|(_, items)| !items.is_empty()) {
        let items = items.iter().map(|lines| format.item(&lines.iter().map(say).collect::<Vec<_>>()));
        blocks.push(std::iter::once(format.heading("##", &say(title))).chain(items).collect::<Vec<_>>().join("\n"));
    }
    if blocks.len() == 1 {
        blocks.push(say(&msg!("digest-nothing")));
    }
    blocks.join("\n\n")
}

impl Format {
    /// People's words make no markup, and call nobody's attention.
    fn inert(self, text: &str) -> String {
        match self {
            Self::Markdown => escape_markdown(text),
            Self::Slack => SLACK_MARKS.iter().fold(text.into(), |text: String, (lead, rest)| {
                text.replace(&format!("{lead}{rest}"), &format!("{lead} {rest}"))
            }),
            Self::Text => text.into(),
        }
    }

    fn heading(self, level: &str, title: &str) -> String {
        match self {
            Self::Markdown => format!("{level} {title}"),
            Self::Slack => format!("*{title}*"),
            Self::Text => format!("[{title}]"),
        }
    }

    fn item(self, lines: &[String]) -> String {
        match self {
            Self::Markdown => format!("- {}", lines.join("\n  - ")),
            Self::Slack | Self::Text => format!("• {}", lines.join("\n   ")),
        }
    }
}

fn decided(Decided { was, now, .. }: &Decided) -> Vec<Message> {
    let new = bare(&sentence(now));
    let mut lines = vec![match &was[..] {
        [] => msg!("digest-now", now = new),
        was => msg!("digest-was-now", was = was.iter().map(|it| bare(it)).collect::<Vec<_>>().join(" / "), now = new),
    }];
    lines.extend((now.status == Status::Scheduled).then(|| msg!("digest-from", day = day(now.date))));
    lines.extend(why_and_who(now));
    lines
}

fn withdrawn(Withdrawn { was, retraction, .. }: &Withdrawn) -> Vec<Message> {
    std::iter::once(msg!("digest-no-longer", was = bare(was))).chain(why_and_who(retraction)).collect()
}

fn why_and_who(Record { content, approved, .. }: &Record) -> impl Iterator<Item = Message> {
    let who = match &content.decided_by[..] {
        [] => approved.as_ref().map(|approval| msg!("digest-approved-by", name = &approval.by)),
        names => Some(msg!("digest-decided-by", names = names.join(", "))),
    };
    content.why.as_ref().map(|why| msg!("digest-why", why = bare(why))).into_iter().chain(who)
}

fn task(record: &Record, today: NaiveDate) -> Vec<Message> {
    let (task, due) = (bare(&record.content.title), record.content.due);
    let first = match (record.status, &record.content.owner) {
        (Status::Done, Some(owner)) => msg!("digest-finished-by", owner, task),
        (Status::Done, None) => msg!("digest-finished", task),
        (_, Some(owner)) => msg!("digest-owned", owner, task),
        (_, None) => msg!("digest-unowned", task),
    };
    let when = due.filter(|_| record.status != Status::Done).map(|due| match due < today {
        true => msg!("digest-was-due", day = day(due)),
        false => msg!("digest-is-due", day = day(due)),
    });
    std::iter::once(first).chain(when).collect()
}

/// Without its full stop, as it goes inside another sentence.
fn bare(text: &str) -> String {
    text.trim_end().trim_end_matches(['.', '。']).into()
}

fn day(day: NaiveDate) -> Message {
    msg!("routine-day", day, weekday = canon_text::dates::weekday_name(day.weekday()))
}

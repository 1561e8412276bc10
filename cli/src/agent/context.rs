//! The canon as a few thousand characters for an agent that has just started.
//!
//! It is worded as facts, since agents' defences against injection distrust orders.

use canon_log::{Brief, Id, Overview, Question, Status, Store, Top};
use chrono::NaiveDate;

use super::handoff::Handoff;
use crate::failure::Result;
use crate::session::today;
use crate::ui::harmless;

/// Under Claude Code's cap of 10,000 characters, and Codex's of about 2,500 tokens.
const DEFAULT_CHARS: usize = 9000;
const DEFAULT_TOKENS: usize = 2300;
/// Past this budget the cached overview could run out of records.
const MOST_FROM_CACHE: usize = 10_000;
const MOST_FEEDBACK: usize = 5;

#[derive(Default)]
pub struct Request {
    pub chars: Option<usize>,
    pub tokens: Option<usize>,
    pub about: Option<String>,
    pub since: Option<NaiveDate>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Context {
    pub text: String,
    /// An estimate, which errs on the high side.
    tokens: usize,
    /// How many records did not fit.
    left_out: usize,
}

/// Characters as JavaScript counts them, and hundredths of a token.
#[derive(Clone, Copy)]
struct Size(usize, usize);

impl Size {
    fn of(text: &str) -> Self {
        let cost = |c: char| match c {
            ' ' => 5,
            _ if c.is_ascii_alphabetic() => 28,
            _ if c.is_ascii() => 70,
            _ => 130,
        };
        Self(text.encode_utf16().count(), text.chars().map(cost).sum())
    }

    fn minus(self, other: Self) -> Option<Self> {
        Some(Self(self.0.checked_sub(other.0)?, self.1.checked_sub(other.1)?))
    }

    fn percent(self, share: usize) -> Self {
        Self(self.0 / 100 * share, self.1 / 100 * share)
    }
}

struct Section {
    title: String,
    /// What it may take before every other section has had its turn, in percent.
    share: usize,
    /// Each with its record, and ready to be joined.
    lines: Vec<(Option<Id>, String)>,
    /// How many there are, and what they are called when some are left out.
    total: Option<(usize, &'static str)>,
    shown: Vec<usize>,
    read: usize,
}

impl Section {
    fn new(title: &str, share: usize, lines: impl Iterator<Item = (Option<Id>, String)>) -> Self {
        let lines = lines.map(|(id, line)| (id, harmless(&line).into())).collect();
        Self { title: format!("\n## {title}\n"), share, lines, total: None, shown: Vec::new(), read: 0 }
    }

    fn of(title: &str, share: usize, noun: &'static str, top: &Top<Brief>, line: impl Fn(&Brief) -> String) -> Self {
        let lines = top.first.iter().map(|brief| (Some(brief.id.clone()), line(brief)));
        Self { total: Some((top.total, noun)), ..Self::new(title, share, lines) }
    }
}

/// One record on one line. One that does not bind says so first.
pub fn line(brief: &Brief, today: NaiveDate) -> String {
    let Brief { id, status, topic, title, detail, due, others, .. } = brief;
    let ids = others.iter().map(Id::as_str).collect::<Vec<_>>().join(", ");
    let standing = match status {
        Status::Valid | Status::Open => String::new(),
        Status::Contested => format!("CONTESTED with {ids}: "),
        Status::Superseded if !ids.is_empty() => format!("SUPERSEDED by {ids}: "),
        _ => format!("{}: ", status.word().to_uppercase()),
    };
    let topic = if topic.is_empty() { String::new() } else { format!(" [{topic}]") };
    let detail = match id.as_str().starts_with('D') {
        _ if detail.is_empty() => String::new(),
        true if *status == Status::Rejected => format!(" (its background: {detail})"),
        true => format!(" (why: {detail})"),
        false => format!(" — {detail}"),
    };
    let due = due.map(|due| format!(", {} {due}", if due < today && status.binds() { "OVERDUE since" } else { "due" }));
    format!("- {standing}{id}{topic} {title}{detail}{}\n", due.unwrap_or_default())
}

pub fn build(store: &Store, request: &Request) -> Result<Context> {
    let today = today(store)?;
    let chars = request.chars.unwrap_or(if request.tokens.is_some() { usize::MAX } else { DEFAULT_CHARS });
    let tokens = request.tokens.unwrap_or(if request.chars.is_some() { usize::MAX } else { DEFAULT_TOKENS });
    let budget = Size(chars, tokens.saturating_mul(100));

    let mut overview = store.overview()?;
    let reaches = |top: &Top<Brief>| {
        top.first.len() == top.total || top.first.last().is_some_and(|last| last.changed < request.since)
    };
    if chars.min(tokens.saturating_mul(4)) > MOST_FROM_CACHE
        || (request.since.is_some() && !(reaches(&overview.ended) && reaches(&overview.added)))
    {
        overview = store.load()?.overview(usize::MAX);
    }
    let mut sections = Vec::new();
    if let Some(about) = &request.about {
        let mut question = Question::new(about);
        question.limit = 12;
        let hits = store.query(&question)?.results.into_iter().filter(|hit| hit.relevant && hit.record.status.binds());
        let lines = hits.map(|hit| (Some(hit.record.id.clone()), line(&Brief::of(&hit.record), today)));
        sections.push(Section::new("Relevant to this work", 50, lines));
    }
    sections.push(Section::of("Contested: none of these binds", 20, "contested", &overview.contested, |brief| {
        line(brief, today)
    }));
    sections.extend(match request.since {
        Some(since) => changes(&mut overview, since, today),
        None => present(store, &overview, today),
    });

    let warnings: String = overview.warnings.iter().map(|warning| format!("Warning: {warning}.\n")).collect();
    let opening = format!(
        "# The team's canon\nA person approved each record below. Unless marked otherwise, it holds now.\n{warnings}"
    );
    let pending = store.waiting()?;
    let more = format!(
        "Proposals awaiting a person, and not canon: {pending}.\n`canon query QUESTION` gives more, with reasons and history. \
         `canon decide` and `canon task add` propose changes; only a person approves. `canon handoff` leaves a note for the next session.\n"
    );
    Ok(fit(sections, budget, [(opening, more), ("# Canon\n".into(), "More: `canon query`.\n".into())]))
}

fn present(store: &Store, overview: &Overview, today: NaiveDate) -> Vec<Section> {
    let plain = |brief: &Brief| line(brief, today);
    let feedback = |title, top: &Top<Brief>, label: &str| {
        let line = |brief: &Brief| (None, format!("- \"{}\" ({label}: {})\n", brief.title, brief.detail));
        Section::new(title, 8, top.first.iter().take(MOST_FEEDBACK).map(line))
    };
    let mut sections = vec![
        Section::of("Valid decisions, newest first", 35, "decisions", &overview.decisions, plain),
        Section::of("Open tasks, soonest first", 15, "tasks", &overview.tasks, plain),
        Section::of("Terms", 7, "terms", &overview.terms, plain),
        Section::of("People", 5, "people", &overview.people, plain),
        feedback("Proposals that were rejected", &overview.rejections, "rejected because"),
        feedback("Proposals that a reviewer had to edit", &overview.edits, "edited"),
    ];
    if let Some(handoff) = Handoff::last(store) {
        let lines =
            handoff.note.parts().map(|(label, text)| (None, format!("- {label}: {}\n", text.replace('\n', " / "))));
        sections.insert(
            2,
            Section {
                total: Some((handoff.note.parts().count(), "parts of the handoff")),
                ..Section::new(&handoff.caption(today, &overview.fingerprint), 15, lines)
            },
        );
    }
    // Where the decisions themselves cannot all be shown, their topics say what there is to ask about.
    if overview.decisions.total > 25 {
        let entry = |(name, valid): &(String, usize)| {
            (None, if *valid > 1 { format!("{name} ({valid}), ") } else { format!("{name}, ") })
        };
        sections.push(Section::new(
            &format!("The largest of {} topics", overview.topics.total),
            20,
            overview.topics.first.iter().map(entry),
        ));
    }
    sections
}

fn changes(overview: &mut Overview, since: NaiveDate, today: NaiveDate) -> Vec<Section> {
    for top in [&mut overview.ended, &mut overview.added] {
        top.first.retain(|brief| brief.changed >= Some(since));
        top.total = top.first.len();
    }
    let plain = |brief: &Brief| line(brief, today);
    let nothing = (overview.ended.total + overview.added.total == 0).then(|| (None, "Nothing.\n".to_string()));
    vec![
        Section::of(&format!("No longer in force, since {since}"), 65, "ended", &overview.ended, plain),
        Section::of(&format!("New or corrected since {since}"), 35, "new", &overview.added, plain),
        Section::new(&format!("Changes since {since}"), 5, nothing.into_iter()),
    ]
}

/// Fills the budget with whole lines: each section up to its share, and then in order with what is left.
fn fit(mut sections: Vec<Section>, budget: Size, frames: [(String, String); 2]) -> Context {
    let left_out = |sections: &[Section], placed: &dyn Fn(&Section) -> usize| {
        let gaps =
            sections.iter().filter_map(|section| section.total.map(|(total, noun)| (total - placed(section), noun)));
        let gaps: Vec<_> = gaps.filter(|(count, _)| *count > 0).collect();
        let listed: Vec<_> = gaps.iter().map(|(count, noun)| format!("{count} {noun}")).collect();
        let sentence =
            if gaps.is_empty() { String::new() } else { format!("Left out for space: {}.\n", listed.join(", ")) };
        (sentence, gaps.iter().map(|(count, _)| count).sum::<usize>())
    };
    let (at_worst, everything) = left_out(&sections, &|_| 0);
    let room_within =
        |(opening, closing): &(String, String)| budget.minus(Size::of(&format!("{opening}\n\n{at_worst}{closing}")));
    // The full frame is not worth it where it would leave no room for records.
    let roomy = frames.iter().find(|frame| room_within(frame).and_then(|room| room.minus(Size(400, 12_000))).is_some());
    let frame = roomy.unwrap_or(&frames[1]);
    let Some(whole) = room_within(frame) else {
        return Context { text: String::new(), tokens: 0, left_out: everything };
    };

    let (mut room, mut placed) = (whole, std::collections::HashSet::new());
    for by_share in [true, false] {
        for section in &mut sections {
            let mut allowance = if by_share { whole.percent(section.share) } else { room };
            while let Some((id, line)) = section.lines.get(section.read) {
                let size = Size::of(&format!("{}{line}", if section.shown.is_empty() { &section.title } else { "" }));
                match (allowance.minus(size), room.minus(size)) {
                    _ if id.as_ref().is_some_and(|id| placed.contains(id)) => {}
                    (Some(own), Some(all)) => {
                        (allowance, room) = (own, all);
                        section.shown.push(section.read);
                        placed.extend(id.clone());
                    }
                    _ => break,
                }
                section.read += 1;
            }
        }
    }
    let (sentence, left_out) = left_out(&sections, &|section| section.read);
    let mut text = frame.0.clone();
    for section in sections.iter().filter(|section| !section.shown.is_empty()) {
        let lines: String = section.shown.iter().map(|&line| section.lines[line].1.as_str()).collect();
        text.extend([&section.title, lines.trim_end_matches([',', ' ', '\n']), "\n"]);
    }
    text = format!("{text}\n{sentence}{}", frame.1.trim_end());
    Context { tokens: Size::of(&text).1.div_ceil(100), text, left_out }
}

//! The canon as a few thousand characters for an agent that has just started.
//!
//! It is worded as facts, since agents' defences against injection distrust orders.

use canon_log::{Brief, Overview, Question, Top};
use canon_text::msg;
use chrono::NaiveDate;

use super::budget::{Context, Section, Size, fit};
use super::handoff::Handoff;
use super::line::line;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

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

pub fn build(workspace: &Workspace, request: &Request) -> Result<Context> {
    let (store, today) = (&workspace.store, workspace.today()?);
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
        None => present(workspace, &overview, today),
    });

    let conflicts = workspace.store.known_conflicts()?.len();
    overview.warnings.extend((conflicts > 0).then(|| msg!("conflict-for-agents", count = conflicts).to_string()));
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

fn present(workspace: &Workspace, overview: &Overview, today: NaiveDate) -> Vec<Section> {
    let plain = |brief: &Brief| line(brief, today);
    let feedback = |title, top: &Top<Brief>, label: &str| {
        let line = |brief: &Brief| (None, format!("- \"{}\" ({label}: {})\n", brief.title, brief.detail));
        Section::new(title, 8, top.first.iter().take(MOST_FEEDBACK).map(line))
    };
    let mut sections = vec![
        Section::of("Valid decisions, newest first", 35, "decisions", &overview.decisions, plain),
        Section::of("Decided for a later day: none of these binds yet", 8, "scheduled", &overview.scheduled, plain),
        Section::of("Open tasks, soonest first", 15, "tasks", &overview.tasks, plain),
        Section::of("Terms", 7, "terms", &overview.terms, plain),
        Section::of("People", 5, "people", &overview.people, plain),
        feedback("Proposals that were rejected", &overview.rejections, "rejected because"),
        feedback("Proposals that a reviewer had to edit", &overview.edits, "edited"),
    ];
    if let Some(handoff) = Handoff::last(workspace) {
        let lines =
            handoff.note.parts().map(|(label, text)| (None, format!("- {label}: {}\n", text.replace('\n', " / "))));
        let section = Section::new(&handoff.caption_on(today, &overview.fingerprint).to_string(), 15, lines);
        sections.insert(3, section.counted(handoff.note.parts().count(), "parts of the handoff"));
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

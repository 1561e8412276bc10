//! The canon as a few thousand characters for an agent that has just started.
//!
//! It is worded as facts, since agents' defences against injection distrust orders.

use std::path::PathBuf;

use canon_log::{Brief, Overview, Status, Top};
use canon_text::msg;
use chrono::NaiveDate;

use super::budget::{Context, Need, Section, Size, fit};
use super::handoff::Handoff;
use super::line::{Detail, line_with};
use super::paths;
use super::task::{Bearing, bearing_on};
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// Past this budget the cached overview could run out of records.
const MOST_FROM_CACHE: usize = 10_000;
const MOST_FEEDBACK: usize = 5;
/// The valid decisions' share of the budget, in percent, if they then all fit.
const ALL_DECISIONS: usize = 75;
/// Their share beside a map of the topics, if they do not.
const SOME_DECISIONS: usize = 45;

#[derive(Default)]
pub struct Request {
    pub chars: Option<usize>,
    pub tokens: Option<usize>,
    /// A task, a path, or a task that names paths.
    pub about: Option<String>,
    /// The folder from which those paths are named, unless it is the project's.
    pub here: Option<PathBuf>,
    pub since: Option<NaiveDate>,
}

/// What bears on the work that was named.
struct Work {
    governing: Vec<Brief>,
    near: Bearing,
}

pub fn build(workspace: &Workspace, request: &Request) -> Result<Context> {
    let (store, today) = (&workspace.store, workspace.today()?);
    let budget = match (request.chars, request.tokens) {
        (None, None) => Size::DEFAULT,
        (chars, tokens) => Size(chars.unwrap_or(usize::MAX), tokens.unwrap_or(usize::MAX).saturating_mul(100)),
    };
    let mut overview = overview(workspace, budget, request.since)?;
    let about = request.about.as_deref().map(str::trim).filter(|about| !about.is_empty());
    let work = about.map(|about| work(workspace, about, request)).transpose()?;
    // What is shown further up is not left out, even if it lies past the end of the cached list.
    let above = work
        .iter()
        .flat_map(|work| [&work.governing, &work.near.relevant, &work.near.doubtful])
        .flatten()
        .chain(&overview.pinned.first);
    for brief in above.filter(|brief| brief.status == Status::Valid && brief.id.as_str().starts_with('D')) {
        if overview.decisions.first.iter().all(|listed| listed.id != brief.id) {
            overview.decisions.first.push(brief.clone());
        }
    }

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
    let frames = [(opening, more), ("# Canon\n".into(), "More: `canon query`.\n".into())];
    let fitted = |rest: Vec<Section>| {
        let contested = listed("Contested: none of these binds", 20, "contested", &overview.contested, today);
        let pinned = Section::of("Valid and pinned", 100, &overview.pinned.first, today).needed(Need::Pinned);
        let first = work.iter().flat_map(|work| work.sections(today));
        fit(
            first.chain(request.since.is_none().then_some(pinned)).chain([contested]).chain(rest).collect(),
            budget,
            &frames,
        )
    };
    if let Some(since) = request.since {
        return Ok(fitted(changes(&overview, since, today)));
    }
    let whole = fitted(present(workspace, &overview, ALL_DECISIONS, today));
    // Where the decisions themselves cannot all be shown, their topics say what there is to ask about.
    Ok(match whole.has_every_decision || overview.decisions.total <= 25 {
        true => whole,
        false => fitted(
            present(workspace, &overview, SOME_DECISIONS, today).into_iter().chain([topics(&overview)]).collect(),
        ),
    })
}

/// From the cache, unless its lists would run out.
fn overview(workspace: &Workspace, budget: Size, since: Option<NaiveDate>) -> Result<Overview> {
    let (cached, today) = (workspace.store.overview()?, workspace.today()?);
    let is_whole = |top: &Top<Brief>| top.first.len() == top.total;
    let reaches = |top: &Top<Brief>| is_whole(top) || top.first.last().is_some_and(|last| last.changed < since);
    let fills = |top: &Top<Brief>| {
        let lines = || top.first.iter().map(|brief| line_with(brief, Detail::Title, today)).collect::<String>();
        is_whole(top) || budget.minus(Size::of(&lines())).is_none()
    };
    let is_enough = budget.0.min(budget.1 / 25) <= MOST_FROM_CACHE
        && fills(&cached.decisions)
        && (since.is_none() || reaches(&cached.ended) && reaches(&cached.added));
    Ok(if is_enough { cached } else { workspace.store.load()?.overview(usize::MAX) })
}

fn work(workspace: &Workspace, about: &str, request: &Request) -> Result<Work> {
    let here = request.here.as_deref().unwrap_or(workspace.store.project());
    let governing = paths::governing(workspace, here, about)?;
    // The words of a path say little beside the decisions that name it.
    let is_settled = !governing.is_empty() && paths::is_one(&here.join(about));
    let near = if is_settled { Bearing::default() } else { bearing_on(workspace, about)? };
    Ok(Work { governing: governing.iter().map(Brief::of).collect(), near })
}

impl Work {
    fn sections(&self, today: NaiveDate) -> [Section; 4] {
        let Self { governing, near: Bearing { relevant, doubtful } } = self;
        let is_unsure = governing.is_empty() && relevant.is_empty();
        let guess = if is_unsure {
            "No record clearly bears on this work. These are the nearest"
        } else {
            "Perhaps relevant to this work"
        };
        let nothing = (is_unsure && doubtful.is_empty()).then(|| "No record was found that bears on it.\n".to_string());
        [
            Section::of("Governing the files of this work", 100, governing, today)
                .counted(governing.len(), "on these files"),
            Section::of("Relevant to this work", 50, relevant, today),
            Section::of(guess, 25, doubtful, today),
            Section::new("This work", 100, nothing),
        ]
        .map(|section| section.needed(Need::Work))
    }
}

fn listed(title: &str, share: usize, noun: &'static str, top: &Top<Brief>, today: NaiveDate) -> Section {
    Section::of(title, share, &top.first, today).counted(top.total, noun)
}

fn present(workspace: &Workspace, overview: &Overview, share: usize, today: NaiveDate) -> Vec<Section> {
    let feedback = |title, top: &Top<Brief>, label: &str| {
        let line = |brief: &Brief| format!("- \"{}\" ({label}: {})\n", brief.title, brief.detail);
        Section::new(title, 8, top.first.iter().take(MOST_FEEDBACK).map(line))
    };
    let mut sections = vec![
        listed("Valid decisions, newest first", share, "decisions", &overview.decisions, today).needed(Need::Decisions),
        listed("Decided for a later day: none of these binds yet", 8, "scheduled", &overview.scheduled, today),
        listed("Open tasks, soonest first", 15, "tasks", &overview.tasks, today),
        listed("Terms", 7, "terms", &overview.terms, today),
        listed("People", 5, "people", &overview.people, today),
        feedback("Proposals that were rejected", &overview.rejections, "rejected because"),
        feedback("Proposals that a reviewer had to edit", &overview.edits, "edited"),
    ];
    if let Some(handoff) = Handoff::last(workspace) {
        let lines = handoff.note.parts().map(|(label, text)| format!("- {label}: {}\n", text.replace('\n', " / ")));
        let section = Section::new(&handoff.caption_on(today, &overview.fingerprint).to_string(), 15, lines);
        sections.insert(3, section.counted(handoff.note.parts().count(), "parts of the handoff"));
    }
    sections
}

fn topics(Overview { topics, .. }: &Overview) -> Section {
    let entry =
        |(name, valid): &(String, usize)| if *valid > 1 { format!("{name} ({valid}), ") } else { format!("{name}, ") };
    Section::new(&format!("The largest of {} topics", topics.total), 20, topics.first.iter().map(entry))
}

fn changes(overview: &Overview, since: NaiveDate, today: NaiveDate) -> Vec<Section> {
    let [ended, added]: [Vec<Brief>; 2] = [&overview.ended, &overview.added]
        .map(|top| top.first.iter().filter(|brief| brief.changed >= Some(since)).cloned().collect());
    let section = |title: String, share, briefs: &[Brief], noun| {
        Section::of(&title, share, briefs, today).counted(briefs.len(), noun).needed(Need::Decisions)
    };
    let nothing = (ended.is_empty() && added.is_empty()).then(|| "Nothing.\n".to_string());
    vec![
        section(format!("No longer in force, since {since}"), 65, &ended, "ended"),
        section(format!("New or corrected since {since}"), 35, &added, "new"),
        Section::new(&format!("Changes since {since}"), 5, nothing),
    ]
}

//! Where a meeting spoke of a matter. What was said is never canon.

use canon_log::{Change, Id, Kind, Proposal, Source};
use canon_text::fold::cut;
use canon_text::likeness::Terms;
use canon_text::msg;
use canon_text::script::{Script, head};
use canon_text::words::{Word, telling_words};
use chrono::NaiveDate;

use super::kept::{Meeting, list};
use super::passages::Passages;
use crate::propose::submit::{Queued, queue};
use crate::workspace::actor::Actor;
use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

const MOST: usize = 3;
/// Of the meetings that have the words somewhere, so many are read closely, the latest first.
const MOST_READ: usize = 40;
/// The share of a matter's words that one passage must have.
const ENOUGH: f32 = 0.6;
const LONGEST_TITLE: usize = 400;

/// Something that was said in a meeting, and not approved.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Mention {
    #[serde(flatten)]
    pub source: Source,
    /// The day of the meeting.
    pub date: Option<NaiveDate>,
    pub minutes: String,
    /// What `canon promote` takes to propose it.
    pub place: String,
    /// The proposal that was made of it, if one waits.
    pub pending: Option<Id>,
}

/// What to look for.
pub struct Matter<'a> {
    /// Ways to name it, of which one will do.
    pub names: Vec<&'a str>,
    /// The record that holds on it, and its day. Only later meetings count then.
    pub decided: Option<(&'a Id, NaiveDate)>,
    pub until: Option<NaiveDate>,
    /// Passages that have had their verdict.
    pub settled: Vec<&'a Source>,
}

fn overlap(one: &Source, other: &Source) -> bool {
    one.path == other.path && one.lines[0] <= other.lines[1] && other.lines[0] <= one.lines[1]
}

fn share(words: &[Word], has: impl Fn(&Word, &str) -> bool) -> f32 {
    let found = |word: &Word| {
        let pieces = word.pieces.iter().filter(|piece| piece.iter().any(|(term, _)| has(word, term)));
        word.weight * pieces.count() as f32 / word.pieces.len() as f32
    };
    words.iter().map(found).sum::<f32>() / words.iter().map(|word| word.weight).sum::<f32>().max(f32::MIN_POSITIVE)
}

/// The best passage of each meeting that spoke of it, the latest first.
pub fn mentions(workspace: &Workspace, matter: &Matter) -> Result<Vec<Mention>> {
    let mut meetings = list(workspace)?;
    meetings.retain(|it| matter.decided.is_none_or(|(_, day)| it.date > Some(day)));
    meetings.retain(|it| matter.until.is_none_or(|day| it.date.is_some_and(|date| date <= day)));
    if meetings.is_empty() {
        return Ok(Vec::new());
    }
    let (waiting, mut read) = (workspace.store.queue_files()?.proposals, 0);
    let names: Vec<Vec<Word>> = matter.names.iter().map(|name| telling_words(name)).collect();
    let quote = |proposal: &Proposal| proposal.changes.first().filter(|it| it.kind() != Kind::Person)?.content().source;
    let mut found = Vec::new();
    for Meeting { path, date, source, .. } in meetings {
        // A proposal may take the matter up in other words.
        let takes_it_up = |it: &&Proposal| it.minutes.as_ref() == Some(&path) && names_it(it, matter);
        let mut said = waiting.iter().filter(takes_it_up).find_map(quote);
        if let Some(source) = source.filter(|source| said.is_none() && may_speak_of(workspace, source, &names)) {
            read += 1;
            said = best_passage(workspace, &source, &names, &matter.settled);
        }
        found.extend(said.map(|source| Mention {
            place: Source::new(&source.path, source.lines, "").place(),
            pending:
                waiting.iter().find(|it| quote(it).is_some_and(|its| overlap(&its, &source))).map(|it| it.id.clone()),
            source,
            date,
            minutes: path,
        }));
        if found.len() == MOST || read == MOST_READ {
            break;
        }
    }
    Ok(found)
}

fn names_it(proposal: &Proposal, matter: &Matter) -> bool {
    matter.decided.is_some_and(|(id, _)| {
        proposal.changes.iter().flat_map(Change::links).any(|(_, target)| target == id)
            || proposal.doubts().iter().any(|doubt| doubt.texts().contains(&id.as_str()))
    })
}

/// A quick look, which spares most meetings a reading. JSON may spell any letter as `\u`.
fn may_speak_of(workspace: &Workspace, source: &str, names: &[Vec<Word>]) -> bool {
    let Ok(Some(text)) = workspace.store.read_attachment(source) else { return false };
    let text = text.to_lowercase();
    let has = |word: &Word, term: &str| text.contains(if word.script == Script::Spaced { head(term, 3) } else { term });
    text.contains("\\u") || names.iter().any(|words| share(words, has) >= ENOUGH)
}

fn best_passage(workspace: &Workspace, source: &str, names: &[Vec<Word>], settled: &[&Source]) -> Option<Source> {
    let passages = Passages::read(workspace, source).ok()?;
    let score = |text: &str| {
        let terms = Terms::of(text);
        let best = names.iter().map(|words| share(words, |_, term| terms.contains(term))).fold(0.0, f32::max);
        // A heading or a question only names the matter.
        let says_little = text.starts_with('#') || text.ends_with(['?', '？']);
        (best >= ENOUGH).then_some(if says_little { best - 1.0 } else { best })
    };
    let is_open = |lines| !settled.iter().any(|known| overlap(known, &Source::new(source, lines, "")));
    let open = passages.utterances.iter().enumerate().filter(|(_, passage)| is_open(passage.lines));
    let (best, place) = open.filter_map(|(at, it)| Some((score(&it.text)?, at))).max_by(|a, b| a.0.total_cmp(&b.0))?;
    // Its heading is no news where the passage below it has had its verdict.
    let is_news = best > 0.0 || settled.iter().all(|known| known.path != source);
    passages.quote([place; 2]).ok().filter(|_| is_news)
}

/// Proposes what was said at a [`Mention::place`] as a decision, in the words that were used.
pub fn propose_mention(workspace: &Workspace, actor: &Actor, place: &str) -> Result<Queued> {
    let unknown = || {
        Failure::new(msg!("meetings-no-place", place), msg!("meetings-no-place-hint")).of_kind(FailureKind::NotFound)
    };
    let wanted = Source::at(place, "").ok_or_else(unknown)?;
    let is_its = |meeting: &Meeting| meeting.source.as_ref() == Some(&wanted.path);
    let meeting = list(workspace)?.into_iter().find(is_its).ok_or_else(unknown)?;
    let passages = Passages::read(workspace, &wanted.path)?;
    let within = |it: &canon_minutes::Utterance| overlap(&wanted, &Source::new(&wanted.path, it.lines, ""));
    let (first, last) = (passages.utterances.iter().position(within), passages.utterances.iter().rposition(within));
    let (first, last) = first.zip(last).ok_or_else(unknown)?;
    let said: Vec<&str> = passages.utterances[first..=last].iter().map(|it| it.text.as_str()).collect();
    let title = cut(said.join(" ").trim_start_matches(['-', '*', '#', ' ']), LONGEST_TITLE);
    let mut change = Change::new(Kind::Decision, &title, meeting.date.unwrap_or(workspace.today()?));
    change.set_topic(&canon_minutes::topic_of(&title)).set_source(&passages.quote([first, last])?);
    let mut proposal = Proposal::new(workspace.attribute(actor)?, vec![change]);
    proposal.minutes = Some(meeting.path);
    proposal.hesitate(msg!("meetings-as-said"));
    queue(workspace, workspace.load()?, vec![proposal])
}

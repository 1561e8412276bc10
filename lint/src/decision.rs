//! `decision`: an id that does not hold, or a phrase that a valid decision rules out.

use canon_log::{Canon, Id, Kind, Record, Status};
use canon_text::fold::one_line;
use canon_text::script::{head, leading, tail};
use canon_text::{Message, msg};
use foldhash::HashMap;

use crate::fault::{Fault, Faults};
use crate::page::Page;
use crate::phrases::{Phrases, outermost};
use crate::successors::Successors;

pub(crate) const RULE: &str = "decision";

/// Words with which a sentence tells that one record took the place of another.
const REPLACING: [&str; 8] = ["supersed", "replac", "→", "←", "대체", "바뀌", "置き換", "代わ"];
const SENTENCE_CHARS: usize = 200;

enum Meaning {
    /// By the decision at this index.
    RuledOut(usize),
    /// A decision's own sentence, which may well contain what it rules out.
    Decision,
}

pub(crate) struct Decisions<'a> {
    canon: &'a Canon,
    ruling: Vec<Record>,
    phrases: Phrases<Meaning>,
}

/// Why an id should not be cited, and the valid records that took its place.
struct Stale {
    message: Message,
    successors: Vec<Id>,
    hint: Message,
}

/// What has been read of the records that replace the cited ones.
struct Chains {
    successors: Successors<Id>,
    names: HashMap<Id, Message>,
}

impl<'a> Decisions<'a> {
    pub fn new(canon: &'a Canon, decisions: &[Record]) -> Self {
        let rules_out = |decision: &&Record| decision.status.binds() && !decision.content.rules_out.is_empty();
        let ruling: Vec<Record> = decisions.iter().filter(rules_out).cloned().collect();
        let phrases = Phrases::new(ruling.iter().enumerate().flat_map(|(index, Record { content, .. })| {
            let ruled_out = content.rules_out.iter().map(move |phrase| (phrase.as_str(), Meaning::RuledOut(index)));
            ruled_out.chain([(content.title.as_str(), Meaning::Decision)])
        }));
        Self { canon, ruling, phrases }
    }

    pub fn check(&self, page: &Page, faults: &mut Faults) {
        for hit in outermost(&self.phrases.find(page)).flatten() {
            let Meaning::RuledOut(index) = *hit.meaning else { continue };
            let Record { id, content, .. } = &self.ruling[index];
            let written = one_line(&page.text[hit.range.clone()]);
            let message = msg!("lint-ruled-out", written, id, title = &content.title);
            let hint = msg!("lint-ruled-out-hint", id = id.short());
            faults.push(Fault::error(RULE, hit.range.clone(), message).hint(hint));
        }
        let (mut judged, mut chains) =
            (HashMap::default(), Chains { successors: Successors::new(), names: HashMap::default() });
        for (at, id) in ids(&page.prose) {
            let range = at..at + id.as_str().len();
            let Some(stale) = judged.entry(id).or_insert_with_key(|id| self.stale(id, &mut chains)) else { continue };
            if !tells_history(&page.prose, at, &stale.successors) {
                faults.push(Fault::error(RULE, range, stale.message.clone()).hint(stale.hint.clone()));
            }
        }
    }

    fn stale(&self, id: &Id, chains: &mut Chains) -> Option<Stale> {
        let Some(record) = self.canon.find(id.as_str()).ok() else {
            let (message, hint) = (msg!("lint-unknown-id", id), msg!("lint-unknown-id-hint"));
            return Some(Stale { message, successors: Vec::new(), hint });
        };
        match record.status {
            Status::Valid | Status::Open | Status::Done | Status::Cancelled | Status::Recorded => return None,
            // A task, a term or a person goes by any id that it has had.
            Status::Superseded if record.kind != Kind::Decision => return None,
            _ => {}
        }
        let find = |id: &Id| self.canon.find(id.as_str()).ok();
        let replaced_by =
            |id: &Id| find(id).map_or(Some(Vec::new()), |it| (!it.status.binds()).then_some(it.superseded_by));
        let successors = chains.successors.of(id, replaced_by).to_vec();
        let name =
            |id: &Id| msg!("lint-record", id, title = find(id).map(|valid| valid.content.title).unwrap_or_default());
        let named = successors.iter().map(|id| chains.names.entry(id.clone()).or_insert_with_key(name).clone());
        let status = record.status;
        let (message, hint) = match named.reduce(|one, other| msg!("lint-and", one, other)) {
            None => (msg!("lint-stale", id, status), msg!("lint-stale-hint")),
            Some(now) => (msg!("lint-replaced", id, status, now), msg!("lint-replaced-hint")),
        };

        Some(Stale { message, successors, hint })
    }
}

fn ids(prose: &str) -> impl Iterator<Item = (usize, Id)> {
    memchr::memchr_iter(b'-', prose.as_bytes()).filter_map(|dash| {
        let at = dash.checked_sub(1).filter(|&at| b"DTGP".contains(&prose.as_bytes()[at]))?;
        let word = leading(head(&prose[at..], 48), |c| c.is_ascii_alphanumeric() || c == '-');
        let id = Id::parse(word.trim_end_matches('-'))?;
        (!prose[..at].ends_with(|c: char| c.is_ascii_alphanumeric())).then_some((at, id))
    })
}

/// "A was replaced by B" cites A quite rightly.
fn tells_history(prose: &str, at: usize, successors: &[Id]) -> bool {
    let before = tail(&prose[..at], SENTENCE_CHARS).rsplit('\n').next().unwrap_or_default();
    let after = head(&prose[at..], SENTENCE_CHARS).split('\n').next().unwrap_or_default();
    let line = &prose[at - before.len()..at + after.len()];
    successors.iter().any(|id| line.contains(id.as_str()))
        && REPLACING.iter().any(|word| line.to_lowercase().contains(word))
}

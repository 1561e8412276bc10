//! Redaction, the one way in which text leaves the canon. The logs are blanked when they are drawn.

use std::collections::BTreeMap;

use canon_text::fold::one_line;
use canon_text::msg;
use chrono::NaiveDate;

use crate::format::escape::escape_markdown;
use crate::format::proposal::without_stale_doubts;
use crate::model::{Change, Error, Id, Kind, Log, Proposal, Relation, Result, Status, Text, key, secret, secrets};
use crate::replay::{Canon, NodeIx};
use crate::store::Store;

const GAP: &str = "(redacted)";
/// A shorter title or value may well stand elsewhere for reasons of its own.
const SHORTEST_BYTES: usize = 12;

impl Canon {
    /// The removal of a record's text, as a change for each log that it reaches.
    ///
    /// It takes the record's corrections too, and each record that holds one of its keys or tokens. If it has none, it
    /// takes the records in its chain that repeat its title, or a word of it that could be a password.
    pub fn redaction(&self, id: &Id, why: &str, date: NaiveDate) -> Result<Vec<Change>> {
        let (state, asked) = (&self.state, self.find_node(id.as_str())?);
        if matches!(self.kind(asked), Kind::Policy | Kind::Signature | Kind::Send) {
            return Err(Error::invalid(msg!("store-depended-on", id, kind = self.kind(asked)))
                .advising(msg!("store-depended-on-hint")));
        }
        if self.status(asked) == Status::Redacted {
            return Err(Error::invalid(msg!("store-redacted", id)).advising(msg!("store-see", id)));
        }
        let wordings =
            |node: NodeIx| state.reach(state.nodes[node].ties().subject.unwrap_or(node), |t| &t.corrected_by);
        let keys: Vec<String> = wordings(asked).into_iter().flat_map(|node| self.keys_in(node)).collect();
        let mut reached = vec![asked];
        if keys.is_empty() {
            let chain = [state.reach(asked, |ties| &ties.replaces), state.reach(asked, |ties| &ties.successors)];
            let (title, odd) = (self.text(asked).title, odd_words(&self.own_text(asked)));
            let repeats = |text: Text| text.title == title || odd_words(&text).iter().any(|word| odd.contains(word));
            reached.extend(chain.concat().into_iter().filter(|&node| repeats(self.own_text(node))));
        } else {
            let repeats = |&node: &NodeIx| self.keys_in(node).iter().any(|key| keys.contains(key));
            reached.extend(self.nodes(|kind, _| kind != Kind::Policy).filter(repeats));
        }
        let mut by_log: BTreeMap<Log, Vec<Id>> = BTreeMap::new();
        for node in reached.into_iter().flat_map(wordings) {
            by_log.entry(Log::of(self.id(node))).or_default().push(self.id(node).clone());
        }
        let change = |(log, ids): (Log, Vec<Id>)| {
            Change::in_log(log, Kind::Redaction, &secret::masked(why), date).set_links(Relation::Redacts, ids).clone()
        };
        Ok(by_log.into_iter().map(change).collect())
    }

    fn keys_in(&self, node: NodeIx) -> Vec<String> {
        let text = self.own_text(node);
        let all = text.fields.iter().fold(text.title, |all, (_, value)| all + "\n" + value);
        secrets(&all).into_iter().map(|secret| all[secret.range].to_string()).collect()
    }

    /// The words of a record that other files may repeat, in each way that they are written there, the longest first.
    fn wording(&self, nodes: impl Iterator<Item = NodeIx>) -> Vec<String> {
        const NOT_WORDING: [&str; 8] = [
            key::SOURCE,
            key::WHY_SOURCE,
            key::PROPOSED,
            key::OWNER,
            key::DECIDED_BY,
            key::DECISION,
            key::DUE,
            key::REVIEW_BY,
        ];
        let mut words = Vec::new();
        for node in nodes {
            let (text, keys) = (self.own_text(node), self.keys_in(node));
            let values = text.fields.iter().filter(|(key, _)| !NOT_WORDING.contains(&key.as_str()));
            let values = values.map(|(_, value)| value.clone()).chain([text.title.clone()]).chain(keys.clone());
            // A topic is made from the opening words, and so can hold part of a key.
            let keys = keys.concat().to_lowercase();
            let has_key = text.topic.split('-').any(|part| part.len() >= 8 && keys.contains(part));
            for value in values
                .chain(has_key.then(|| text.topic.clone()))
                .filter(|value| value.len() >= SHORTEST_BYTES && Id::parse(value).is_none())
            {
                let in_json = serde_json::Value::from(value.as_str()).to_string();
                let in_fence = value.replace('\n', "\n  ").replace("\n  \n", "\n\n");
                words.extend([escape_markdown(&value), escape_markdown(&one_line(&value)), in_fence]);
                words.extend([in_json[1..in_json.len() - 1].to_string(), value]);
            }
        }
        words.sort_by(|a, b| b.len().cmp(&a.len()).then_with(|| a.cmp(b)));
        words.dedup();
        words
    }
}

/// Long words of letters and digits together.
fn odd_words(text: &Text) -> Vec<String> {
    let is_own = |key: &str| !key::PROVENANCE.contains(&key) && key != key::DECISION;
    let values = text.fields.iter().filter(|field| is_own(&field.0)).map(|field| &field.1).chain([&text.title]);
    let words = values.flat_map(|value| value.split(|c: char| !c.is_ascii_alphanumeric()));
    let is_odd = |word: &&str| word.len() >= 6 && word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
    words.filter(is_odd).map(String::from).collect()
}

/// Leaves a gap for each of `words`. Ordinary words inside a longer sentence are that sentence's own.
fn without(text: &str, words: &str) -> String {
    let is_key = !words.contains(' ') && words.contains(char::is_numeric) || !secrets(words).is_empty();
    let (mut out, mut done) = (String::new(), 0);
    for (at, _) in text.match_indices(words) {
        let runs_on = text[at + words.len()..].trim_start_matches(' ').starts_with(char::is_alphanumeric);
        if is_key || !runs_on {
            out.extend([&text[done..at], GAP]);
            done = at + words.len();
        }
    }
    out + &text[done..]
}

/// A proposal or minutes without `words`. Minutes keep the proposals of their doubtful items as a JSON list of files.
fn scrubbed(text: &str, words: &[String]) -> String {
    let scrub =
        |text: &str| without_stale_doubts(&words.iter().fold(text.into(), |text: String, words| without(&text, words)));
    let Ok(files) = serde_json::from_str::<Vec<String>>(text) else { return scrub(text) };
    let scrubbed: Vec<String> = files.iter().map(|file| scrub(file)).collect();
    if scrubbed == files { text.into() } else { format!("{:#}\n", serde_json::json!(scrubbed)) }
}

impl Store {
    /// Takes the words that these proposals redact out of the queue and the minutes. `files` holds what is to be written.
    pub(super) fn scrub(
        &self,
        canon: &Canon,
        approved: &[Proposal],
        files: &mut BTreeMap<String, String>,
    ) -> Result<()> {
        let links = approved.iter().flat_map(|proposal| &proposal.changes).flat_map(|change| &change.links);
        let redacted = links.filter(|link| link.0 == Relation::Redacts).flat_map(|link| canon.state.with_id(&link.1));
        let words = canon.wording(redacted);
        if words.is_empty() {
            return Ok(());
        }
        for name in [self.attachments("queue")?, self.attachments("minutes")?].concat() {
            let text = files.get(&name).cloned().or_else(|| self.read_text(&name).ok().flatten());
            let Some(text) = text.map(|text| text.replace("\r\n", "\n")) else { continue };
            let scrubbed = scrubbed(&text, &words);
            if scrubbed != text {
                files.insert(name, scrubbed);
            }
        }
        Ok(())
    }
}

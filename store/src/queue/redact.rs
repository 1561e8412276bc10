//! Which records a redaction takes. The logs are blanked when they are drawn, and `scrub` sees to the other files.

use std::collections::BTreeMap;

use canon_text::msg;
use chrono::NaiveDate;

use super::scrub::{Wording, without};
use crate::model::{Change, Error, Id, Kind, Log, Proposal, Relation, Result, Status, Text, key, masked, secrets};
use crate::replay::{Canon, NodeIx};

impl Canon {
    /// The removal of a record's text, as a change for each log that it reaches.
    ///
    /// It takes the record's corrections too, each record that holds one of its keys or tokens, the records in its chain
    /// that repeat its title or a word of it that could be a password, and the rejections that repeat it.
    pub fn redaction(&self, id: &Id, why: &str, date: NaiveDate) -> Result<Vec<Change>> {
        let (state, asked) = (&self.state, self.find_node(id.as_str())?);
        if !can_be_redacted(self.kind(asked)) {
            return Err(Error::invalid(msg!("store-depended-on", id, kind = self.kind(asked)))
                .advising(msg!("store-depended-on-hint")));
        }
        if self.status(asked) == Status::Redacted {
            return Err(Error::invalid(msg!("store-redacted", id)).advising(msg!("store-see", id)));
        }
        let wordings =
            |node: NodeIx| state.reach(state.nodes[node].ties().subject.unwrap_or(node), |t| &t.corrected_by);
        let keys: Vec<String> = wordings(asked).into_iter().flat_map(|node| self.keys_in(node)).collect();
        let (title, own) = (self.text(asked).title, self.own_text(asked));
        let odd: Vec<&str> = own.odd_words().collect();
        let repeats = |text: Text| text.title == title || text.odd_words().any(|word| odd.contains(&word));
        let chain = [state.reach(asked, |ties| &ties.replaces), state.reach(asked, |ties| &ties.successors)].concat();
        let mut reached: Vec<NodeIx> = chain.into_iter().filter(|&node| repeats(self.own_text(node))).collect();
        let holds_a_key = |&node: &NodeIx| !keys.is_empty() && self.keys_in(node).iter().any(|key| keys.contains(key));
        reached.extend(self.nodes(|kind, _| can_be_redacted(kind)).filter(holds_a_key).chain([asked]));
        let mut reached: Vec<NodeIx> = reached.into_iter().flat_map(wordings).collect();

        // A rejection holds nothing in force, so taking it harms nothing.
        let wording = Wording::of(self, &reached, &[]);
        let is_copy = |text: Text| wording.has_title(&text.title) || wording.stands_in(&text);
        let rejections = self.nodes(|kind, status| kind == Kind::Rejection && status != Status::Redacted);
        reached.extend(rejections.filter(|&node| is_copy(self.own_text(node))));

        let mut by_log: BTreeMap<Log, Vec<Id>> = BTreeMap::new();
        for node in reached {
            by_log.entry(Log::of(self.id(node))).or_default().push(self.id(node).clone());
        }
        let why = without(&masked(why), &wording.everywhere);
        let change = |(log, ids): (Log, Vec<Id>)| {
            Change::in_log(log, Kind::Redaction, &why, date).set_links(Relation::Redacts, ids).clone()
        };
        Ok(by_log.into_iter().map(change).collect())
    }

    /// The records that would still hold a sentence, a key or a topic of those that this proposal redacts.
    ///
    /// A seal covers a whole record, so whether one of them goes too is for a person to say.
    pub(super) fn left_holding(&self, proposal: &Proposal) -> Vec<Id> {
        let redacted = self.redacted_by(std::slice::from_ref(proposal));
        if redacted.is_empty() {
            return Vec::new();
        }
        let (wording, texts) =
            (Wording::of(self, &redacted, &[]), Vec::from_iter(redacted.iter().map(|&it| self.own_text(it))));
        let holds = |text: Text| {
            let renames = |own: &Text| text.get(key::FROM) == Some(&own.topic);
            wording.stands_in(&text) || texts.iter().any(|own| own.title == text.title || renames(own))
        };
        let others = self.nodes(|kind, status| can_be_redacted(kind) && status != Status::Redacted);
        self.ids(&others.filter(|node| !redacted.contains(node) && holds(self.own_text(*node))).collect::<Vec<_>>())
    }

    fn keys_in(&self, node: NodeIx) -> Vec<String> {
        let all = self.own_text(node).values().map(String::as_str).collect::<Vec<_>>().join("\n");
        secrets(&all).into_iter().map(|secret| all[secret.range].to_string()).collect()
    }
}

fn can_be_redacted(kind: Kind) -> bool {
    !matches!(kind, Kind::Policy | Kind::Signature | Kind::Send)
}

//! The verdict beside each item in the minutes, so that minutes never become a second truth.

use std::collections::BTreeMap;

use canon_text::{Language, msg};

use crate::model::{Kind, Proposal, key};

impl Proposal {
    /// What the minutes show beside its item while it waits. A verdict replaces these words.
    pub fn pending_mark(&self, language: Language) -> String {
        format!("`{}` {}", self.id, msg!("log-mark-pending").say(language))
    }

    /// What takes the place of the pending mark, once its changes are the records that were written.
    fn verdict_mark(&self, language: Language) -> Option<String> {
        let record = self.changes.first()?;
        let verdict = match (record.kind, record.text.get(key::EDITED)) {
            (Kind::Rejection, _) => msg!("log-mark-rejected"),
            (_, Some(_)) => msg!("log-mark-edited"),
            _ => msg!("log-mark-approved"),
        };
        Some(format!("`{}` {}: `{}`", self.id, verdict.say(language), record.id))
    }
}

/// The minutes with the verdict on each of these in place of its pending mark, in whichever language that is.
pub(crate) fn with_verdicts(minutes: &str, decided: &[&Proposal], language: Language) -> String {
    let verdicts: BTreeMap<&str, String> =
        decided.iter().filter_map(|it| Some((it.id.as_str(), it.verdict_mark(language)?))).collect();
    let pending: Vec<String> =
        Language::ALL.iter().map(|&it| format!("` {}", msg!("log-mark-pending").say(it))).collect();
    let (mut out, mut done) = (String::new(), 0);
    for (at, _) in minutes.match_indices("`Q-") {
        let Some(end) = minutes[at + 1..].find('`').map(|length| at + 1 + length) else { break };
        let mark = pending.iter().find(|mark| minutes[end..].starts_with(*mark));
        if let Some((verdict, mark)) = verdicts.get(&minutes[at + 1..end]).zip(mark).filter(|_| at >= done) {
            out.extend([&minutes[done..at], verdict]);
            done = end + mark.len();
        }
    }
    out + &minutes[done..]
}

/// Merges minutes that differ only in their verdicts, or of which only one side was otherwise changed.
pub(crate) fn merge(base: &str, ours: &str, theirs: &str) -> Option<String> {
    let pending = Language::ALL.iter().map(|&language| regex::escape(&msg!("log-mark-pending").say(language)));
    let pending = pending.collect::<Vec<_>>().join("|");
    let shape = format!(r"`(Q-[0-9a-f-]+)` (?:[^`\n:]{{1,30}}: `[A-Z]-[0-9a-f-]+`|{pending})");
    let shape = regex::Regex::new(&shape).ok()?;
    let mut verdicts = BTreeMap::new();
    for found in [theirs, ours].into_iter().flat_map(|text| shape.captures_iter(text)) {
        verdicts.extend(found[0].ends_with('`').then(|| (found[1].to_string(), found[0].to_string())));
    }
    let mark = |found: &regex::Captures| verdicts.get(&found[1]).cloned().unwrap_or_else(|| found[0].into());
    let [base, ours, theirs] = [base, ours, theirs].map(|text| shape.replace_all(text, mark).into_owned());
    if ours == base { Some(theirs) } else { (theirs == base || theirs == ours).then_some(ours) }
}

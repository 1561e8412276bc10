//! Has the user's model say whether each decision of a meeting replaces a valid one, repeats it, or is new.

use canon_log::{Canon, Id, Kind, Subject};
use canon_minutes::{ItemKind, Meeting};
use canon_text::msg;
use serde_json::json;

use crate::models::{Judge, candidates};
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

const CANDIDATES: usize = 15;
const A_CALL: usize = 12;
const TASK: &str = "A team keeps a list of its valid decisions. `new` holds sentences that it has just decided, and `valid` the \
existing decisions nearest to them. Give one item for each new sentence, with its number as `n`.\n\
- replaces: it settles the same matter as a valid decision in another way, so that the team cannot follow both. The wording may be \
quite different.\n\
- same: it says what a valid decision says already, in any words.\n\
- new: all the valid decisions can hold beside it. That includes another aspect of the same subject, and the same kind of rule for \
another period, tier, product, site, role or customer.\n\
For replaces and same, `id` is that one valid decision's id. For new it is an empty string.";

#[derive(serde::Deserialize)]
struct Choice {
    n: usize,
    relation: Relation,
    #[serde(default)]
    id: Option<String>,
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Relation {
    Replaces,
    Same,
    New,
}

/// A model that saw an item's nearest as it read the meeting is not asked again. An item on which it says nothing usable is
/// left to canon's own comparison.
pub(super) fn judge(workspace: &Workspace, judge: Option<&Judge>, canon: &Canon, meeting: &mut Meeting) -> Result<()> {
    let valid = canon.subjects(|kind, status| kind == Kind::Decision && status.binds());
    let items: Vec<_> =
        meeting.items.iter_mut().filter(|item| item.kind == ItemKind::Decision && !valid.is_empty()).collect();
    let offers = candidates(workspace, &valid, &items.iter().map(|item| &*item.text).collect::<Vec<_>>(), CANDIDATES)?;
    let mut open = Vec::new();
    for (item, near) in items.into_iter().zip(offers) {
        let seen = |id: &Id| near.iter().any(|&place| valid[place].id == *id);
        item.judged.retain(seen);
        open.extend((item.judged.len() < near.len()).then_some((item, near)));
    }
    let Some(judge) = judge.filter(|_| !open.is_empty()) else { return Ok(()) };
    let (mut items, offers): (Vec<_>, Vec<_>) = open.into_iter().unzip();
    let texts: Vec<&str> = items.iter().map(|item| item.text.as_str()).collect();
    let offer = |places: &[Vec<usize>]| -> Vec<&Subject> {
        places
            .iter()
            .flatten()
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .map(|&place| &valid[place])
            .collect()
    };
    let offers: Vec<_> = offers.chunks(A_CALL).map(offer).collect();
    let case = |(texts, offered): (&[&str], &Vec<&Subject>)| {
        let new: Vec<_> = texts.iter().zip(1..).map(|(text, n)| json!({"n": n, "text": text})).collect();
        let valid: Vec<_> =
            offered.iter().map(|it| json!({"id": it.id, "topic": it.topic, "text": it.sentence})).collect();
        json!({"new": new, "valid": valid})
    };
    let cases: Vec<_> = texts.chunks(A_CALL).zip(&offers).map(case).collect();
    let relation = json!({"type": "string", "enum": ["replaces", "same", "new"]});
    let fields = json!({"n": {"type": "integer"}, "relation": relation, "id": {"type": "string"}});
    let replies: Vec<Vec<Choice>> = judge.ask(TASK, &fields, &cases)?;

    for ((items, offered), choices) in items.chunks_mut(A_CALL).zip(offers).zip(replies) {
        for (item, n) in items.iter_mut().zip(1..) {
            let Some(choice) = choices.iter().find(|choice| choice.n == n) else { continue };
            item.supersedes =
                match (&choice.relation, offered.iter().find(|it| choice.id.as_deref() == Some(it.id.as_str()))) {
                    (Relation::New, _) => None,
                    (Relation::Replaces, Some(old)) => Some(old.id.to_string()),
                    (Relation::Same, Some(old)) => {
                        item.hesitate(msg!("judge-same", id = &old.id, title = &old.sentence));
                        None
                    }
                    (_, None) => continue,
                };
            item.judged = offered.iter().map(|it| it.id.clone()).collect();
        }
    }
    Ok(())
}

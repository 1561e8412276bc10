//! How an item stands to what the canon already holds.

use std::collections::HashMap;

use canon_log::{Canon, Id, Kind, Record, Status};
use canon_text::fold::fold;
use chrono::NaiveDate;

use super::gist::Gist;
use crate::model::prose::Words;
use crate::model::{Item, ItemKind};

const SAME_SUBJECT: f32 = 0.3;
const A_CHANGE: f32 = 0.6;
const SAME_TASK: f32 = 0.7;
const CHANGING: Words = Words(
    "instead|no longer|from now on|change|switch|raise|lower|any more|anymore|cancelled|canceled|바꾸|바꿔|변경|대신|앞으로는|폐지|인상|인하|원으로 올|원으로 내|로 낮|\
     変更|変え|代わり|やめて|値上げ|値下げ|今後は|引き上げ|引き下げ",
);

pub(super) enum Standing<'a> {
    /// It says what this record says already.
    Repeats(&'a Id),
    Changes(&'a Record),
    /// It is much like this record, and may change it or be about something else.
    Resembles(&'a Record),
    /// It is new, perhaps on a known topic.
    New(Option<&'a str>),
}

/// The valid decisions and the open tasks.
pub(super) struct Present {
    decisions: Vec<(Record, Gist)>,
    pub tasks: Vec<(Record, Gist)>,
    /// Superseded decisions, each with the id at the end of its chain.
    retired: Vec<(Id, Gist)>,
}

impl Present {
    pub fn of(canon: &Canon) -> Self {
        let binding = |wanted| {
            let records = canon.records(|kind, status| kind == wanted && status.binds());
            records
                .into_iter()
                .map(|record| (Gist::of(&record.content.title), record))
                .map(|(gist, record)| (record, gist))
                .collect()
        };
        let superseded = canon.records(|kind, status| kind == Kind::Decision && status == Status::Superseded);
        let next: HashMap<&Id, &Id> =
            superseded.iter().filter_map(|old| Some((&old.id, old.superseded_by.first()?))).collect();
        let end = |old: &Record| {
            std::iter::successors(Some(&old.id), |id| next.get(id).copied()).take(next.len() + 1).last().cloned()
        };
        let retired = superseded.iter().filter_map(|old| Some((end(old)?, Gist::of(&old.content.title)))).collect();
        Self { decisions: binding(Kind::Decision), tasks: binding(Kind::Task), retired }
    }

    pub fn standing(&self, item: &Item, date: NaiveDate) -> Standing<'_> {
        let known = if item.kind == ItemKind::Task { &self.tasks } else { &self.decisions };
        let gist = Gist::of(&item.text);
        let on_its_topic = |record: &Record| record.content.topic.is_some() && record.content.topic == item.topic;
        let rank = |(record, its): &(Record, Gist)| gist.likeness(its) + if on_its_topic(record) { 0.2 } else { 0.0 };
        let named = known.iter().find(|(record, _)| item.supersedes.as_deref() == Some(record.id.as_str()));
        // Going back to a retired choice changes whatever replaced it.
        let revived = || {
            let (end, _) =
                self.retired.iter().rfind(|(_, its)| item.kind == ItemKind::Decision && gist.repeats(its))?;
            known.iter().find(|(record, _)| record.id == *end && record.date <= date)
        };
        let named = named
            .or_else(|| known.iter().find(|(_, its)| item.kind == ItemKind::Decision && gist.repeats(its)))
            .or_else(revived);
        let nearest = named.or_else(|| known.iter().max_by(|a, b| rank(a).total_cmp(&rank(b))));
        let Some(nearest @ (record, its)) = nearest else { return Standing::New(None) };
        // An older meeting that is ingested late changes nothing that was settled after it.
        let may_change = record.date <= date;
        if item.kind == ItemKind::Task {
            let content = &record.content;
            let differs = item.done
                || (item.owner.is_some() && item.owner != content.owner)
                || (item.due.is_some() && item.due != content.due);
            return match named.is_some() || (gist.likeness(its) >= SAME_TASK && !gist.contradicts(its)) {
                true if differs && may_change => Standing::Changes(record),
                true => Standing::Repeats(&record.id),
                false => Standing::New(None),
            };
        }
        let signals_change = gist.contradicts(its) || CHANGING.occur_in(&fold(&item.source.quote));
        let likeness = rank(nearest) + if signals_change && gist.likeness(its) > 0.0 { 0.2 } else { 0.0 };
        if gist.repeats(its) {
            Standing::Repeats(&record.id)
        } else if may_change && (named.is_some() || likeness >= A_CHANGE) {
            // Another word in the same place may be another choice or another subject. Only the meeting can tell which.
            let is_clear = !gist.diverges(its) || CHANGING.occur_in(&fold(&item.source.quote)) || on_its_topic(record);
            if named.is_some() || is_clear { Standing::Changes(record) } else { Standing::Resembles(record) }
        } else if may_change && signals_change && gist.shared(its) >= 2 && likeness >= SAME_SUBJECT + 0.15 {
            Standing::Resembles(record)
        } else {
            Standing::New(
                self.topic_for(item, &gist).or(record
                    .content
                    .topic
                    .as_deref()
                    .filter(|_| gist.likeness(its) >= SAME_SUBJECT)),
            )
        }
    }

    /// A known topic whose words the item has, or that is its own topic in another form.
    fn topic_for(&self, item: &Item, gist: &Gist) -> Option<&str> {
        let own = Gist::of(item.topic.as_deref().unwrap_or_default());
        let mut topics =
            self.decisions.iter().filter_map(|(record, its)| Some((record.content.topic.as_deref()?, its)));
        let exact = topics.clone().find(|(topic, _)| item.topic.as_deref() == Some(topic));
        let fits = |(topic, its): &(&str, &Gist)| {
            let words = Gist::of(topic);
            // One word says little, unless the item would be filed under it and the decision uses it too.
            let is_telling = topic.contains('-') || (words.share_in(&own) >= 1.0 && words.share_in(its) >= 1.0);
            words.likeness(&own) >= 0.8 || (is_telling && words.share_in(gist) >= 1.0)
        };
        exact.or_else(|| topics.rfind(fits)).map(|(topic, _)| topic)
    }
}

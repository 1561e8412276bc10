//! Every verdict, the latest first.

use canon_log::{Canon, Kind, Record};
use canon_text::fold::fold;

use crate::send::values;

/// In the wording that was approved. Those of one second keep the order of the logs, reversed.
pub fn history(canon: &Canon) -> Vec<Record> {
    let mut records = canon.records_as_approved(|kind, _| !matches!(kind, Kind::Signature | Kind::Send));
    records.retain(|record| record.approved.is_some());
    records.sort_by_cached_key(|record| record.approved.as_ref().map(|verdict| verdict.at));
    records.reverse();
    records
}

#[derive(Clone, Copy, Default, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdicts {
    #[default]
    All,
    Approvals,
    Rejections,
    /// Requests that were approved, and those that were rejected.
    Requests,
}

impl Verdicts {
    /// The verdicts of this sort that have all of these words.
    pub fn among<'a>(self, history: &'a [Record], words: &str) -> Vec<&'a Record> {
        let mut found: Vec<_> = history.iter().filter(|record| self.includes(record)).collect();
        for word in fold(words).split_whitespace() {
            found.retain(|Record { id, content, approved, .. }| {
                let others = [&content.topic, &content.why, &content.owner].into_iter().flatten();
                let texts = others.chain([&content.title]).chain(approved.iter().map(|verdict| &verdict.by));
                texts.map(String::as_str).chain([id.as_str()]).any(|text| fold(text).contains(word))
            });
        }
        found
    }

    fn includes(self, record: &Record) -> bool {
        match (self, record.kind) {
            (Self::All, _) => true,
            (Self::Approvals, kind) => kind != Kind::Rejection,
            (Self::Rejections, kind) => kind == Kind::Rejection,
            (Self::Requests, Kind::Rejection) => values(record, "change").any(|kind| kind == Kind::Request.word()),
            (Self::Requests, kind) => kind == Kind::Request,
        }
    }
}

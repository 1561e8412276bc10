//! The imports that a person has turned down.

use std::collections::{HashMap, HashSet};

use canon_log::{Canon, Kind, Status, body_mark, key};

/// The marks of the texts in each rejected import.
pub(super) struct Rejected(Vec<(String, Vec<String>)>);

impl Rejected {
    pub fn none() -> Self {
        Self(Vec::new())
    }

    pub fn load(canon: &Canon) -> Self {
        let rejections = canon.records(|kind, status| kind == Kind::Rejection && status == Status::Recorded);
        let lot = |record: canon_log::Record| {
            let fields = record.content.other.iter().filter(|(key, _)| key == key::BODY_MARKS);
            let marks: Vec<String> = fields.flat_map(|(_, marks)| marks.split(' ')).map(String::from).collect();
            (!marks.is_empty()).then(|| (record.id.to_string(), marks))
        };
        Self(rejections.into_iter().filter_map(lot).collect())
    }

    /// For each text, the rejection that keeps it out.
    ///
    /// People also reject an import to mend or remove one of its files. So one counts only while all its texts are there.
    pub fn of<'a>(&self, texts: impl Iterator<Item = (Kind, &'a str)>) -> Vec<Option<&str>> {
        let marks: Vec<_> = texts.map(|(kind, body)| (!self.0.is_empty()).then(|| body_mark(kind, body))).collect();
        let present: HashSet<&String> = marks.iter().flatten().collect();
        let standing = self.0.iter().filter(|(_, lot)| lot.iter().all(|mark| present.contains(mark)));
        let by_mark: HashMap<&String, &str> =
            standing.flat_map(|(id, lot)| lot.iter().map(move |mark| (mark, id.as_str()))).collect();
        marks.iter().map(|mark| by_mark.get(mark.as_ref()?).copied()).collect()
    }

    /// The marks of all the texts that were ever turned down.
    pub fn marks(&self) -> HashSet<&str> {
        self.0.iter().flat_map(|(_, lot)| lot).map(String::as_str).collect()
    }
}

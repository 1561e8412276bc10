use canon_text::fold::one_line;

use super::attribution::Attribution;
use super::change::Change;
use super::id::Id;
use super::key;
use super::secret::{self, secrets};
use super::source::Source;
use super::vocabulary::Kind;

/// One or more changes that wait for a person, and are applied together.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proposal {
    /// Its id, which starts with `Q`.
    pub id: Id,
    /// Who proposed it.
    pub proposed: Attribution,
    /// What it rests on, where that is more than the reason and the source of its change.
    pub grounds: Option<String>,
    /// What the proposer is unsure of.
    pub hesitations: Vec<String>,
    /// What canon noticed by itself.
    pub noticed: Vec<String>,
    /// The minutes that list it, relative to the store.
    pub minutes: Option<String>,
    /// What it would add to the logs.
    pub changes: Vec<Change>,
    pub(crate) digest: String,
}

/// A proposal as a person saw it. An approval applies only while the file is still the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    pub(crate) id: Id,
    pub(crate) digest: String,
    pub(crate) overriding: Option<String>,
}

impl Shown {
    /// The proposal `id` as it was when it had this digest.
    pub fn new(id: Id, digest: impl Into<String>) -> Self {
        Self { id, digest: digest.into(), overriding: None }
    }

    /// Approves a request in spite of its errors. The record will list them, and this reason.
    #[must_use]
    pub fn overriding(mut self, why: impl Into<String>) -> Self {
        self.overriding = Some(why.into());
        self
    }

    /// The proposal's id.
    pub fn id(&self) -> &Id {
        &self.id
    }
}

impl Proposal {
    /// A proposal that is not in the queue yet.
    pub fn new(proposed: Attribution, changes: Vec<Change>) -> Self {
        Self {
            id: Id::mint('Q', proposed.at.date_naive()),
            proposed,
            grounds: None,
            hesitations: Vec::new(),
            noticed: Vec::new(),
            minutes: None,
            changes,
            digest: String::new(),
        }
    }

    /// The digest of its file in the queue.
    pub fn digest(&self) -> &str {
        &self.digest
    }

    /// This very content, for approving or rejecting.
    pub fn shown(&self) -> Shown {
        Shown::new(self.id.clone(), &self.digest)
    }

    /// The title of its one change, or a count of them.
    pub fn title(&self) -> String {
        if let [change] = &self.changes[..] {
            return change.text.title.clone();
        }
        let count = |&kind: &Kind| {
            let count = self.changes.iter().filter(|change| change.kind == kind).count();
            let noun = match (kind, count) {
                (_, 0) => return None,
                (_, 1) => kind.to_string(),
                (Kind::Person, _) => "people".into(),
                _ => format!("{kind}s"),
            };
            Some(format!("{count} {noun}"))
        };
        Kind::ALL.iter().filter_map(count).collect::<Vec<_>>().join(", ")
    }

    /// Everything that the reviewer should look at: the proposer's hesitations, then canon's.
    pub fn all_hesitations(&self) -> impl Iterator<Item = &str> {
        self.hesitations.iter().chain(&self.noticed).map(String::as_str)
    }

    /// The stated grounds, or else the source or the reason of its change.
    pub fn grounds_or_default(&self) -> String {
        self.grounds.clone().unwrap_or_else(|| self.default_grounds())
    }

    pub(crate) fn default_grounds(&self) -> String {
        let text = self.changes.first().map(|change| &change.text);
        match text.map(|text| (text.get(key::SOURCE), text.get(key::WHY))) {
            Some((Some(_), _)) => "The source given below".into(),
            Some((None, Some(_))) => "The reason given below".into(),
            _ => "None given".into(),
        }
    }

    /// Whether a later record can undo it, in a sentence.
    pub fn reversibility(&self) -> &str {
        match self.changes.iter().find(|change| matches!(change.kind, Kind::Request | Kind::Redaction)) {
            Some(change) if change.kind == Kind::Redaction => {
                "No. The text leaves the logs, the queue and the minutes. Git history and sources/ still have it."
            }
            Some(request) => request.text.get(key::UNDO).unwrap_or("No. What has gone out cannot be called back."),
            None => "Yes. A later record can replace or retract it, though its text stays in the log.",
        }
    }

    /// Whether it may be approved in a batch. A request, a redaction, a policy and anything with a secret may not.
    pub fn is_routine(&self) -> bool {
        let is_grave = |change: &Change| matches!(change.kind, Kind::Request | Kind::Redaction | Kind::Policy);
        !self.changes.iter().any(is_grave) && self.secret().is_none()
    }

    /// What the first key or token in it looks like.
    pub(crate) fn secret(&self) -> Option<&'static str> {
        let texts = self.changes.iter().map(|change| &change.text);
        let values = texts.flat_map(|text| text.fields.iter().map(|field| &field.1).chain([&text.title]));
        values.chain(&self.grounds).chain(&self.hesitations).find_map(|value| Some(secrets(value).first()?.what))
    }

    /// Notes on the change itself what a reviewer altered since `before`, so that the record tells of it.
    pub(crate) fn note_edits(&mut self, before: &Self, why: Option<&str>) {
        let earlier: foldhash::HashMap<&Id, &Change> = before.changes.iter().map(|old| (&old.id, old)).collect();
        for change in &mut self.changes {
            let Some(&old) = earlier.get(&change.id).filter(|&&old| old != change) else { continue };
            let (was, now) = (facets(old), facets(change));
            let names: std::collections::BTreeSet<_> = was.keys().chain(now.keys()).collect();
            let describe = |name: &&String| match was.get(*name) {
                Some(value) if *name == key::BODY => format!("body had {} characters", value.chars().count()),
                Some(value) => format!("{name} was \"{}\"", one_line(&secret::masked(value))),
                None => format!("added {name}"),
            };
            // Saying who spoke is no correction of the proposer's work.
            let place = |change: &Change| Source::of(&change.text).map(|source| (source.path, source.lines));
            let is_same_place = place(old).is_some() && place(old) == place(change);
            let differs = |name: &String| was.get(name) != now.get(name) && !(name == key::SOURCE && is_same_place);
            let altered: Vec<_> = names.iter().filter(|name| differs(name)).map(describe).collect();
            if !altered.is_empty() {
                let reason = why.map(|why| format!(" ({})", one_line(why))).unwrap_or_default();
                change.add(key::EDITED, [format!("{}{reason}", altered.join("; "))]);
            }
        }
    }
}

fn facets(change: &Change) -> std::collections::BTreeMap<String, String> {
    let (topic, title, date) = (change.text.topic.clone(), change.text.title.clone(), change.date.to_string());
    let own = [("topic", topic), ("text", title), ("date", date)].map(|(name, value)| (name.to_string(), value));
    let status = change.status.map(|status| ("status".to_string(), status.to_string()));
    let links = change.links.iter().map(|(relation, id)| (relation.to_string(), id.to_string()));
    let mut facets = std::collections::BTreeMap::<String, String>::new();
    for (name, value) in own.into_iter().chain(status).chain(links).chain(change.text.fields.iter().cloned()) {
        if name != key::EDITED && !value.is_empty() {
            facets.entry(name).and_modify(|known| *known = format!("{known}, {value}")).or_insert(value);
        }
    }
    facets
}

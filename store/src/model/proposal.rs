use std::sync::LazyLock;

use canon_text::fold::one_line;
use canon_text::{Message, harmless, msg, unseen};

use super::attribution::Attribution;
use super::change::{Change, MAX_VALUE_BYTES};
use super::error::{Error, Result};
use super::id::Id;
use super::key;
use super::neighbour::Neighbour;
use super::secret::{self, secrets};
use super::source::Source;
use super::typed::Typed;
use super::vocabulary::Kind;

/// In one change, or among the hesitations.
const MAX_VALUES: usize = 1_000;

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
    /// The decisions or tasks nearest to it, at most three, nearest first. The queue finds them each time it is read.
    pub nearest: Vec<Neighbour>,
    pub(crate) judged: Judged,
    pub(crate) digest: String,
    /// The messages behind `hesitations` and `noticed`.
    pub(crate) typed: Typed,
}

/// The records that a model has compared a proposal with, and a digest of the words that it saw.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Judged {
    pub words: String,
    pub records: Vec<Id>,
}

/// Whether an approval can be undone: of a record, of a request and of a redaction.
const UNDOINGS: [fn() -> Message; 3] =
    [|| msg!("log-undo-record"), || msg!("log-undo-request"), || msg!("log-undo-redaction")];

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
            nearest: Vec::new(),
            judged: Judged::default(),
            digest: String::new(),
            typed: Typed::default(),
        }
    }

    /// Notes that a model has compared it with these records. Until it is reworded, mere likeness to one is no hesitation.
    pub fn note_judged(&mut self, records: Vec<Id>) {
        self.judged = Judged { words: self.words(), records };
    }

    pub(crate) fn was_judged_with(&self, record: &Id) -> bool {
        self.judged.records.contains(record) && self.judged.words == self.words()
    }

    fn words(&self) -> String {
        let salted = self.changes.iter().flat_map(|change| [change.salt.as_str(), &change.text.title]);
        blake3::hash(salted.collect::<String>().as_bytes()).to_hex()[..8].into()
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
        self.heading().to_string()
    }

    /// Its [`title`](Self::title), to be said in any language.
    pub fn heading(&self) -> Message {
        if let [change] = &self.changes[..] {
            return Message::verbatim(&change.text.title);
        }
        let count = |&kind: &Kind| match self.changes.iter().filter(|change| change.kind == kind).count() {
            0 => None,
            count if kind == Kind::Person => Some(msg!("store-count-people", count)),
            count => Some(msg!("store-count", count, kind)),
        };
        msg!("store-list", items = Kind::ALL.iter().filter_map(count).collect::<Vec<_>>())
    }

    /// Everything that the reviewer should look at: the proposer's hesitations, then canon's.
    pub fn all_hesitations(&self) -> impl Iterator<Item = &str> {
        self.hesitations.iter().chain(&self.noticed).map(String::as_str)
    }

    /// A message for each of [`all_hesitations`](Self::all_hesitations), in the same order.
    ///
    /// A proposer's own words are [`Message::verbatim`], and so is a hesitation whose words have been edited.
    pub fn doubts(&self) -> Vec<Message> {
        self.all_hesitations().map(|english| self.typed.behind(english)).collect()
    }

    /// Adds a hesitation that can be said in any language, also after a stay in the queue. `hesitations` gets its English.
    pub fn hesitate(&mut self, doubt: Message) {
        self.hesitations.push(self.typed.keep(doubt));
    }

    /// The stated grounds, or else the source or the reason of its change.
    pub fn grounds_or_default(&self) -> String {
        self.basis().to_string()
    }

    /// Its [`grounds_or_default`](Self::grounds_or_default), to be said in any language.
    pub fn basis(&self) -> Message {
        self.grounds.as_ref().map_or_else(|| self.default_grounds(), Message::verbatim)
    }

    pub(crate) fn default_grounds(&self) -> Message {
        let text = self.changes.first().map(|change| &change.text);
        match text.map(|text| (text.get(key::SOURCE), text.get(key::WHY))) {
            Some((Some(_), _)) => msg!("log-grounds-source"),
            Some((None, Some(_))) => msg!("log-grounds-reason"),
            _ => msg!("log-grounds-none"),
        }
    }

    /// Whether a later record can undo it, in a sentence.
    pub fn reversibility(&self) -> &str {
        static ENGLISH: LazyLock<[String; 3]> = LazyLock::new(|| UNDOINGS.map(|undoing| undoing().to_string()));
        let (stated, usual) = self.undo();
        stated.unwrap_or(&ENGLISH[usual])
    }

    /// Its [`reversibility`](Self::reversibility), to be said in any language.
    pub fn undoing(&self) -> Message {
        let (stated, usual) = self.undo();
        stated.map_or_else(UNDOINGS[usual], Message::verbatim)
    }

    /// What the proposer said of undoing it, and which of `UNDOINGS` holds otherwise.
    fn undo(&self) -> (Option<&str>, usize) {
        match self.changes.iter().find(|change| matches!(change.kind, Kind::Request | Kind::Redaction)) {
            None => (None, 0),
            Some(request) if request.kind == Kind::Request => (request.text.get(key::UNDO), 1),
            Some(_) => (None, 2),
        }
    }

    /// Whether it may be approved in a batch. A request, a redaction, a policy, and anything with a secret or with
    /// hidden text may not.
    pub fn is_routine(&self) -> bool {
        let is_grave = |change: &Change| matches!(change.kind, Kind::Request | Kind::Redaction | Kind::Policy);
        !self.changes.iter().any(is_grave)
            && self.secret().or_else(|| self.left_out()).is_none()
            && !self.invisible().into_iter().any(could_hide_words)
    }

    /// All that people wrote in it.
    pub(crate) fn texts(&self) -> impl Iterator<Item = &String> {
        let texts = self.changes.iter().map(|change| &change.text);
        let values = texts.flat_map(|text| text.values().chain([&text.topic]));
        values.chain(&self.grounds).chain(&self.hesitations)
    }

    /// Checks the limits on what a proposer hands in, beside those that every record meets.
    pub(crate) fn check_size(&self) -> Result<()> {
        let notes = self.grounds.iter().map(|it| (key::GROUNDS, it));
        let mut notes = notes.chain(self.hesitations.iter().map(|it| ("hesitation", it)));
        if let Some((key, _)) = notes.find(|(_, value)| value.len() > MAX_VALUE_BYTES) {
            return Err(Error::invalid(msg!("store-long-field", key)).advising(msg!("store-long-field-hint")));
        }
        let stated = self.changes.iter().map(|change| change.stated_and_provenance().0.len());
        if stated.chain([self.hesitations.len()]).any(|count| count > MAX_VALUES) {
            return Err(
                Error::invalid(msg!("store-many-values", most = MAX_VALUES)).advising(msg!("store-long-field-hint"))
            );
        }
        Ok(())
    }

    /// What the first key or token in it looks like.
    pub(crate) fn secret(&self) -> Option<Message> {
        self.texts().find_map(|value| Some(secrets(value).first()?.name()))
    }

    /// What the first key or token that was left out of it looked like. One that a reviewer has edited away is settled.
    pub(crate) fn left_out(&self) -> Option<Message> {
        let is_new = |change: &&Change| change.kind.is_fact() && change.text.get(key::EDITED).is_none();
        self.changes
            .iter()
            .filter(is_new)
            .flat_map(|change| change.text.values())
            .find_map(|value| secret::left_out(value))
    }

    /// Its runs of characters that a reviewer cannot see.
    pub(crate) fn invisible(&self) -> Vec<&str> {
        let texts = self.texts().chain([&self.proposed.by]);
        texts.flat_map(|text| unseen::runs(text).into_iter().map(move |run| &text[run])).collect()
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
                Some(value) => format!("{name} was \"{}\"", one_line(&harmless(&secret::masked(value)))),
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

/// A stray space of no width comes with pasting. Tags, an override of the direction and a long run do not.
fn could_hide_words(run: &str) -> bool {
    run.chars().nth(7).is_some() || run.contains(|c| matches!(c, '\u{202d}' | '\u{202e}' | '\u{e0000}'..='\u{e007f}'))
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

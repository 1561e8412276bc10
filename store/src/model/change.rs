use canon_text::fold::{cut, one_line};
use canon_text::msg;
use chrono::{Datelike, NaiveDate};

use super::approver::Approver;
use super::error::{Error, Result};
use super::governed::is_pattern;
use super::id::{Id, parse_date};
use super::key;
use super::record::Content;
use super::secret::masked;
use super::source::Source;
use super::text::{Text, slug, tidy};
use super::vocabulary::{Kind, Log, Policy, Relation, Status};

const OPENING_CHARS: usize = 60;
const MAX_TOPIC_CHARS: usize = 100;
const MAX_TITLE_CHARS: usize = 5000;
pub(super) const MAX_VALUE_BYTES: usize = 1_000_000;

/// The order in which fields are written. The first is what `grep -A1` shows.
const FIELD_ORDER: [&str; 17] = [
    key::OUTCOME,
    key::DEFINITION,
    key::ROLE,
    key::WHY,
    key::OWNER,
    key::DUE,
    key::DECISION,
    key::REJECTED,
    key::RULES_OUT,
    key::GOVERNS,
    key::PINNED,
    key::DECIDED_BY,
    key::REVIEW_BY,
    key::ALIAS,
    key::AVOID,
    key::MISHEARD,
    key::NUMBER,
];

type Field = (String, String);

/// A record that is not approved yet. Its id and salt are minted here, so that approving it twice gives one record.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub(crate) id: Id,
    pub(crate) kind: Kind,
    pub(crate) date: NaiveDate,
    pub(crate) status: Option<Status>,
    pub(crate) text: Text,
    pub(crate) links: Vec<(Relation, Id)>,
    pub(crate) salt: String,
}

impl Change {
    /// A new decision, task, term or person. `title` is the sentence, or the name.
    pub fn new(kind: Kind, title: &str, date: NaiveDate) -> Self {
        Self::in_log(kind.usual_log(), kind, title, date)
    }

    /// A request to do `act`, such as `email`, with exactly this body.
    pub fn request(act: &str, to: &[String], body: &str, date: NaiveDate) -> Self {
        let mut change = Self::new(Kind::Request, "", date);
        change.set(key::ACT, [slug(act)]).set(key::TO, to.iter().map(|name| one_line(name)));
        // Unlike other values, it keeps its white space.
        change.text.fields.extend((!body.trim().is_empty()).then(|| (key::BODY.into(), body.into())));
        change.text.title = summary(&change.text);
        change
    }

    pub(crate) fn in_log(log: Log, kind: Kind, title: &str, date: NaiveDate) -> Self {
        let text = Text { title: one_line(title), ..Text::default() };
        let salt = format!("{:032x}", rand::random::<u128>());
        Self { id: Id::mint(log.letter(), date), kind, date, status: None, text, links: Vec::new(), salt }
    }

    /// The id that the record will have.
    pub fn id(&self) -> &Id {
        &self.id
    }

    /// What it is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The day it was decided.
    pub fn date(&self) -> NaiveDate {
        self.date
    }

    /// The status that is sealed with it, such as `done` for a task.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    /// What it says.
    pub fn content(&self) -> Content {
        Content::read(self.text.clone())
    }

    /// The records that it acts on.
    pub fn links(&self) -> &[(Relation, Id)] {
        &self.links
    }

    /// Sets the sentence, or the name.
    pub fn set_title(&mut self, title: &str) -> &mut Self {
        self.text.title = one_line(title);
        self
    }

    /// Sets the topic, which is stored in lower case with hyphens.
    pub fn set_topic(&mut self, topic: &str) -> &mut Self {
        // In lower case, a key could no longer be told from a word.
        self.text.topic = slug(&masked(topic));
        self
    }

    /// Sets the day it was decided. Its id keeps the day that it was minted with.
    pub fn set_date(&mut self, date: NaiveDate) -> &mut Self {
        self.date = date;
        self
    }

    /// Seals a status with it: `done` or `cancelled` for a task, or what an imported record had.
    pub fn set_status(&mut self, status: Option<Status>) -> &mut Self {
        self.status = status;
        self
    }

    /// Replaces the values of a field; see [`key`](crate::key). No values, or only blank ones, remove it.
    pub fn set<T: ToString>(&mut self, key: &str, values: impl IntoIterator<Item = T>) -> &mut Self {
        self.text.remove(&[key]);
        self.add(key, values)
    }

    /// Adds to a field those values that it does not have.
    pub fn add<T: ToString>(&mut self, key: &str, values: impl IntoIterator<Item = T>) -> &mut Self {
        let mut known: foldhash::HashSet<String> = self.text.all(key).map(String::from).collect();
        let values = values.into_iter().map(|value| tidy(&value.to_string()));
        let new = values.filter(|value| !value.is_empty() && known.insert(value.clone()));
        self.text.fields.extend(new.map(|value| (key.into(), value)));
        self.text.fields.sort_by_cached_key(|(key, _)| place_of(key));
        self
    }

    /// Sets the words behind it.
    pub fn set_source(&mut self, source: &Source) -> &mut Self {
        self.set(key::SOURCE, [source.place()]).set(key::QUOTE, [&source.quote])
    }

    /// Sets the words behind its reason.
    pub fn set_why_source(&mut self, source: &Source) -> &mut Self {
        self.set(key::WHY_SOURCE, [source.place()]).set(key::WHY_QUOTE, [&source.quote])
    }

    /// Sets the records that it replaces.
    pub fn set_supersedes(&mut self, ids: impl IntoIterator<Item = Id>) -> &mut Self {
        self.set_links(Relation::Supersedes, ids)
    }

    pub(crate) fn set_links(&mut self, relation: Relation, ids: impl IntoIterator<Item = Id>) -> &mut Self {
        self.links.retain(|link| link.0 != relation);
        self.links.extend(ids.into_iter().map(|id| (relation, id)));
        self.links.sort();
        self.links.dedup();
        self
    }

    /// The fields that say something, and those that tell how it came about or hold its long text.
    pub(crate) fn stated_and_provenance(&self) -> (&[Field], &[Field]) {
        let stated = self.text.fields.iter().take_while(|(key, _)| place_of(key) <= FIELD_ORDER.len()).count();
        self.text.fields.split_at(stated)
    }

    /// Checks what can be checked without the canon.
    pub(crate) fn validate(&self) -> Result<()> {
        let refuse = |problem, hint| Err(Error::invalid(problem).advising(hint));
        let (kind, Text { topic, title, fields }) = (self.kind, &self.text);
        if title.is_empty() {
            return refuse(msg!("store-no-text", kind), msg!("store-no-text-hint"));
        }
        if title.chars().count() > MAX_TITLE_CHARS {
            let problem = msg!("store-long-title", kind, most = MAX_TITLE_CHARS);
            return refuse(problem, msg!("store-long-title-hint"));
        }
        if topic.chars().count() > MAX_TOPIC_CHARS || (topic.is_empty() && kind == Kind::Decision) {
            let problem = msg!("store-bad-topic", kind, most = MAX_TOPIC_CHARS);
            return refuse(problem, msg!("store-bad-topic-hint"));
        }
        if !(1000..=9999).contains(&self.date.year()) || Id::parse(self.id.as_str()).is_none() {
            return refuse(msg!("store-bad-year", date = self.date), msg!("store-date-hint"));
        }
        for (key, value) in fields {
            if !key::is_key(key) || key::is_reserved(key) || *key != key.to_ascii_lowercase() {
                return refuse(msg!("store-bad-field", key), msg!("store-bad-field-hint"));
            }
            if value.len() > MAX_VALUE_BYTES {
                return refuse(msg!("store-long-field", key), msg!("store-long-field-hint"));
            }
            if key == key::GOVERNS && !is_pattern(value) {
                return refuse(msg!("store-bad-pattern", value), msg!("store-bad-pattern-hint"));
            }
            if matches!(key.as_str(), key::DUE | key::REVIEW_BY) && parse_date(value).is_none() {
                return refuse(msg!("store-field-not-date", key, value), msg!("store-date-hint"));
            }
        }
        self.validate_verdict()?;
        let allowed: &[Status] = match kind {
            Kind::Task => &[Status::Done, Status::Cancelled],
            _ if kind.is_fact() => &[Status::Proposed, Status::Rejected, Status::Superseded, Status::Retracted],
            _ => &[],
        };
        if let Some(status) = self.status.filter(|status| !allowed.contains(status)) {
            return refuse(msg!("store-bad-status", kind, status), msg!("store-bad-status-hint"));
        }
        let (relation, needed) = match kind {
            Kind::Retraction => (Relation::Retracts, true),
            Kind::Correction => (Relation::Corrects, true),
            Kind::Redaction => (Relation::Redacts, true),
            _ => (Relation::Supersedes, false),
        };
        let misplaced = !needed && Log::of(&self.id) != kind.usual_log();
        let linked_wrongly = self.links.iter().any(|link| link.0 != relation || link.1.letter() != self.id.letter());
        if misplaced || linked_wrongly || (needed && self.links.is_empty()) {
            let problem = msg!("store-bad-links", kind, file = Log::of(&self.id).file_name());
            return refuse(problem, msg!("store-bad-links-hint", relation = relation.word()));
        }
        Ok(())
    }

    /// Some of what `verdicts.md` holds is for approval itself to write.
    fn validate_verdict(&self) -> Result<()> {
        let has = |key| self.text.get(key).is_some();
        let approvers = || Approver::listed_in(&self.text).collect::<Result<Vec<_>>>();
        let problem = match self.kind {
            Kind::Signature | Kind::Send => msg!("store-own-kind"),
            Kind::Request if has(key::OVERRIDE) || has(key::OVERRIDDEN) => msg!("store-own-override"),
            Kind::Request if !has(key::ACT) || !has(key::TO) || self.text.all(key::BODY).count() != 1 => {
                msg!("store-partial-request")
            }
            Kind::Request if self.text.title != summary(&self.text) => {
                msg!("store-edited-request")
            }
            Kind::Policy if has(key::ENDORSES) || Policy::parse(&self.text.title).is_none() => msg!("store-bad-policy"),
            Kind::Policy if approvers()?.is_empty() == (self.text.title == Policy::Signed.word()) => {
                msg!("store-bad-approvers")
            }
            _ => return Ok(()),
        };
        Err(Error::invalid(problem))
    }
}

fn place_of(key: &str) -> usize {
    let place = |keys: &[&str]| keys.iter().position(|known| *known == key);
    let late = place(&key::PROVENANCE).or((key == key::BODY).then_some(key::PROVENANCE.len()));
    place(&FIELD_ORDER).unwrap_or(FIELD_ORDER.len() + late.map_or(0, |place| place + 1))
}

/// A request's title. Lists show nothing else, so it must follow from the fields.
pub(super) fn summary(request: &Text) -> String {
    let [act, to, body] = [key::ACT, key::TO, key::BODY].map(|key| request.all(key).collect::<Vec<_>>().join(", "));
    let opening = masked(body.trim_start_matches(['\u{feff}', '#']));
    one_line(&format!("{act} to {to}: {}", cut(&opening, OPENING_CHARS)))
}

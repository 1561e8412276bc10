//! The three layers of a seal, and the line that holds them.
//!
//! Each digest is blake3 over a list of byte strings, each led by its length as a little-endian `u64`. The first
//! string names the layer and its version. These inputs are a public format: see `docs/format.md`.

use std::fmt::Write;

use blake3::Hash;
use chrono::NaiveDate;

use super::split::{split, split_once};
use crate::model::{Id, Kind, Relation, Status, parse_date};

pub(crate) const OPENING: &str = "<!-- seal ";

struct Digest(Vec<u8>);

impl Digest {
    fn of(layer: &str) -> Self {
        // Hashing one buffer is much faster than feeding a hasher many short strings.
        Self(Vec::with_capacity(1000)).and(layer)
    }

    fn and(mut self, part: impl AsRef<[u8]>) -> Self {
        let part = part.as_ref();
        self.0.extend_from_slice(&(part.len() as u64).to_le_bytes());
        self.0.extend_from_slice(part);
        self
    }

    fn finish(self) -> Hash {
        blake3::hash(&self.0)
    }
}

pub(crate) fn text_digest<'a>(
    salt: &str,
    topic: &str,
    title: &str,
    fields: impl Iterator<Item = (&'a str, &'a str)>,
) -> Hash {
    let start = Digest::of("canon v1 text").and(salt).and(topic).and(title);
    fields.fold(start, |digest, (key, value)| digest.and(key).and(value)).finish()
}

pub(crate) fn approval_digest(envelope: &Hash, approved: &str) -> Hash {
    Digest::of("canon v1 approval").and(envelope.as_bytes()).and(approved).finish()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub relation: Relation,
    pub target: Id,
    /// The digest of the target's envelope.
    pub pin: Hash,
}

/// What replay needs of a record. It outlives a typo in the text, and a redaction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Envelope {
    pub id: Id,
    pub kind: Kind,
    pub date: NaiveDate,
    pub status: Option<Status>,
    pub proposal: Id,
    pub links: Vec<Link>,
    pub text: Hash,
}

impl Envelope {
    pub fn digest(&self) -> Hash {
        self.digest_with(&self.date.to_string())
    }

    fn digest_with(&self, date: &str) -> Hash {
        let start = Digest::of("canon v1 envelope")
            .and(self.id.as_str())
            .and(self.kind.word())
            .and(date)
            .and(self.status.map_or("", Status::word))
            .and(self.proposal.as_str())
            .and(self.text.as_bytes());
        let add = |digest: Digest, link: &Link| {
            digest.and(link.relation.word()).and(link.target.as_str()).and(link.pin.as_bytes())
        };
        self.links.iter().fold(start, add).finish()
    }

    /// The links as people see them. One id with two envelopes is pinned twice and shown once.
    pub fn shown_links(&self) -> Vec<(Relation, &Id)> {
        let mut shown: Vec<_> = self.links.iter().map(|link| (link.relation, &link.target)).collect();
        shown.dedup();
        shown
    }

    /// A record that never took effect retires nothing.
    pub fn took_effect(&self) -> bool {
        !matches!(self.status, Some(Status::Proposed | Status::Rejected))
    }
}

pub(crate) struct Seal<'a> {
    pub envelope: Envelope,
    pub digest: Hash,
    /// Gone once the text is redacted.
    pub salt: Option<&'a str>,
    pub approvals: Vec<Hash>,
}

impl<'a> Seal<'a> {
    /// Reads a seal line. `None` unless its envelope verifies and it lists an approval.
    pub fn parse(line: &'a str) -> Option<Self> {
        let inside = line.trim_ascii().strip_prefix(OPENING)?.strip_prefix("v1 ")?.strip_suffix(" -->")?;
        let mut words = split(inside, b' ');
        let (id, kind, date) = (Id::parse(words.next()?)?, Kind::parse(words.next()?)?, words.next()?);
        let (mut status, mut proposal, mut salt, mut text, mut digest) = (None, None, None, None, None);
        let (mut links, mut approvals) = (Vec::new(), Vec::new());
        for word in words {
            match split_once(word, b'=')? {
                ("status", value) => status = Some(Status::parse(value)?),
                ("proposal", value) => proposal = Id::parse(value),
                ("salt", value) => salt = Some(value),
                ("text", value) => text = parse_hash(value),
                ("envelope", value) => digest = parse_hash(value),
                ("approval", value) => approvals.push(parse_hash(value)?),
                (relation, value) => {
                    let (target, pin) = value.split_once(':')?;
                    let (relation, target) = (Relation::parse(relation)?, Id::parse(target)?);
                    links.push(Link { relation, target, pin: parse_hash(pin)? });
                }
            }
        }
        let envelope = Envelope { id, kind, date: parse_date(date)?, status, proposal: proposal?, links, text: text? };
        let digest = digest.filter(|stated| *stated == envelope.digest_with(date) && !approvals.is_empty())?;
        Some(Self { envelope, digest, salt, approvals })
    }

    pub fn write(&self, out: &mut String) {
        let Envelope { id, kind, date, status, proposal, links, text } = &self.envelope;
        let _ = write!(out, "{OPENING}v1 {id} {kind} {date}");
        if let Some(status) = status {
            let _ = write!(out, " status={status}");
        }
        let _ = write!(out, " proposal={proposal}");
        for Link { relation, target, pin } in links {
            let _ = write!(out, " {relation}={target}:{pin}");
        }
        if let Some(salt) = self.salt {
            let _ = write!(out, " salt={salt}");
        }
        let _ = write!(out, " text={text} envelope={}", self.digest);
        for approval in &self.approvals {
            let _ = write!(out, " approval={approval}");
        }
        out.push_str(" -->\n");
    }
}

fn parse_hash(hex: &str) -> Option<Hash> {
    let mut bytes = [0; 32];
    const_hex::decode_to_slice(hex, &mut bytes).ok()?;
    Some(Hash::from_bytes(bytes))
}

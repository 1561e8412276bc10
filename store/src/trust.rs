//! Under the `signed` policy: who may sign, and which records they have signed.
//!
//! Invariant: a record that no listed key vouches for loses its seal before replay, so it neither holds nor acts.

use blake3::Hash;
use canon_text::fold::{fold_name, one_line};
use foldhash::HashSet;
use rayon::prelude::*;
use ssh_key::public::KeyData;
use ssh_key::{HashAlg, PublicKey, SshSig};

use crate::error::{Error, Result};
use crate::format::scan::Entry;
use crate::format::seal::Envelope;
use crate::logs::Logs;
use crate::text::{Text, key};
use crate::{Id, Kind, Policy};

/// Someone whose SSH key may sign approvals.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Approver {
    /// The name under which they approve.
    pub name: String,
    /// The public key, as OpenSSH writes it, without a comment.
    pub key: String,
    /// The key's SHA-256 fingerprint, as `ssh-keygen -l` shows it.
    pub fingerprint: String,
    #[serde(skip)]
    pub(crate) data: KeyData,
}

impl Approver {
    /// The OpenSSH namespace of canon's signatures.
    pub const NAMESPACE: &'static str = "canon";

    /// `public_key` is the text of a `.pub` file.
    pub fn new(name: &str, public_key: &str) -> Result<Self> {
        let unreadable = |_| {
            Error::invalid("that is not an SSH public key").with_hint("give a .pub file, such as ~/.ssh/id_ed25519.pub")
        };
        let mut public =
            PublicKey::from_openssh(public_key.trim_start_matches('\u{feff}').trim()).map_err(unreadable)?;
        public.set_comment("");
        if name.trim().is_empty() {
            return Err(Error::invalid("an approver needs a name"));
        }
        Ok(Self {
            name: one_line(name),
            key: public.to_openssh().map_err(unreadable)?,
            fingerprint: public.fingerprint(HashAlg::Sha256).to_string(),
            data: public.key_data().clone(),
        })
    }

    /// Whether they go by this name, whatever its letter case or width.
    pub fn is_called(&self, name: &str) -> bool {
        fold_name(&self.name) == fold_name(name)
    }

    /// The approvers that a policy lists, each as a key with the name for its comment.
    pub(crate) fn listed_in(policy: &Text) -> impl Iterator<Item = Result<Self>> {
        policy.all(key::APPROVER).map(|line| Self::new(line.splitn(3, ' ').nth(2).unwrap_or_default(), line))
    }
}

/// A line for each record, with its id and its envelope.
pub(crate) fn listing<'a>(records: impl Iterator<Item = (&'a Id, Hash)>) -> String {
    let mut lines: Vec<String> = records.map(|(id, envelope)| format!("{id} {envelope}")).collect();
    lines.sort();
    lines.join("\n")
}

pub(crate) fn envelopes_in(listing: Option<&str>) -> impl Iterator<Item = Hash> {
    listing.unwrap_or_default().lines().filter_map(|line| line.split_once(' ')?.1.parse().ok())
}

/// The bytes that a signature is over.
pub(crate) fn message(store_id: &str, covers: &str) -> String {
    format!("canon v1 signature\n{store_id}\n{covers}\n")
}

/// The key that made `signature`, if it is a good one over `message`.
pub(crate) fn signer(message: &str, signature: &str) -> Option<KeyData> {
    let signature = SshSig::from_pem(signature).ok()?;
    let key = PublicKey::from(signature.public_key().clone());
    key.verify(Approver::NAMESPACE, message.as_bytes(), &signature).ok().map(|()| key.key_data().clone())
}

/// A signature vouches for itself, and the note of a send can only stop another.
pub(crate) fn needs_signature(envelope: &Envelope) -> bool {
    !matches!(envelope.kind, Kind::Signature | Kind::Send) || !envelope.links.is_empty()
}

/// What the signatures in the logs prove. Empty in a store that was never `signed`.
#[derive(Debug, Default)]
pub(crate) struct Trust {
    /// The key of each good signature, listed or not, with the envelopes that it covers.
    signatures: Vec<(KeyData, Vec<Hash>)>,
    /// The signed policies, and the records that they endorse.
    pub endorsed: HashSet<Hash>,
    /// Those who may sign now.
    pub approvers: Vec<Approver>,
}

struct Rule {
    digest: Hash,
    replaces: Vec<Hash>,
    text: Text,
    /// Empty unless it is `signed`.
    approvers: Vec<Approver>,
    /// The keys that it, or a policy before it, took off the list.
    removed: Vec<KeyData>,
}

/// The approvers of rival policies. A key that one of them removed stays out, unless nobody would be left.
fn joint(rules: &[&Rule]) -> Vec<Approver> {
    let mut all: Vec<Approver> = Vec::new();
    for approver in rules.iter().flat_map(|rule| &rule.approvers) {
        all.extend((!all.contains(approver)).then(|| approver.clone()));
    }
    let is_kept = |approver: &&Approver| rules.iter().all(|rule| !rule.removed.contains(&approver.data));
    let kept: Vec<Approver> = all.iter().filter(is_kept).cloned().collect();
    if kept.is_empty() { all } else { kept }
}

impl Trust {
    pub fn signed_by(&self, approvers: &[Approver]) -> HashSet<Hash> {
        let listed = self.signatures.iter().filter(|(key, _)| approvers.iter().any(|approver| approver.data == *key));
        listed.flat_map(|(_, covers)| covers).copied().collect()
    }
}

/// Takes the seal from each entry that lacks a signature which the policy asks of it.
pub(crate) fn apply(logs: &mut Logs, store_id: &str) {
    let mut waiting: Vec<Rule> = of_kind(logs, Kind::Policy).into_iter().filter_map(|it| rule(logs, it)).collect();
    if waiting.iter().all(|rule| rule.approvers.is_empty()) {
        return;
    }
    let check = |entry: &Entry| {
        let text = logs.text(entry);
        let key = signer(&message(store_id, text.get(key::COVERS)?), text.get(key::SIGNATURE)?)?;
        Some((key, envelopes_in(text.get(key::COVERS)).collect()))
    };
    let signatures = of_kind(logs, Kind::Signature).into_par_iter().filter_map(check).collect();
    let mut trust = Trust { signatures, ..Trust::default() };

    let (mut accepted, mut refused) = (Vec::<Rule>::new(), HashSet::default());
    // Each policy is judged after those that it replaces, and by their approvers. The first is judged by its own.
    while let Some(next) = waiting.iter().position(|rule| !waiting.iter().any(|it| rule.replaces.contains(&it.digest)))
    {
        let mut rule = waiting.remove(next);
        let replaced: Vec<&Rule> = accepted.iter().filter(|earlier| rule.replaces.contains(&earlier.digest)).collect();
        let known = replaced.iter().flat_map(|it| it.approvers.iter().map(|one| &one.data).chain(&it.removed));
        rule.removed = known.filter(|&key| rule.approvers.iter().all(|one| one.data != *key)).cloned().collect();
        let judges = joint(&replaced);
        let judges = if judges.is_empty() { &rule.approvers } else { &judges };
        let is_signed = trust.signed_by(judges).contains(&rule.digest);
        if rule.replaces.iter().any(|earlier| refused.contains(earlier)) || !(is_signed || judges.is_empty()) {
            refused.insert(rule.digest);
            continue;
        }
        if is_signed {
            trust.endorsed.extend(envelopes_in(rule.text.get(key::ENDORSES)).chain([rule.digest]));
        }
        accepted.push(rule);
    }
    let in_force = accepted.iter().filter(|rule| !accepted.iter().any(|later| later.replaces.contains(&rule.digest)));
    let approvers = joint(&in_force.collect::<Vec<_>>());
    let signed = trust.signed_by(&approvers);
    for entry in &mut logs.entries {
        let Some((envelope, digest)) = &entry.sealed else { continue };
        let is_vouched_for = signed.contains(digest) || trust.endorsed.contains(digest);
        if refused.contains(digest) || (!approvers.is_empty() && needs_signature(envelope) && !is_vouched_for) {
            entry.mark_unsigned();
        }
    }
    logs.trust = Trust { approvers, ..trust };
}

fn of_kind(logs: &Logs, kind: Kind) -> Vec<&Entry> {
    logs.entries.iter().filter(|entry| entry.sealed.as_ref().is_some_and(|sealed| sealed.0.kind == kind)).collect()
}

fn rule(logs: &Logs, entry: &Entry) -> Option<Rule> {
    let (envelope, digest) = entry.sealed.as_ref().filter(|_| entry.flaw.is_none())?;
    let text = logs.text(entry);
    let approvers = Approver::listed_in(&text).flatten().filter(|_| text.title == Policy::Signed.word()).collect();
    let replaces = envelope.links.iter().map(|link| link.pin).collect();
    Some(Rule { digest: *digest, replaces, text, approvers, removed: Vec::new() })
}

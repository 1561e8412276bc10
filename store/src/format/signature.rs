//! What a signature is over, and what the signatures in the logs prove.

use blake3::Hash;
use foldhash::HashSet;
use ssh_key::public::KeyData;
use ssh_key::{PublicKey, SshSig};

use super::seal::Envelope;
use crate::model::{Approver, Id, Kind};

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
    pub signatures: Vec<(KeyData, Vec<Hash>)>,
    /// The signed policies, and the records that they endorse.
    pub endorsed: HashSet<Hash>,
    /// Those who may sign now.
    pub approvers: Vec<Approver>,
}

impl Trust {
    pub fn signed_by(&self, approvers: &[Approver]) -> HashSet<Hash> {
        let listed = self.signatures.iter().filter(|(key, _)| approvers.iter().any(|approver| approver.data == *key));
        listed.flat_map(|(_, covers)| covers).copied().collect()
    }
}

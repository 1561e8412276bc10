use canon_text::fold::{fold_name, one_line};
use canon_text::msg;
use ssh_key::public::KeyData;
use ssh_key::{EcdsaCurve, HashAlg, PublicKey};

use super::error::{Error, Result};
use super::key;
use super::text::Text;

const FEWEST_RSA_BITS: u32 = 2048;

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

    /// `public_key` is the text of a `.pub` file. A key whose signatures canon cannot check is refused.
    pub fn new(name: &str, public_key: &str) -> Result<Self> {
        let approver = Self::read(name, public_key)?;
        let can_sign = match &approver.data {
            KeyData::Ed25519(_) | KeyData::SkEd25519(_) | KeyData::SkEcdsaSha2NistP256(_) => true,
            KeyData::Ecdsa(key) => key.curve() == EcdsaCurve::NistP256,
            KeyData::Rsa(key) => key.key_size() >= FEWEST_RSA_BITS,
            _ => false,
        };
        let refusal = || {
            let problem = msg!("store-unusable-key", kind = approver.data.algorithm().as_str());
            Error::invalid(problem).advising(msg!("store-unusable-key-hint"))
        };
        can_sign.then(|| approver.clone()).ok_or_else(refusal)
    }

    /// Any key, since a policy that lists one must go on holding.
    fn read(name: &str, public_key: &str) -> Result<Self> {
        let unreadable = |_| Error::invalid(msg!("store-bad-key")).advising(msg!("store-bad-key-hint"));
        let mut public =
            PublicKey::from_openssh(public_key.trim_start_matches('\u{feff}').trim()).map_err(unreadable)?;
        public.set_comment("");
        if name.trim().is_empty() {
            return Err(Error::invalid(msg!("store-nameless-approver")));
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
        policy.all(key::APPROVER).map(|line| Self::read(line.splitn(3, ' ').nth(2).unwrap_or_default(), line))
    }
}

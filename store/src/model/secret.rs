//! Finds keys and tokens by the shapes that their issuers give them.

use std::ops::Range;
use std::sync::LazyLock;

use canon_text::{Message, msg};
use regex::bytes::Regex;

/// What it is called in sealed text, what it is called to a person, and a pattern whose one group is the secret.
type Shape = (&'static str, fn() -> Message, &'static str);

const SHAPES: [Shape; 13] = [
    (
        "a private key",
        || msg!("store-secret-private-key"),
        r"(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\sA-Za-z0-9+/=]{40,}(?:-----END [A-Z ]*-----)?)",
    ),
    ("an AWS key", || msg!("store-secret-aws"), r"\b((?:AKIA|ASIA)[A-Z0-9]{16})\b"),
    ("a GitHub token", || msg!("store-secret-github"), r"\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})"),
    ("a GitLab token", || msg!("store-secret-gitlab"), r"\b(glpat-[\w-]{20,})"),
    ("a Slack token", || msg!("store-secret-slack"), r"\b(xox[abeprs]-[0-9]+-[A-Za-z0-9-]{16,})"),
    ("a Slack webhook", || msg!("store-secret-slack-webhook"), r"hooks\.slack\.com/services/(T\w+/B\w+/\w{20,})"),
    ("a Google key", || msg!("store-secret-google"), r"\b(AIza[\w-]{35})"),
    ("a Stripe key", || msg!("store-secret-stripe"), r"\b([sr]k_live_[A-Za-z0-9]{20,})"),
    ("an API key", || msg!("store-secret-api-key"), r"\b(sk-(?:(?:ant|proj|svcacct|or)-[\w-]{30,}|[A-Za-z0-9]{32,}))"),
    ("an access token", || msg!("store-secret-access-token"), r"\b((?:npm|hf)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{40,})"),
    ("a web token", || msg!("store-secret-web-token"), r"\b(eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,})"),
    ("a password in a URL", || msg!("store-secret-url-password"), r"://[\w.%-]+:([\w.%!*+~-]{8,})@"),
    (
        "a password or key",
        || msg!("store-secret-password"),
        r#"(?i:password|passwd|secret|(?:api|access|secret)[ _-]?key|token)["']? ?[:=] ?["']?([\w/+!@#%^&*-]{16,}=*)"#,
    ),
];
/// From this shape on, nothing but the look of the value tells a secret from a word.
const FIRST_UNBRANDED: usize = 11;

static ANY_SHAPE: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(&format!("(?-u){}", SHAPES.map(|(_, _, shape)| shape).join("|"))).ok());

/// Something in a text that looks like a key or a token.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Secret {
    /// What it looks like, as in "an AWS key".
    pub what: &'static str,
    /// Its bytes in the text.
    pub range: Range<usize>,
    shape: usize,
}

impl Secret {
    /// What it looks like, to be said in any language.
    pub fn name(&self) -> Message {
        SHAPES[self.shape].1()
    }
}

/// The keys and tokens in `text`, in order. Placeholders such as `sk-xxxx…` are not among them.
pub fn secrets(text: &str) -> Vec<Secret> {
    let read = |found: regex::bytes::Captures| {
        let (shape, range) = found.iter().skip(1).enumerate().find_map(|(at, group)| Some((at, group?.range())))?;
        let value = text.get(range.clone())?;
        let lower = value.to_ascii_lowercase();
        let is_placeholder = ["example", "xxxxxx", "placeholder", "your"].iter().any(|word| lower.contains(word));
        let is_mixed = [u8::is_ascii_digit, u8::is_ascii_alphabetic].iter().all(|is| value.bytes().any(|b| is(&b)));
        let is_real = shape == 0 || !is_placeholder && (shape < FIRST_UNBRANDED || is_mixed);
        is_real.then_some(Secret { what: SHAPES[shape].0, range, shape })
    };
    ANY_SHAPE.iter().flat_map(|shapes| shapes.captures_iter(text.as_bytes())).filter_map(read).collect()
}

/// `text` without its secrets, for what canon itself copies into a log.
pub(crate) fn masked(text: &str) -> String {
    let mut masked = text.to_string();
    for Secret { what, range, .. } in secrets(text).into_iter().rev() {
        masked.replace_range(range, &format!("({what}, left out)"));
    }
    masked
}

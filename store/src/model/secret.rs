//! Finds keys and tokens by the shapes that their issuers give them.

use std::ops::Range;
use std::sync::LazyLock;

use canon_text::{Message, msg};
use regex::bytes::Regex;

/// What it is called in English, what it is called to a person, and a pattern whose one group is the secret.
type Shape = (&'static str, fn() -> Message, &'static str);

const SHAPES: [Shape; 13] = [
    (
        "a private key",
        || msg!("store-secret-private-key"),
        r"(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:(?:[\s>]|\\[nr])*(?:[A-Za-z0-9+/=]|\\/){20,})+(?:(?:[\s>A-Za-z0-9+/=]|\\[nr/]){0,30}-----END [A-Z ]*-----)?)",
    ),
    ("an AWS key", || msg!("store-secret-aws"), r"\b((?:AKIA|ASIA)[A-Z0-9]{16})(?:\b|_)"),
    ("a GitHub token", || msg!("store-secret-github"), r"\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})"),
    ("a GitLab token", || msg!("store-secret-gitlab"), r"\b(glpat-[\w-]{20,})"),
    ("a Slack token", || msg!("store-secret-slack"), r"\b(xox[abeprs]-[0-9]+-[A-Za-z0-9-]{16,})"),
    (
        "a Slack webhook",
        || msg!("store-secret-slack-webhook"),
        r"hooks\.slack\.com\\?/services\\?/(T\w+\\?/B\w+\\?/\w{20,})",
    ),
    ("a Google key", || msg!("store-secret-google"), r"\b(AIza[\w-]{35})"),
    ("a Stripe key", || msg!("store-secret-stripe"), r"\b([sr]k_live_[A-Za-z0-9]{20,})"),
    ("an API key", || msg!("store-secret-api-key"), r"\b(sk-(?:(?:ant|proj|svcacct|or)-[\w-]{30,}|[A-Za-z0-9]{32,}))"),
    ("an access token", || msg!("store-secret-access-token"), r"\b((?:npm|hf)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{40,})"),
    ("a web token", || msg!("store-secret-web-token"), r"\b(eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,})"),
    ("a password in a URL", || msg!("store-secret-url-password"), r":\\?/\\?/[\w.%-]+:([\w.%!*+~-]{8,})@"),
    (
        "a password or key",
        || msg!("store-secret-password"),
        r#"(?i:password|passwd|secret|(?:api|access|secret)[ _-]?key|token)(?:\\?["'])? ?[:=] ?(?:\\?["'`])?([\w/+!@#%^&*-]{16,}=*)"#,
    ),
];
/// From this shape on, nothing but the look of the value tells a secret from a word.
const FIRST_UNBRANDED: usize = 11;

static ANY_SHAPE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    // A key also starts after Markdown's emphasis, and after a line break that JSON has escaped.
    let shapes = SHAPES.map(|(_, _, shape)| shape.replace(r"\b(", r"(?:\b|_|\\[nrt])("));
    Regex::new(&format!("(?-u){}", shapes.join("|"))).ok()
});

/// What stands where redacted words stood, outside the logs.
#[doc(hidden)]
pub const REDACTED: &str = "(redacted)";
/// The most of a word that a topic takes.
const LONGEST_IN_TOPIC: usize = 24;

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

/// What stands for a secret: one word with no comma, quote or bracket, so that any kind of file reads as before.
fn stand_in(what: &str) -> String {
    format!("⟨{}-left-out⟩", what.split(' ').skip(1).collect::<Vec<_>>().join("-"))
}

/// `text` with a stand-in such as `⟨AWS-key-left-out⟩` for each secret. Its lines keep their numbers.
#[doc(hidden)]
pub fn masked(text: &str) -> String {
    let (mut masked, mut done) = (String::with_capacity(text.len()), 0);
    for Secret { what, range, .. } in secrets(text) {
        masked.extend([&text[done..range.start], &stand_in(what)]);
        masked.extend(text[range.clone()].matches(['\r', '\n']));
        done = range.end;
    }
    masked + &text[done..]
}

/// What the first secret that was left out of `text` looked like.
pub(crate) fn left_out(text: &str) -> Option<Message> {
    let shapes = if text.contains('⟨') { &SHAPES[..] } else { &[] };
    shapes.iter().find(|(what, ..)| text.contains(&stand_in(what))).map(|(_, name, _)| name())
}

/// A key in lower case, and the parts of it that a topic may have been made from.
pub(crate) fn fragments(key: &str) -> Vec<String> {
    let key = key.to_ascii_lowercase();
    let is_telling =
        |part: &&str| part.len() >= 8 && part.contains(char::is_numeric) && part.contains(char::is_alphabetic);
    let parts = key.split(|c: char| !c.is_ascii_alphanumeric()).filter(is_telling);
    parts.flat_map(|part| [part, &part[..part.len().min(LONGEST_IN_TOPIC)]]).chain([&*key]).map(String::from).collect()
}

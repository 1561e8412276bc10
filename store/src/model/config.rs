use canon_text::Language;

pub(crate) const FILE_NAME: &str = "canon.toml";
pub(crate) const FORMAT: u32 = 1;

/// `canon.toml`. It arrives with a clone, so it never names a command to run, a URL to call or a key.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Config {
    /// The version of the stored format.
    pub format: u32,
    /// Tells this store from others. Signatures cover it.
    pub id: String,
    /// The language of titles, table headings and minutes.
    pub language: Language,
    /// The IANA time zone in which "today" is counted, such as `Asia/Seoul`.
    pub timezone: String,
    /// The team's settings for `canon lint`.
    #[serde(default, skip_serializing_if = "LintConfig::is_empty")]
    pub lint: LintConfig,
}

/// The `[lint]` table of `canon.toml`.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct LintConfig {
    /// The names of the rules that are switched off.
    pub off: Vec<String>,
    /// The team's own rules.
    pub rules: Vec<LintRule>,
}

/// A pattern that drafts must not match.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct LintRule {
    /// What findings and silencing comments call it.
    pub name: String,
    /// A regular expression, in the syntax of Rust's `regex` crate.
    pub pattern: String,
    /// What to tell the writer.
    pub message: Option<String>,
    /// `error`, unless it is `warning`.
    pub severity: Option<String>,
    /// What `--fix` puts in place of a match. `${1}` stands for its first group.
    pub replace: Option<String>,
    /// The line of `canon.toml` on which the pattern stands.
    #[serde(skip)]
    pub line: usize,
}

impl LintConfig {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Config {
    /// The settings for a new store.
    pub fn new(language: Language, timezone: &str) -> Self {
        let id = format!("{:032x}", rand::random::<u128>());
        Self { format: FORMAT, id, language, timezone: timezone.into(), lint: LintConfig::default() }
    }
}

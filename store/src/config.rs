use std::path::Path;

use crate::Language;
use crate::error::{Error, ErrorKind, IoContext, Result};

pub(crate) const FILE_NAME: &str = "canon.toml";
const FORMAT: u32 = 1;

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

    pub(crate) fn read(path: &Path) -> Result<Self> {
        #[derive(serde::Deserialize)]
        struct Version {
            format: u32,
        }

        let text = std::fs::read_to_string(path).to("read", path)?;
        let malformed = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            Error::at_line(path.display(), before.matches('\n').count() + 1, error.message())
                .with_hint("correct that line, or restore the file from its last good version")
        };
        let Version { format } = toml::from_str(&text).map_err(malformed)?;
        if format > FORMAT {
            let message = format!("{} is in format {format}, and this canon reads format {FORMAT}", path.display());
            return Err(Error::new(ErrorKind::NewerFormat, message).with_hint("install a newer release of canon"));
        }
        let mut config: Self = toml::from_str(&text).map_err(malformed)?;
        config.lint.rules.iter_mut().zip(pattern_lines(&text)).for_each(|(rule, line)| rule.line = line);
        Ok(config)
    }

    pub(crate) fn render(&self) -> Result<String> {
        toml::to_string(self).map_err(|error| Error::invalid(error.to_string()))
    }
}

/// The line of each lint rule's pattern. The file is only parsed for this once the first line is asked for.
fn pattern_lines(text: &str) -> impl Iterator<Item = usize> {
    let lines = move || {
        let document = toml::de::DeTable::parse(text).ok()?;
        let rules = document.get_ref().get("lint")?.get_ref().get("rules")?.get_ref().as_array()?;
        let starts = rules.iter().map(|rule| rule.get_ref().get("pattern").unwrap_or(rule).span().start);
        Some(starts.map(|start| text[..start].matches('\n').count() + 1).collect::<Vec<_>>())
    };
    std::iter::once_with(lines).flatten().flatten()
}

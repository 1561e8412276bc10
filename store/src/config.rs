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
}

impl Config {
    /// The settings for a new store.
    pub fn new(language: Language, timezone: &str) -> Self {
        Self { format: FORMAT, id: format!("{:032x}", rand::random::<u128>()), language, timezone: timezone.into() }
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
        toml::from_str(&text).map_err(malformed)
    }

    pub(crate) fn render(&self) -> Result<String> {
        toml::to_string(self).map_err(|error| Error::invalid(error.to_string()))
    }
}

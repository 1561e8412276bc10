//! Reads and writes `canon.toml`.

use std::path::Path;

use canon_text::{Message, msg};

use super::files::{Access, IoContext};
use crate::model::config::FORMAT;
use crate::model::{Config, Error, ErrorKind, Result};

impl Config {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        #[derive(serde::Deserialize)]
        struct Version {
            format: u32,
        }

        let text = std::fs::read_to_string(path).to(Access::Read, path)?;
        let malformed = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            Error::at_line(
                path.display(),
                before.matches('\n').count() + 1,
                msg!("store-bad-config", cause = error.message()),
            )
            .advising(msg!("store-bad-config-hint"))
        };
        let Version { format } = toml::from_str(&text).map_err(malformed)?;
        if format > FORMAT {
            let message = msg!("store-newer-format", path = path.display(), format, known = FORMAT);
            return Err(Error::new(ErrorKind::NewerFormat, message).advising(msg!("store-newer-format-hint")));
        }
        let mut config: Self = toml::from_str(&text).map_err(malformed)?;
        config.lint.rules.iter_mut().zip(pattern_lines(&text)).for_each(|(rule, line)| rule.line = line);
        Ok(config)
    }

    pub(crate) fn render(&self) -> Result<String> {
        toml::to_string(self).map_err(|error| Error::invalid(Message::verbatim(error)))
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

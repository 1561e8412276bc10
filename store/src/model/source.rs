use super::key;
use super::text::Text;

/// The words behind a record, and where they stand.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Source {
    /// The file, relative to the store if it is kept there.
    pub path: String,
    /// The first and the last line, counted from 1.
    pub lines: [usize; 2],
    /// A verbatim part of those lines.
    pub quote: String,
    /// Who said it and when, as in `Sales lead, 00:14:05`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub said_by: Option<String>,
}

impl Source {
    /// A quote from a span of lines.
    pub fn new(path: impl Into<String>, lines: [usize; 2], quote: impl Into<String>) -> Self {
        Self { path: path.into(), lines, quote: quote.into(), said_by: None }
    }

    /// The place in the form that the logs use: `sources/weekly.vtt#L88-L91, Sales lead, 00:14:05`.
    pub fn place(&self) -> String {
        let [first, last] = self.lines;
        let path = self.path.replace('%', "%25").replace('#', "%23");
        let lines = if first == last { format!("L{first}") } else { format!("L{first}-L{last}") };
        let said_by = self.said_by.as_ref().map(|who| format!(", {who}")).unwrap_or_default();
        format!("{path}#{lines}{said_by}")
    }

    pub(crate) fn of(text: &Text) -> Option<Self> {
        Self::at(text.get(key::SOURCE)?, text.get(key::QUOTE)?)
    }

    pub(crate) fn of_why(text: &Text) -> Option<Self> {
        Self::at(text.get(key::WHY_SOURCE)?, text.get(key::WHY_QUOTE)?)
    }

    /// A quote at a [`place`](Self::place), if that is one.
    pub fn at(place: &str, quote: &str) -> Option<Self> {
        let (path, rest) = place.split_once("#L")?;
        let (lines, said_by) = rest.split_once(", ").map_or((rest, None), |(lines, who)| (lines, Some(who.into())));
        let (first, last) = lines.split_once("-L").unwrap_or((lines, lines));
        Some(Self {
            path: path.replace("%23", "#").replace("%25", "%"),
            lines: [first.parse().ok()?, last.parse().ok()?],
            quote: quote.into(),
            said_by,
        })
    }
}

//! Turns a file's bytes into text, or says why not.

use chrono::NaiveDate;
use encoding_rs::{Encoding, UTF_8};

use crate::model::Error;
use crate::model::source::Source;
use crate::read::grounds::Grounds;
use crate::read::{docx, transcript};

/// The largest file that [`Document::read`] accepts.
pub const MAX_BYTES: usize = 20_000_000;

/// The text of one meeting's notes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Document {
    /// The path as the user gave it. Quotes cite it, and it may hold the meeting's date.
    pub name: String,
    /// The decoded text, with its line endings as they were.
    pub text: String,
    /// Whether the text was made from a DOCX, so that line numbers refer to it and not to the file.
    pub converted: bool,
    pub(crate) users: transcript::Users,
    pub(crate) today: Option<NaiveDate>,
}

impl Document {
    /// Reads a meeting's file, refusing one that is empty, over [`MAX_BYTES`], not text or DOCX, or a broken export.
    pub fn read(name: impl Into<String>, bytes: &[u8], encoding: Option<&str>) -> Result<Self, Error> {
        let document = Self::read_any(name, bytes, encoding)?;
        transcript::check(&document).map(|()| document)
    }

    /// Like [`Self::read`], for a file that need not be a meeting: any JSON passes.
    pub fn read_any(name: impl Into<String>, bytes: &[u8], encoding: Option<&str>) -> Result<Self, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        if let Some(refusal) = refusal_by_signature(bytes) {
            return Err(refusal);
        }
        let converted = bytes.starts_with(b"PK\x03\x04");
        let text = match if converted { docx::text(bytes) } else { decode(bytes, encoding) } {
            Err(Error::Malformed { .. }) if bytes.contains(&0) && Encoding::for_bom(bytes).is_none() => {
                return Err(Error::Binary);
            }
            Ok(text) if converted && text.len() > MAX_BYTES => return Err(Error::TooLarge),
            decoded => decoded?,
        };
        if text.contains('\0') {
            return Err(Error::Binary);
        }
        if text.trim().is_empty() {
            return Err(Error::Empty);
        }
        Ok(Self { name: name.into(), text, converted, users: transcript::Users::new(), today: None })
    }

    /// Lets notes that are dated without a year take the latest such day up to `today`.
    #[must_use]
    pub fn seen_on(self, today: NaiveDate) -> Self {
        Self { today: Some(today), ..self }
    }

    /// Whether it is a day from a Slack export, which keeps people's names in `users.json`.
    pub fn is_slack(&self) -> bool {
        transcript::is_slack(&self.text)
    }

    /// Takes people's names from the text of a Slack export's `users.json`.
    pub fn with_slack_users(self, json: &str) -> Result<Self, Error> {
        Ok(Self { users: transcript::users(json)?, ..self })
    }

    /// Whether each quote stands in its first to last line, or in what was said there, whatever the white space.
    ///
    /// A vendor's summary beside the speech holds no quote.
    pub fn holds(&self, quotes: &[([usize; 2], &str)]) -> Vec<bool> {
        let grounds = Grounds::new(&Source::new(self));
        quotes.iter().map(|&(lines, quote)| grounds.hold(lines, quote)).collect()
    }
}

/// Decodes text by its byte order mark, else by the label `encoding`, else as UTF-8.
pub fn decode(bytes: &[u8], encoding: Option<&str>) -> Result<String, Error> {
    let (text, used, malformed) = encoding.map_or(Ok(UTF_8), encoding_for)?.decode(bytes);
    if malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        return Err(Error::Malformed { line: breaks + 1, encoding: used.name() });
    }
    Ok(text.into_owned())
}

fn encoding_for(label: &str) -> Result<&'static Encoding, Error> {
    let lower = label.trim().to_ascii_lowercase();
    // Windows users know these names, which the Encoding Standard leaves out.
    let standard = match lower.as_str() {
        "cp949" | "ms949" | "uhc" | "euckr" | "euc_kr" => "euc-kr",
        "cp932" | "shiftjis" => "shift_jis",
        other => other,
    };
    Encoding::for_label_no_replacement(standard.as_bytes()).ok_or_else(|| Error::UnknownEncoding(label.to_owned()))
}

fn refusal_by_signature(bytes: &[u8]) -> Option<Error> {
    match bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => Some(Error::Pdf),
        [b'I', b'D', b'3', 2..=4, ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..]
        | [b'O', b'g', b'g', b'S', 0, ..]
        | [b'f', b'L', b'a', b'C', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', ..]
        | [0x1A, 0x45, 0xDF, 0xA3, ..]
        | [0xFF, 0xFB | 0xF3 | 0xF2 | 0xF1, ..] => Some(Error::Recording),
        [0xD0, 0xCF, 0x11, 0xE0, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => Some(Error::Office),
        _ => None,
    }
}

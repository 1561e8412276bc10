//! Turns a file's bytes into text, or says why not.

use encoding_rs::Encoding;

use super::encoding::decode;
use super::{docx, limits, transcript};
use crate::model::{Document, Error, MAX_BYTES, Users};

impl Document {
    /// Reads a meeting's file, refusing one that is empty, too large, not text or DOCX, or a broken export.
    ///
    /// Keys and tokens are left out of its text, so that no quote, topic, prompt or copy can hold one.
    pub fn read(name: impl Into<String>, bytes: &[u8], encoding: Option<&str>) -> Result<Self, Error> {
        let mut document = Self::read_any(name, bytes, encoding)?;
        document.text = canon_log::masked(&document.text);
        transcript::check(&document).map(|()| document)
    }

    /// Like [`Self::read`], for a file that need not be a meeting: any JSON passes, and keys stay.
    pub fn read_any(name: impl Into<String>, bytes: &[u8], encoding: Option<&str>) -> Result<Self, Error> {
        if let Some(refusal) = refusal_by_signature(bytes) {
            return Err(refusal);
        }
        if bytes.len() > MAX_BYTES {
            return Err(Error::TooLarge);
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
        limits::check_lines(&text)?;
        Ok(Self { name: name.into(), text, converted, users: Users::new(), today: None })
    }

    /// Whether it is a day from a Slack export, which keeps people's names in `users.json`.
    pub fn is_slack(&self) -> bool {
        transcript::is_slack(&self.text)
    }

    /// Takes people's names from the text of a Slack export's `users.json`.
    pub fn with_slack_users(self, json: &str) -> Result<Self, Error> {
        limits::check_brackets(json)?;
        Ok(Self { users: transcript::users(json)?, ..self })
    }
}

fn refusal_by_signature(bytes: &[u8]) -> Option<Error> {
    match bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => Some(Error::Pdf),
        [0x89, b'P', b'N', b'G', ..]
        | [0xFF, 0xD8, 0xFF, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', b'i', b'c', ..] => Some(Error::Picture),
        [b'I', b'D', b'3', 2..=4, ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'A', b'V', b'I', b' ', ..]
        | [0x30, 0x26, 0xB2, 0x75, ..]
        | [b'O', b'g', b'g', b'S', 0, ..]
        | [b'f', b'L', b'a', b'C', ..]
        | [0, _, _, _, b'f', b't', b'y', b'p', ..]
        | [0x1A, 0x45, 0xDF, 0xA3, ..]
        | [0xFF, 0xFB | 0xF3 | 0xF2 | 0xF1, ..] => Some(Error::Recording),
        [0xD0, 0xCF, 0x11, 0xE0, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => Some(Error::Office),
        _ => None,
    }
}

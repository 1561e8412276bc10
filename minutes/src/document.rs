//! Turns a file's bytes into text, or says why not.

use encoding_rs::{Encoding, UTF_8};

use crate::Error;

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
}

impl Document {
    /// Decodes a file, refusing one that is empty, over [`MAX_BYTES`] or not text.
    pub fn read(name: impl Into<String>, bytes: &[u8], encoding: Option<&str>) -> Result<Self, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        if let Some(refusal) = refusal_by_signature(bytes) {
            return Err(refusal);
        }
        let text = match decode(bytes, encoding) {
            Err(Error::Malformed { .. }) if bytes.contains(&0) && Encoding::for_bom(bytes).is_none() => {
                return Err(Error::Binary);
            }
            decoded => decoded?,
        };
        if text.contains('\0') {
            return Err(Error::Binary);
        }
        if text.trim().is_empty() {
            return Err(Error::Empty);
        }
        Ok(Self { name: name.into(), text })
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
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            Some(Error::Office)
        }
        _ => None,
    }
}

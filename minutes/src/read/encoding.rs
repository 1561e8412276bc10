//! Text in the encodings that offices still use.

use encoding_rs::{Encoding, UTF_8};

use crate::model::Error;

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

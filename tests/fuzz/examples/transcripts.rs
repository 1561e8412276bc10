//! Any bytes as a meeting's export, under each name that a reader goes by.
#![no_main]

use canon_minutes::{Document, transcript};

const NAMES: [&str; 8] = ["a.txt", "a.vtt", "a.srt", "a.json", "a.tsv", "a.csv", "a.md", "a.docx"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(document) = Document::read(NAMES[bytes.len() % NAMES.len()], bytes, None) {
        let _ = transcript(&document);
    }
});

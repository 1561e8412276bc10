use canon_minutes::{Document, Error, MAX_BYTES, decode};

#[test]
fn encodings() {
    assert_eq!(decode(b"\xFF\xFEo\0k\0", None).unwrap(), "ok");
    assert_eq!(decode(b"\xB0\xE1\xC1\xA4", Some("CP949")).unwrap(), "결정");
    assert_eq!(decode(b"\x8C\x88\x92\xE8", Some("cp932")).unwrap(), "決定");
    assert_eq!(decode(b"ok", Some("klingon")), Err(Error::UnknownEncoding("klingon".into())));
}

#[test]
fn malformed_text_names_the_line_and_the_option() {
    let message = decode(b"one\r\ntwo\r\n\xB0\xE1", None).unwrap_err().to_string();
    assert!(message.contains("line 3") && message.contains("--encoding"), "{message}");
}

#[test]
fn what_is_not_notes_is_refused() {
    let refusal = |bytes: &[u8]| Document::read("file", bytes, None).unwrap_err();
    assert_eq!(refusal(b"\xEF\xBB\xBF \n"), Error::Empty);
    assert_eq!(refusal(b"%PDF-1.7"), Error::Pdf);
    assert_eq!(refusal(b"RIFF\0\0\0\0WAVE"), Error::Recording);
    assert_eq!(refusal(b"PK\x03\x04"), Error::Office);
    assert_eq!(refusal(b"\x89PNG\0"), Error::Picture);
    assert_eq!(refusal(&vec![b'a'; MAX_BYTES + 1]), Error::TooLarge);
}

#[test]
fn a_small_file_of_too_many_pieces_is_refused() {
    let refusal = |text: String| Document::read("file", text.as_bytes(), None).unwrap_err();
    assert_eq!(refusal(format!("Decision: Open{}", "\n".repeat(1_000_001))), Error::TooManyLines);
    assert_eq!(refusal("*a".repeat(500_001)), Error::TooManyWords);
    assert_eq!(refusal(format!("[{}{{}}]", "{},".repeat(500_000))), Error::TooManyWords);
}

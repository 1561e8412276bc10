use crate::MAX_BYTES;

/// Why a file cannot be read as notes. Messages leave out the file's name, and end with the next step.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file holds nothing but white space.
    #[error("the file is empty; check that it has been saved, and has finished syncing")]
    Empty,
    /// The file is over [`MAX_BYTES`].
    #[error("the file is over the limit of {} MB; split it into one file for each meeting", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// The file is a PDF.
    #[error("the file is a PDF; export or copy its text to a .txt or .md file")]
    Pdf,
    /// The file is a recording.
    #[error("the file is audio or video; transcribe it first, and pass the text")]
    Recording,
    /// The file is a word processor's document, or an archive.
    #[error("the file is an office document or an archive; save the notes as plain text or Markdown")]
    Office,
    /// The file is some other kind of binary data.
    #[error("the file is not text; save it as UTF-8 text, or pass `--encoding utf-16le` if it is UTF-16")]
    Binary,
    /// The label names no known encoding.
    #[error("unknown encoding `{0}`; pass `--encoding` a label such as utf-8, cp949, shift_jis or windows-1252")]
    UnknownEncoding(String),
    /// The bytes are not valid in the encoding that was used.
    #[error(
        "line {line} is not valid {encoding}; name the file's encoding with `--encoding`, \
         such as cp949 (Korean), shift_jis (Japanese) or windows-1252"
    )]
    Malformed {
        /// The first bad line, counted from 1.
        line: usize,
        /// The encoding that was used.
        encoding: &'static str,
    },
}

use super::document::MAX_BYTES;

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
    /// The file is an office document other than DOCX, or an archive.
    #[error(
        "the file is an archive, or an office document that is not a whole DOCX; save it as DOCX, text or Markdown"
    )]
    Office,
    /// The file is a DOCX whose text cannot be unpacked or parsed.
    #[error("the Word document is damaged; download it again, or open it and save it as DOCX or text")]
    Docx,
    /// The file is JSON, but no export that is known.
    #[error(
        "line {line}: this JSON is not an export of Whisper, Fireflies or a day in Slack; \
         export the meeting as VTT, SRT, DOCX or text"
    )]
    UnknownJson {
        /// Where the JSON starts, counted from 1.
        line: usize,
    },
    /// The file starts as an export does, but does not go on as one.
    #[error("line {line} cannot be read as {format}: {problem}; correct the line, or export the file again")]
    Broken {
        /// The first bad line, counted from 1.
        line: usize,
        /// What the file was read as.
        format: &'static str,
        /// What is wrong there.
        problem: String,
    },
    /// The file is an export in which nobody says anything.
    #[error("the transcript holds no speech; export it again once the tool has finished transcribing")]
    NoSpeech,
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

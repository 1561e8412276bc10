//! Why a file cannot be read.

use canon_text::{Message, msg};

use super::document::{MAX_BYTES, MAX_LINES, MAX_WORDS};

/// Why a file cannot be read as notes. Messages leave out the file's name, and end with the next step.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.problem())]
#[non_exhaustive]
pub enum Error {
    /// The file holds nothing but white space.
    Empty,
    /// The file is over [`MAX_BYTES`].
    TooLarge,
    /// The file is a PDF.
    Pdf,
    /// The file is a recording.
    Recording,
    /// The file is an office document other than DOCX, or an archive.
    Office,
    /// The file is a DOCX whose text cannot be unpacked or parsed.
    Docx,
    /// The file is JSON, but no export that is known.
    UnknownJson {
        /// Where the JSON starts, counted from 1.
        line: usize,
    },
    /// The file starts as an export does, but does not go on as one.
    Broken {
        /// The first bad line, counted from 1.
        line: usize,
        /// What the file was read as.
        format: &'static str,
        /// What is wrong there.
        problem: String,
    },
    /// The file is an export in which nobody says anything.
    NoSpeech,
    /// The file is some other kind of binary data.
    Binary,
    /// The label names no known encoding.
    UnknownEncoding(String),
    /// The bytes are not valid in the encoding that was used.
    Malformed {
        /// The first bad line, counted from 1.
        line: usize,
        /// The encoding that was used.
        encoding: &'static str,
    },
    /// The file is a picture.
    Picture,
    /// The file has more than a million lines.
    TooManyLines,
    /// The meeting has more than a million words and signs.
    TooManyWords,
}

impl Error {
    /// What is wrong and the next step, to be said in any language.
    pub fn problem(&self) -> Message {
        match self {
            Self::Empty => msg!("read-empty"),
            Self::TooLarge => msg!("read-too-large", megabytes = MAX_BYTES / 1_000_000),
            Self::Pdf => msg!("read-pdf"),
            Self::Picture => msg!("read-picture"),
            Self::TooManyLines => msg!("read-too-many-lines", most = MAX_LINES),
            Self::TooManyWords => msg!("read-too-many-words", most = MAX_WORDS),
            Self::Recording => msg!("read-recording"),
            Self::Office => msg!("read-office"),
            Self::Docx => msg!("read-docx-damaged"),
            Self::UnknownJson { line } => msg!("read-unknown-json", line = *line),
            &Self::Broken { line, format, ref problem } => match Export::ALL.iter().find(|known| known.key() == format)
            {
                Some(export) => msg!("read-broken", line, format = export.name(), problem = export.problem()),
                // A parser words its problems in English, so the other languages give only the line.
                None => msg!("read-broken-syntax", line, format, problem),
            },
            Self::NoSpeech => msg!("read-no-speech"),
            Self::Binary => msg!("read-binary"),
            Self::UnknownEncoding(label) => msg!("read-unknown-encoding", label = label),
            &Self::Malformed { line, encoding } => msg!("read-malformed", line, encoding),
        }
    }
}

/// The exports whose lines canon checks itself. Each can be broken in one way.
#[derive(Clone, Copy)]
pub(crate) enum Export {
    Captions,
    WhisperTable,
    KakaoCsv,
}

impl Export {
    const ALL: [Self; 3] = [Self::Captions, Self::WhisperTable, Self::KakaoCsv];

    pub fn broken_at(self, line: usize) -> Error {
        Error::Broken { line, format: self.key(), problem: self.problem().to_string() }
    }

    /// The `format` of [`Error::Broken`].
    fn key(self) -> &'static str {
        match self {
            Self::Captions => "captions",
            Self::WhisperTable => "Whisper's table",
            Self::KakaoCsv => "KakaoTalk's CSV",
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Captions => msg!("read-captions"),
            Self::WhisperTable => msg!("read-whisper-table"),
            Self::KakaoCsv => msg!("read-kakao-csv"),
        }
    }

    fn problem(self) -> Message {
        match self {
            Self::Captions => msg!("read-captions-problem"),
            Self::WhisperTable => msg!("read-whisper-table-problem"),
            Self::KakaoCsv => msg!("read-kakao-csv-problem"),
        }
    }
}

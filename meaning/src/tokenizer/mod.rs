//! Cuts text into the pieces that a model knows, as its `tokenizer.json` says.

mod file;
mod unigram;
mod wordpiece;

use std::path::Path;

use file::{File, Normalizer, PreTokenizer, Vocabulary};
use unigram::Unigram;
use wordpiece::WordPiece;

use crate::config::{Input, read_json};
use crate::error::{Error, Result};

pub struct Tokenizer {
    cutter: Cutter,
    /// The marks before and after every text.
    frame: (u32, u32),
    input: Input,
}

enum Cutter {
    Unigram(Unigram),
    WordPiece(WordPiece),
}

impl Tokenizer {
    pub fn load(path: &Path, input: Input) -> Result<Self> {
        let File { normalizer, pre_tokenizer, post_processor, model } = read_json(path)?;
        let frame = post_processor.frame().ok_or_else(|| Error::unsupported(path, "post_processor", "…"))?;
        let cutter = match (normalizer, pre_tokenizer, model.vocab) {
            (Some(Normalizer::Precompiled(normalizer)), Some(words), Vocabulary::Scored(pieces))
                if words.marks_spaces() =>
            {
                model.unk_id.map(|unknown| Cutter::Unigram(Unigram::new(normalizer, pieces, unknown)))
            }
            (Some(Normalizer::Bert(cleaning)), Some(PreTokenizer::Bert), Vocabulary::Numbered(pieces)) => {
                WordPiece::new(cleaning, pieces, model.word_piece).map(Cutter::WordPiece)
            }
            _ => None,
        };
        let unsupported = || Error::unsupported(path, "tokenizer", model.r#type.as_deref().unwrap_or("…"));
        Ok(Self { cutter: cutter.ok_or_else(unsupported)?, frame, input })
    }

    pub fn ids(&self, text: &str) -> Vec<u32> {
        let lowered = self.input.do_lower_case.then(|| text.to_lowercase());
        let (text, room) = (lowered.as_deref().unwrap_or(text).trim(), self.input.max_seq_length - 2);
        let pieces = match &self.cutter {
            Cutter::Unigram(cutter) => cutter.cut(text, room),
            Cutter::WordPiece(cutter) => cutter.cut(text, room),
        };
        [&[self.frame.0], &pieces[..], &[self.frame.1]].concat()
    }
}

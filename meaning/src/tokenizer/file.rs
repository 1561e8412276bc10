//! The parts of `tokenizer.json` that are understood.

use std::fmt;

use foldhash::HashMap;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use spm_precompiled::Precompiled;

/// Stands for the space before a word.
pub const SPACE_MARK: char = '▁';

#[derive(Deserialize)]
pub struct File {
    pub normalizer: Option<Normalizer>,
    pub pre_tokenizer: Option<PreTokenizer>,
    pub post_processor: PostProcessor,
    pub model: Model,
}

#[derive(Deserialize)]
#[serde(tag = "type")]
pub enum Normalizer {
    Precompiled(Precompiled),
    #[serde(rename = "BertNormalizer")]
    Bert(Cleaning),
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Cleaning {
    pub clean_text: bool,
    pub handle_chinese_chars: bool,
    pub strip_accents: Option<bool>,
    pub lowercase: bool,
}

#[derive(Deserialize)]
#[serde(tag = "type")]
pub enum PreTokenizer {
    #[serde(rename = "BertPreTokenizer")]
    Bert,
    WhitespaceSplit,
    Metaspace {
        replacement: char,
        add_prefix_space: Option<bool>,
        prepend_scheme: Option<String>,
    },
    Sequence {
        pretokenizers: Vec<PreTokenizer>,
    },
    #[serde(other)]
    Other,
}

impl PreTokenizer {
    /// Whether words are split at white space, and each starts with [`SPACE_MARK`].
    pub fn marks_spaces(&self) -> bool {
        let Self::Sequence { pretokenizers } = self else { return false };
        matches!(
            &pretokenizers[..],
            [Self::WhitespaceSplit, Self::Metaspace { replacement: SPACE_MARK, add_prefix_space, prepend_scheme }]
                if *add_prefix_space != Some(false) && prepend_scheme.as_deref().is_none_or(|scheme| scheme == "always")
        )
    }
}

#[derive(Deserialize)]
pub struct PostProcessor(Value);

impl PostProcessor {
    /// The ids that go before and after a text.
    pub fn frame(&self) -> Option<(u32, u32)> {
        let [before, _text, after] = &self.0["single"].as_array()?[..] else { return None };
        let id = |mark: &Value| {
            u32::deserialize(&self.0["special_tokens"][mark["SpecialToken"]["id"].as_str()?]["ids"][0]).ok()
        };
        id(before).zip(id(after))
    }
}

#[derive(Deserialize)]
pub struct Model {
    pub r#type: Option<String>,
    pub vocab: Vocabulary,
    pub unk_id: Option<u32>,
    #[serde(flatten)]
    pub word_piece: Option<WordPieceRules>,
}

#[derive(Deserialize)]
pub struct WordPieceRules {
    pub unk_token: String,
    pub continuing_subword_prefix: String,
    pub max_input_chars_per_word: usize,
}

pub enum Vocabulary {
    /// Each piece with the logarithm of its probability, in the order of their ids.
    Scored(Vec<(Box<str>, f64)>),
    Numbered(HashMap<Box<str>, u32>),
}

// A derived, untagged reading would first copy all 250,000 pieces into a tree.
impl<'de> Deserialize<'de> for Vocabulary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherVocabulary)
    }
}

struct EitherVocabulary;

impl<'de> Visitor<'de> for EitherVocabulary {
    type Value = Vocabulary;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or a map of pieces")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vocabulary, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(list)).map(Vocabulary::Scored)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Vocabulary, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(map)).map(Vocabulary::Numbered)
    }
}

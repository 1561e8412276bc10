//! The small files that say what kind of model a folder holds.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{Error, Result};

const SHAPE: &str = "config.json";
const MODULES: &str = "modules.json";
const POOLING: &str = "1_Pooling/config.json";
const INPUT: &str = "sentence_bert_config.json";
pub const TOKENIZER: &str = "tokenizer.json";
pub const WEIGHTS: &str = "model.safetensors";

/// Every file that is read, by its path in the model's folder. The weights come last.
pub const FILES: [&str; 6] = [SHAPE, MODULES, POOLING, INPUT, TOKENIZER, WEIGHTS];

pub struct Config {
    pub shape: Shape,
    pub pooling: Pooling,
    pub input: Input,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Shape {
    pub hidden_size: usize,
    pub intermediate_size: usize,
    pub num_attention_heads: usize,
    pub num_hidden_layers: usize,
    pub max_position_embeddings: usize,
    pub type_vocab_size: usize,
    pub vocab_size: usize,
    pub layer_norm_eps: f32,
}

/// How the vectors of a text's tokens become one.
#[derive(Clone, Copy)]
pub enum Pooling {
    Mean,
    First,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Input {
    pub max_seq_length: usize,
    #[serde(default)]
    pub do_lower_case: bool,
}

/// Needs neither the weights nor the tokenizer, so that another kind of model is refused before they are downloaded.
pub fn check_architecture(folder: &Path) -> Result<()> {
    Config::read(folder).map(drop)
}

impl Config {
    pub fn read(folder: &Path) -> Result<Self> {
        let shape = shape(&folder.join(SHAPE))?;
        check_modules(&folder.join(MODULES))?;
        let mut input: Input = read_json(&folder.join(INPUT))?;
        input.max_seq_length = input.max_seq_length.min(shape.max_position_embeddings);
        if input.max_seq_length <= 2 {
            return Err(Error::damaged(&folder.join(INPUT), "max_seq_length"));
        }
        Ok(Self { shape, pooling: pooling(&folder.join(POOLING))?, input })
    }
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = std::fs::read_to_string(path).map_err(|cause| Error::unreadable(path, cause))?;
    serde_json::from_str(&text).map_err(|error| Error::damaged(path, error))
}

fn shape(path: &Path) -> Result<Shape> {
    let file: Value = read_json(path)?;
    for (key, known) in [("model_type", "bert"), ("hidden_act", "gelu"), ("position_embedding_type", "absolute")] {
        if let Some(other) = file[key].as_str().filter(|value| *value != known) {
            return Err(Error::unsupported(path, key, other));
        }
    }
    let shape = Shape::deserialize(file).map_err(|error| Error::damaged(path, error))?;
    let sizes = [shape.hidden_size, shape.intermediate_size, shape.num_attention_heads, shape.type_vocab_size];
    if sizes.contains(&0) || shape.hidden_size % shape.num_attention_heads != 0 {
        return Err(Error::damaged(path, "hidden_size, intermediate_size, num_attention_heads, type_vocab_size"));
    }
    Ok(shape)
}

fn check_modules(path: &Path) -> Result<()> {
    #[derive(Deserialize)]
    struct Module {
        r#type: String,
    }
    let is_known = |name: &str| matches!(name.rsplit('.').next(), Some("Transformer" | "Pooling" | "Normalize"));
    match read_json::<Vec<Module>>(path)?.iter().find(|module| !is_known(&module.r#type)) {
        Some(other) => Err(Error::unsupported(path, "type", &other.r#type)),
        None => Ok(()),
    }
}

fn pooling(path: &Path) -> Result<Pooling> {
    let file: BTreeMap<String, Value> = read_json(path)?;
    // Newer files name the mode, and older ones have a flag for each.
    let named = file.get("pooling_mode").and_then(Value::as_str);
    let flagged = file.iter().filter(|(_, on)| **on == true).filter_map(|(key, _)| key.strip_prefix("pooling_mode_"));
    match named.into_iter().chain(flagged).collect::<Vec<_>>()[..] {
        ["mean" | "mean_tokens"] => Ok(Pooling::Mean),
        ["cls" | "cls_token"] => Ok(Pooling::First),
        ref others => Err(Error::unsupported(path, "pooling_mode", others.join(", "))),
    }
}

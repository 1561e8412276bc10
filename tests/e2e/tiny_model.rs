//! A made-up embedding model, so that meaning can be tested without a download.
//!
//! The words of one group mean the same, and have nothing to do with another group's. Any other word means only its
//! first two Latin letters, faintly, and without such letters nothing at all.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use crate::home::Home;

const WIDTH: usize = 128;
const POSITIONS: usize = 64;
/// A word's row is normalised, but only once its size is well above the root of this.
const EPSILON: f32 = 1.0;

impl Home {
    /// Turns meaning on. Each group is lower-case words with spaces between them, such as `"refund repay 환불"`.
    pub fn with_meaning(self, groups: &[&str]) -> Self {
        let folder = self.work.with_file_name("tiny-model");
        write(&folder, groups);
        self.ok(&["meaning", "on", "--model", folder.to_str().unwrap()]);
        self
    }
}

pub fn write(folder: &Path, groups: &[&str]) {
    let (pieces, rows) = vocabulary(groups);
    let config = json!({
        "model_type": "bert", "hidden_size": WIDTH, "intermediate_size": WIDTH, "num_attention_heads": 2,
        "num_hidden_layers": 1, "max_position_embeddings": POSITIONS, "type_vocab_size": 1,
        "vocab_size": rows.len(), "layer_norm_eps": EPSILON,
    });
    let modules =
        ["Transformer", "Pooling"].map(|name| json!({"type": format!("sentence_transformers.models.{name}")}));
    fs::create_dir_all(folder.join("1_Pooling")).unwrap();
    for (name, value) in [
        ("config.json", config),
        ("modules.json", json!(modules)),
        ("1_Pooling/config.json", json!({"pooling_mode_mean_tokens": true})),
        ("sentence_bert_config.json", json!({"max_seq_length": POSITIONS})),
        ("tokenizer.json", tokenizer(pieces)),
    ] {
        fs::write(folder.join(name), value.to_string()).unwrap();
    }
    fs::write(folder.join("model.safetensors"), safetensors(tensors(rows))).unwrap();
}

/// Each piece with the number of its row, and the rows. The first row, of zeros, is for all that means nothing.
fn vocabulary(groups: &[&str]) -> (Map<String, Value>, Vec<Vec<f32>>) {
    let (mut pieces, mut rows, mut random) = (Map::new(), Vec::new(), fastrand::Rng::with_seed(1));
    let mut add = |words: Vec<String>, size: f32| {
        pieces.extend(words.into_iter().map(|word| (word, rows.len().into())));
        rows.push((0..WIDTH).map(|_| if random.bool() { size } else { -size }).collect());
    };
    let letters = ('a'..='z').chain('0'..='9').chain('ぁ'..='ヿ').chain('가'..='힣');
    add(letters.map(|letter| format!("##{letter}")).chain(["[UNK]".into()]).collect(), 0.0);
    add(vec!["[MARK]".into()], 0.01);
    for first in 'a'..='z' {
        ('a'..='z').for_each(|second| add(vec![format!("{first}{second}")], 0.2));
    }
    groups.iter().for_each(|group| add(group.split(' ').map(String::from).collect(), 5.0));
    (pieces, rows)
}

fn tokenizer(pieces: Map<String, Value>) -> Value {
    let mark = json!({"SpecialToken": {"id": "[MARK]"}});
    json!({
        "normalizer": {
            "type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": false, "strip_accents": false,
            "lowercase": true,
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {
            "single": [mark, {"Sequence": {"id": "A"}}, mark],
            "special_tokens": {"[MARK]": {"ids": [pieces["[MARK]"]]}},
        },
        "model": {
            "type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100, "vocab": pieces,
        },
    })
}

/// A name, a shape and the numbers.
type Tensor = (String, Vec<usize>, Vec<f32>);

/// The one layer adds nothing to the words' rows.
fn tensors(words: Vec<Vec<f32>>) -> Vec<Tensor> {
    let filled = |name: String, shape: &[usize], value| (name, shape.to_vec(), vec![value; shape.iter().product()]);
    let mut tensors = vec![
        ("embeddings.word_embeddings.weight".into(), vec![words.len(), WIDTH], words.concat()),
        filled("embeddings.position_embeddings.weight".into(), &[POSITIONS, WIDTH], 0.0),
        filled("embeddings.token_type_embeddings.weight".into(), &[1, WIDTH], 0.0),
    ];
    for norm in ["embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"] {
        tensors.push(filled(format!("{norm}.LayerNorm.weight"), &[WIDTH], 1.0));
        tensors.push(filled(format!("{norm}.LayerNorm.bias"), &[WIDTH], 0.0));
    }
    let attention = ["self.query", "self.key", "self.value", "output.dense"].map(|part| format!("attention.{part}"));
    for linear in attention.into_iter().chain(["intermediate.dense".into(), "output.dense".into()]) {
        tensors.push(filled(format!("encoder.layer.0.{linear}.weight"), &[WIDTH, WIDTH], 0.0));
        tensors.push(filled(format!("encoder.layer.0.{linear}.bias"), &[WIDTH], 0.0));
    }
    tensors
}

fn safetensors(tensors: Vec<Tensor>) -> Vec<u8> {
    let (mut header, mut data) = (Map::new(), Vec::new());
    for (name, shape, numbers) in tensors {
        let start = data.len();
        numbers.iter().for_each(|number| data.extend_from_slice(&number.to_le_bytes()));
        header.insert(name, json!({"dtype": "F32", "shape": shape, "data_offsets": [start, data.len()]}));
    }
    let header = Value::from(header).to_string();
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &data].concat()
}

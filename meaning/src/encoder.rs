//! BERT's encoder. The texts of a batch lie end to end, a row for each token, so that nothing is padded.

use rayon::prelude::*;
use rten_gemm::{BiasVector, GemmError, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::Matrix;
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};

use crate::config::Shape;
use crate::error::Result;
use crate::weights::{Table, Weights};

type Gemm = GemmExecutor<f32, f32, f32>;

pub struct Encoder {
    weights: Weights,
    shape: Shape,
    words: Table,
    positions: Vec<f32>,
    segments: Vec<f32>,
    norm: Norm,
    layers: Vec<Layer>,
}

impl Encoder {
    pub fn load(weights: Weights, shape: Shape) -> Result<Self> {
        let width = shape.hidden_size;
        Ok(Self {
            words: weights.table("embeddings.word_embeddings.weight", shape.vocab_size, width)?,
            positions: weights
                .tensor("embeddings.position_embeddings.weight", &[shape.max_position_embeddings, width])?,
            segments: weights.tensor("embeddings.token_type_embeddings.weight", &[shape.type_vocab_size, width])?,
            norm: Norm::load(&weights, "embeddings.LayerNorm", shape)?,
            layers: (0..shape.num_hidden_layers)
                .into_par_iter()
                .map(|number| Layer::load(&weights, number, shape))
                .collect::<Result<_>>()?,
            weights,
            shape,
        })
    }

    pub fn width(&self) -> usize {
        self.shape.hidden_size
    }

    /// A row for each token of each text.
    pub fn encode(&self, texts: &[Vec<u32>]) -> Result<Vec<f32>> {
        let lengths: Vec<usize> = texts.iter().map(Vec::len).collect();
        let tokens = lengths.iter().sum::<usize>();
        let mut rows = Vec::with_capacity(tokens * self.width());
        for (id, position) in texts.iter().flat_map(|ids| ids.iter().zip(self.positions.chunks(self.width()))) {
            let word = self.weights.row(&self.words, *id as usize)?;
            rows.extend(word.iter().zip(&self.segments).zip(position).map(|((word, segment), at)| word + segment + at));
        }
        self.norm.apply(&mut rows);
        let (gemm, mut scratch) = (Gemm::new(), Scratch::new(tokens, self.shape));
        for layer in &self.layers {
            layer.apply(&gemm, &mut rows, &lengths, &mut scratch).map_err(|error| self.weights.damaged(error))?;
        }
        if rows.iter().all(|number| number.is_finite()) { Ok(rows) } else { Err(self.weights.damaged("NaN")) }
    }
}

/// Room for the steps within a layer, which every layer uses again.
struct Scratch {
    projected: [Vec<f32>; 3],
    attended: Vec<f32>,
    widened: Vec<f32>,
}

impl Scratch {
    fn new(tokens: usize, shape: Shape) -> Self {
        let rows = |width: usize| vec![0.0; tokens * width];
        Self {
            projected: [shape.hidden_size; 3].map(rows),
            attended: rows(shape.hidden_size),
            widened: rows(shape.intermediate_size),
        }
    }
}

struct Layer {
    shape: Shape,
    /// To queries, keys and values.
    projections: [Linear; 3],
    merge: Linear,
    merged_norm: Norm,
    widen: Linear,
    narrow: Linear,
    narrowed_norm: Norm,
}

impl Layer {
    fn load(weights: &Weights, number: usize, shape: Shape) -> Result<Self> {
        let (width, wide) = (shape.hidden_size, shape.intermediate_size);
        let linear = |name, from, to| Linear::load(weights, &format!("encoder.layer.{number}.{name}"), from, to);
        let square = |name| linear(name, width, width);
        let norm = |name| Norm::load(weights, &format!("encoder.layer.{number}.{name}"), shape);
        Ok(Self {
            shape,
            projections: [
                square("attention.self.query")?,
                square("attention.self.key")?,
                square("attention.self.value")?,
            ],
            merge: square("attention.output.dense")?,
            merged_norm: norm("attention.output.LayerNorm")?,
            widen: linear("intermediate.dense", width, wide)?,
            narrow: linear("output.dense", wide, width)?,
            narrowed_norm: norm("output.LayerNorm")?,
        })
    }

    fn apply(&self, gemm: &Gemm, rows: &mut [f32], lengths: &[usize], scratch: &mut Scratch) -> Result<(), GemmError> {
        for (projection, projected) in self.projections.iter().zip(&mut scratch.projected) {
            projection.apply(gemm, rows, projected, Output::Replace)?;
        }
        self.attend(gemm, lengths, scratch)?;
        self.merge.apply(gemm, &scratch.attended, rows, Output::Add)?;
        self.merged_norm.apply(rows);
        self.widen.apply(gemm, rows, &mut scratch.widened, Output::Replace)?;
        Gelu {}.map_mut(&mut scratch.widened);
        self.narrow.apply(gemm, &scratch.widened, rows, Output::Add)?;
        self.narrowed_norm.apply(rows);
        Ok(())
    }

    /// Each head lets each token look at the others of its own text.
    fn attend(&self, gemm: &Gemm, lengths: &[usize], scratch: &mut Scratch) -> Result<(), GemmError> {
        let (width, head_width) = (self.shape.hidden_size, self.shape.hidden_size / self.shape.num_attention_heads);
        let projected = scratch.projected.each_ref().map(|rows| matrix(rows, width));
        let scaled = GemmOptions { alpha: (head_width as f32).sqrt().recip(), ..Default::default() };
        let mut first = 0;
        for &length in lengths {
            let (mut scores, mut mixed) = (vec![0.0; length * length], vec![0.0; length * head_width]);
            for column in (0..width).step_by(head_width) {
                let part = (first..first + length, column..column + head_width);
                let [queries, keys, values] = projected.map(|whole| whole.slice(part.clone()));
                let keys = GemmInputB::Unpacked(keys.transposed());
                gemm.gemm(&mut scores, GemmInputA::Unpacked(queries), keys, scaled.clone())?;
                for row in scores.chunks_mut(length) {
                    Softmax::new_mut(row).dispatch();
                }
                let shares = GemmInputA::Unpacked(matrix(&scores, length));
                gemm.gemm(&mut mixed, shares, GemmInputB::Unpacked(values), GemmOptions::default())?;
                for (row, head) in scratch.attended[first * width..].chunks_mut(width).zip(mixed.chunks(head_width)) {
                    row[part.1.clone()].copy_from_slice(head);
                }
            }
            first += length;
        }
        Ok(())
    }
}

fn matrix(numbers: &[f32], width: usize) -> Matrix<'_, f32> {
    Matrix::from_data([numbers.len() / width, width], numbers)
}

enum Output {
    Replace,
    Add,
}

struct Linear {
    from: usize,
    weight: PackedBMatrix<f32>,
    bias: Vec<f32>,
}

impl Linear {
    fn load(weights: &Weights, name: &str, from: usize, to: usize) -> Result<Self> {
        let weight = weights.tensor(&format!("{name}.weight"), &[to, from])?;
        let weight = Gemm::new().prepack_b(matrix(&weight, from).transposed());
        Ok(Self { from, weight, bias: weights.tensor(&format!("{name}.bias"), &[to])? })
    }

    fn apply(&self, gemm: &Gemm, input: &[f32], output: &mut [f32], how: Output) -> Result<(), GemmError> {
        let beta = if matches!(how, Output::Add) { 1.0 } else { 0.0 };
        let options = GemmOptions { beta, bias: Some(BiasVector::Row(&self.bias)), ..Default::default() };
        gemm.gemm(output, GemmInputA::Unpacked(matrix(input, self.from)), GemmInputB::Packed(&self.weight), options)
    }
}

struct Norm {
    weight: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    fn load(weights: &Weights, name: &str, shape: Shape) -> Result<Self> {
        let part = |part| weights.tensor(&format!("{name}.{part}"), &[shape.hidden_size]);
        Ok(Self { weight: part("weight")?, bias: part("bias")?, epsilon: shape.layer_norm_eps })
    }

    fn apply(&self, rows: &mut [f32]) {
        let width = self.weight.len();
        for row in rows.chunks_mut(width) {
            let mean = Sum::new(row).dispatch() / width as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / width as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.weight),
                element_bias: Some(&self.bias),
                ..Default::default()
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}

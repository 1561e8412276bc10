//! From texts to vectors.

use std::path::Path;

use rayon::prelude::*;

use crate::config::{Config, Pooling, TOKENIZER, WEIGHTS};
use crate::encoder::Encoder;
use crate::error::Result;
use crate::tokenizer::Tokenizer;
use crate::weights::Weights;

/// Enough rows to keep the matrix kernels busy, and few enough to stay in a core's cache.
const BATCH_TOKENS: usize = 256;

pub struct Model {
    tokenizer: Tokenizer,
    encoder: Encoder,
    pooling: Pooling,
}

impl Model {
    pub fn load(folder: &Path) -> Result<Self> {
        let Config { shape, pooling, input } = Config::read(folder)?;
        let weights = Weights::open(&folder.join(WEIGHTS))?;
        let (tokenizer, encoder) =
            rayon::join(|| Tokenizer::load(&folder.join(TOKENIZER), input), || Encoder::load(weights, shape));
        Ok(Self { tokenizer: tokenizer?, encoder: encoder?, pooling })
    }

    /// A vector of length one for each text, of which the model reads only as much as it was trained on.
    pub fn embed(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>> {
        let texts: Vec<_> = texts.par_iter().map(|text| self.tokenizer.ids(text)).collect();
        let vectors = batches(&texts).into_par_iter().with_max_len(1).map(|batch| self.embed_batch(batch));
        Ok(vectors.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    fn embed_batch(&self, texts: &[Vec<u32>]) -> Result<Vec<Vec<f32>>> {
        let rows = self.encoder.encode(texts)?;
        let mut rows = rows.chunks(self.encoder.width());
        Ok(texts.iter().map(|ids| self.pool(&rows.by_ref().take(ids.len()).collect::<Vec<_>>())).collect())
    }

    fn pool(&self, rows: &[&[f32]]) -> Vec<f32> {
        let counted = match self.pooling {
            Pooling::Mean => rows.len(),
            Pooling::First => 1,
        };
        let mut sum = vec![0.0; self.encoder.width()];
        for row in rows.iter().take(counted) {
            sum.iter_mut().zip(*row).for_each(|(sum, number)| *sum += number);
        }
        let length = sum.iter().map(|number| number * number).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        sum.into_iter().map(|number| number / length).collect()
    }
}

fn batches(texts: &[Vec<u32>]) -> Vec<&[Vec<u32>]> {
    let mut tokens = 0;
    let fills_batch = |ids: &Vec<u32>| {
        tokens = if tokens >= BATCH_TOKENS { ids.len() } else { tokens + ids.len() };
        tokens >= BATCH_TOKENS
    };
    texts.split_inclusive(fills_batch).collect()
}

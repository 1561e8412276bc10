//! Sentences as vectors, which lie close together where the sentences mean much the same.

use std::sync::Arc;

use crate::message::Message;

/// A sentence-embedding model. It is loaded only when it is first asked to embed.
pub trait Embedder: Send + Sync {
    /// Tells its vectors from another model's.
    fn identity(&self) -> &str;

    /// A vector of length one for each text.
    fn embed(&self, texts: &[&str]) -> Result<Vec<Vec<f32>>, Message>;

    /// Hears how far a job of many calls has come, until `done` is `total`.
    fn advance(&self, _done: usize, _total: usize) {}
}

/// A direction, at a byte for each dimension. That changes a closeness by less than 0.01.
#[derive(Clone, Debug, PartialEq)]
pub struct Vector {
    steps: Arc<[i8]>,
    length: f32,
}

impl Vector {
    /// The direction of `values`.
    pub fn new(values: &[f32]) -> Self {
        let largest = values.iter().fold(f32::MIN_POSITIVE, |largest, value| value.abs().max(largest));
        Self::of_steps(values.iter().map(|value| (value / largest * 127.0).round() as i8).collect())
    }

    fn of_steps(steps: Arc<[i8]>) -> Self {
        Self { length: (dot(&steps, &steps).max(1) as f32).sqrt(), steps }
    }

    /// Reads what [`bytes`](Self::bytes) gave.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::of_steps(bytes.iter().map(|byte| byte.cast_signed()).collect())
    }

    /// A byte for each dimension.
    pub fn bytes(&self) -> impl ExactSizeIterator<Item = u8> {
        self.steps.iter().map(|step| step.cast_unsigned())
    }

    /// The direction of a weighted sum.
    pub fn blend<'a>(parts: impl IntoIterator<Item = (f32, &'a Self)>) -> Self {
        let mut sum = Vec::new();
        for (weight, part) in parts {
            sum.resize(part.steps.len(), 0.0);
            let scale = weight / part.length;
            sum.iter_mut().zip(&*part.steps).for_each(|(sum, &step)| *sum += scale * f32::from(step));
        }
        Self::new(&sum)
    }

    /// The cosine of the angle between the two, from -1 to 1.
    #[inline]
    pub fn closeness(&self, other: &Self) -> f32 {
        dot(&self.steps, &other.steps) as f32 / (self.length * other.length)
    }
}

#[inline]
fn dot(one: &[i8], other: &[i8]) -> i32 {
    one.iter().zip(other).map(|(&a, &b)| i32::from(i16::from(a) * i16::from(b))).sum()
}

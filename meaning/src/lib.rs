//! Runs a BERT model in the layout of sentence-transformers, on the CPU: texts in, vectors of length one out.
//!
//! Invariant: this crate only reads the model's folder, and does nothing until [`Model::load`] is called. It serves the
//! `canon` binary alone.

#![doc(hidden)]

mod config;
mod encoder;
mod error;
mod model;
mod tokenizer;
mod weights;

pub use config::{FILES, WEIGHTS, check_architecture};
pub use error::Error;
pub use model::Model;

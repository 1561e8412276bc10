//! Finds the decisions, tasks and terms in a meeting: by rules for notes and for speech, or by a language model.

mod definitions;
mod lexicon;
pub(crate) mod llm;
mod notes;
pub(crate) mod reason;
pub(crate) mod rules;
pub(crate) mod speech;

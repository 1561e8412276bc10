//! What was decided on X, and why?

use std::sync::OnceLock;

use canon_log::{Answer, Question};
use canon_text::msg;

use super::filters::Filters;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::open::Workspace;

#[derive(Default)]
pub struct Asked {
    pub text: String,
    pub limit: Option<usize>,
    pub filters: Filters,
}

pub fn query(workspace: &Workspace, asked: Asked) -> Result<(Question, Answer)> {
    if asked.text.trim().is_empty() {
        return Err(Failure::new(msg!("ask-empty"), msg!("ask-empty-hint")));
    }
    let mut question = Question::new(asked.text);
    question.limit = asked.limit.unwrap_or(question.limit).max(1);
    (question.filter, question.as_of) = asked.filters.read(workspace)?;
    let indexing = OnceLock::new();
    let advance = |done: usize, total: usize| {
        indexing.get_or_init(|| workspace.begin(msg!("work-indexing"))).advance(done as u64, total as u64);
    };
    let answer = workspace.store.query_with_progress(&question, &advance)?;
    Ok((question, answer))
}

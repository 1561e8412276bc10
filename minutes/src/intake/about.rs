//! Which open task a remark is about.

use canon_log::{Canon, Kind, Near, Record, Store};
use canon_text::fold::fold;
use canon_text::statement::{Contrast, Statement};

use crate::read::said::Said;

/// How much of a task's wording a remark must have to be about it.
const BY_WORDS: f32 = 0.6;
/// Less will do from, or about, the task's owner.
const BY_WORDS_AND_OWNER: f32 = 0.3;
const BY_MEANING: f32 = 0.5;
/// How far ahead of the next task the nearest must be, where its words alone do not settle it.
const LEAD: f32 = 0.1;

/// For each remark, its task, if one stands out.
pub(super) fn tasks_of<'a>(
    store: &Store,
    canon: &Canon,
    tasks: &'a [Record],
    remarks: &[&Said],
) -> canon_log::Result<Vec<Option<&'a Record>>> {
    let known = canon.subjects(|kind, status| kind == Kind::Task && status.binds());
    let texts: Vec<&str> = remarks.iter().map(|said| said.quote.quote.as_str()).collect();
    let task_of = |(said, near): (&&Said, Vec<Near>)| {
        let (remark, words) = (Statement::of(&said.quote.quote), fold(&said.quote.quote));
        let read = |near: &Near| {
            let task = tasks.iter().find(|task| task.id == known[near.place].id)?;
            let its = Statement::of(&task.content.title);
            let names_another = |ours: &canon_text::statement::Figure| {
                let mut theirs =
                    remark.figures().filter(|theirs| theirs.is_label && theirs.unit == ours.unit).peekable();
                ours.is_label && theirs.peek().is_some() && theirs.all(|theirs| theirs != ours)
            };
            let is_sibling = remark.contrast(&its) == Contrast::Sibling || its.figures().any(names_another);
            (!is_sibling).then(|| (task, its.terms().share_in(remark.terms()), *near))
        };
        let all: Vec<_> = near.iter().filter_map(read).collect();
        let by_words = all.iter().rev().filter(|(_, share, _)| *share >= BY_WORDS).max_by(|a, b| a.1.total_cmp(&b.1));
        let stands_out = all.first().filter(|(task, share, near)| {
            let is_owners = task.content.owner.as_ref().is_some_and(|owner| {
                said.speaker.as_ref() == Some(owner) || fold(owner).split(' ').any(|part| mentions(&words, part))
            });
            let leads = all.get(1).is_none_or(|(_, _, next)| near.score() - next.score() >= LEAD);
            leads && (is_owners && *share >= BY_WORDS_AND_OWNER || near.sentence.is_some_and(|it| it >= BY_MEANING))
        });
        by_words.or(stands_out).map(|(task, ..)| *task)
    };
    Ok(remarks.iter().zip(store.nearest(&known, &texts, 5)?).map(task_of).collect())
}

pub(super) fn mentions(text: &str, name: &str) -> bool {
    if name.is_ascii() {
        text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == name)
    } else {
        text.contains(name)
    }
}

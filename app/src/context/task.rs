//! The records that bear on a task. A task says what is to be done, and seldom in the words of what was decided.
//!
//! So the nearest decisions are given even where none would answer it as a question.

use canon_log::{Brief, Hit, Kind, Question, Status};

use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

const CANDIDATES: usize = 30;
const MOST: usize = 8;
/// Doubtful decisions fill the list up to this many.
const FEW: usize = 3;
/// Words count for more than in a question: they are all that reaches into the body of a long record.
const WORDS_BESIDE_MEANING: f32 = 1.5;
/// The fit from which a decision is relevant, and that below which it is not even near.
const WITH_MEANING: (f32, f32) = (0.55, 0.2);
const BY_WORDS: (f32, f32) = (0.4, 0.05);

#[derive(Default)]
pub struct Bearing {
    /// Decisions, the nearest first, and then the tasks, terms and people that it names.
    pub relevant: Vec<Brief>,
    pub doubtful: Vec<Brief>,
}

pub fn bearing_on(workspace: &Workspace, task: &str) -> Result<Bearing> {
    let mut question = Question::new(task);
    (question.limit, question.filter.kinds) = (CANDIDATES, vec![Kind::Decision]);
    question.filter.statuses = vec![Status::Valid, Status::Contested];
    let answer = workspace.store.query(&question)?;
    answer.cautions().into_iter().for_each(|caution| workspace.warn(caution));
    let mut hits = answer.results;
    let (sure, near) = if hits.iter().any(|hit| hit.matched.closeness.is_some()) { WITH_MEANING } else { BY_WORDS };
    hits.sort_by(|one, other| other.matched.exact.cmp(&one.matched.exact).then(fit(other).total_cmp(&fit(one))));
    let (relevant, rest): (Vec<&Hit>, Vec<&Hit>) = hits.iter().partition(|hit| hit.relevant || fit(hit) >= sure);
    let doubtful = rest.into_iter().filter(|hit| fit(hit) >= near).take(FEW.saturating_sub(relevant.len()));

    (question.limit, question.filter.kinds) = (MOST, vec![Kind::Task, Kind::Term, Kind::Person]);
    (question.by_meaning, question.filter.statuses) = (false, vec![Status::Valid, Status::Open]);
    let others = workspace.store.query(&question)?.results;
    let relevant = relevant.into_iter().take(MOST).chain(others.iter().filter(|hit| hit.relevant));
    let brief = |hit: &Hit| Brief::of(&hit.record);
    Ok(Bearing { relevant: relevant.map(brief).collect(), doubtful: doubtful.map(brief).collect() })
}

fn fit(Hit { matched, .. }: &Hit) -> f32 {
    matched.closeness.unwrap_or_default() + WORDS_BESIDE_MEANING * matched.score
}

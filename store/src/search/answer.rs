//! From a question to the records that answer it now.

use std::io;

use canon_text::msg;
use canon_text::words::Word;
use foldhash::{HashMap, HashSet};

use super::conflicts::{Conflict, conflicts};
use super::fresh::{Progress, with_index};
use super::index::{Excerpt, Index};
use super::leads::{Lead, Search, is_id_like};
use super::passage::{Reader, near_misses};
use super::question::{Answer, Hit, Match, Question};
use super::rank::Ranking;
use super::relevance::Words;
use super::vectors::Vectors;
use super::{closeness, plan, rank};
use crate::disk::Folder;
use crate::model::{Bearing, Id, Kind, Record, Result, Status, key};
use crate::replay::{Canon, Day};

/// How many matches past the limit are read, since their status and their text can still reorder them.
const SPARE: usize = 5;
/// How many of the closest in meaning are read at most, however many a filter turns away.
const MOST_CLOSEST: usize = 200;

pub(crate) fn ask(
    folder: &Folder,
    vectors: Option<Vectors>,
    question: &Question,
    progress: Progress,
) -> Result<Answer> {
    let day = question.as_of.map(Day::AsOf).or(folder.today.map(Day::Today)).unwrap_or_default();
    let wants_pairs = question.with_later && question.as_of.is_none();
    let pairs = if wants_pairs { conflicts(folder, vectors.clone(), false)? } else { Vec::new() };
    let with = |closeness: &[(Id, f32)]| {
        with_index(folder, progress, |index| answer(Search::new(index, question, day), closeness, &pairs))
    };
    let (mut answer, is_settled) = with(&[])?;
    if let Some(vectors) = vectors.filter(|_| question.by_meaning && !is_settled && !question.text.trim().is_empty()) {
        answer = match closeness::to_each(folder, &vectors, &question.text) {
            Ok(closeness) => with(&closeness)?.0,
            Err(error) => answer.warned(vec![msg!("answer-without-meaning", problem = error.problem())]),
        };
    }
    Ok(answer.warned(folder.conflicted_copies()))
}

impl Lead {
    fn answers(&self) -> bool {
        self.exact || self.is_meant || self.words.answer(self.is_long)
    }

    /// The question is what was decided, so at a like score a decision in force comes before anything else.
    fn standing(&self, canon: &Canon) -> f32 {
        let by_kind = if canon.kind(self.node) == Kind::Decision { 1.0 } else { 0.8 };
        let by_status = match canon.status(self.node) {
            Status::Valid | Status::Open | Status::Contested | Status::Altered => 1.0,
            _ => 0.9,
        };
        let tier = f32::from(u8::from(self.exact) + u8::from(self.answers()));
        2.0 * tier + self.words.order(self.together, self.closeness) * by_kind * by_status
    }
}

/// Also tells whether words have settled it. `closeness` is empty, or has every record that has a meaning.
fn answer(mut search: Search, closeness: &[(Id, f32)], pairs: &[Conflict]) -> io::Result<(Answer, bool)> {
    let question = search.question;
    let exact = search.exact_documents()?;
    search.follow_all(exact, Words::ALL, true)?;

    let mut words = plan::weighed_words(search.index, &question.text)?;
    search.expand_names(&mut words)?;
    plan::add_spellings(search.index, &mut words)?;
    let ranking = by_words(&mut search, &words)?;
    let mut reader = Reader::new(&words, &ranking.weights);
    for lead in search.leads.iter_mut().filter(|lead| !lead.exact) {
        let text = search.excerpts[lead.excerpt].text(lead.matched);
        let heading = format!("{} {}", text.topic, text.title);
        let written = text.fields.iter().filter(|(key, _)| ![key::PROPOSED, key::SOURCE].contains(&key.as_str()));
        lead.together = reader.together(&heading, written.map(|(_, value)| value.as_str()));
        let misspelt = near_misses(&words, &ranking.weights, &heading);
        lead.words = Words { share: lead.words.share + misspelt, covered: lead.words.covered + misspelt };
    }
    if !search.leads.iter().any(Lead::answers) && is_id_like(question.text.trim(), 4) {
        let by_id = search.index.map.with_id_part(question.text.trim())?;
        search.follow_all(by_id, Words::ALL, true)?;
    }
    by_meaning(&mut search, closeness)?;
    let unread = count_unread(&mut search, &ranking)?;

    let Search { mut leads, excerpts, index, day, .. } = search;
    leads.sort_by(|a, b| b.standing(&excerpts[b.excerpt]).total_cmp(&a.standing(&excerpts[a.excerpt])));
    let more = unread + leads.iter().skip(question.limit).filter(|lead| lead.answers()).count();
    let is_settled = leads.first().is_some_and(|best| best.words.settle());
    leads.truncate(question.limit);
    let mut results: Vec<Hit> = leads.iter().map(|lead| present(&excerpts[lead.excerpt], lead, &mut reader)).collect();
    for hit in results.iter_mut().filter(|hit| hit.relevant) {
        hit.later = later(index, &hit.record.id, pairs, day)?;
    }
    Ok((Answer::new(results, more).warned(index.warnings.clone()), is_settled))
}

/// Filters and chains can use up any number of matches, so it asks for more until enough are left.
fn by_words(search: &mut Search, words: &[Word]) -> io::Result<Ranking> {
    let (mut wanted, mut followed) = (search.question.limit.min(1 << 20) + SPARE, 0);
    loop {
        let ranking = rank::best(search.index, words, wanted)?;
        search.follow(&ranking.best[followed..], false)?;
        if search.leads.len() >= search.question.limit || ranking.best.len() < wanted {
            return Ok(ranking);
        }
        (followed, wanted) = (wanted, wanted * 4);
    }
}

/// Adds the closest records, and gives each lead the closeness of its own wording or of one that it replaced.
fn by_meaning(search: &mut Search, closeness: &[(Id, f32)]) -> io::Result<()> {
    if closeness.is_empty() {
        return Ok(());
    }
    let (limit, by_words) = (search.question.limit.min(MOST_CLOSEST), search.leads.len());
    for closest in closeness[..closeness.len().min(MOST_CLOSEST)].chunks(limit + SPARE) {
        let documents = closest.iter().map(|(id, _)| search.index.map.with_id_part(id.as_str()));
        let documents = documents.collect::<io::Result<Vec<_>>>()?.concat();
        search.follow_all(documents, Words::default(), false)?;
        if search.leads.len() >= limit.max(by_words) {
            break;
        }
    }
    let of: HashMap<&Id, f32> = closeness.iter().map(|(id, closeness)| (id, *closeness)).collect();
    for lead in search.leads.iter_mut().filter(|lead| !lead.exact) {
        let canon = &search.excerpts[lead.excerpt];
        let chain = canon.state.reach(lead.node, |ties| &ties.replaces).into_iter().chain([lead.matched]);
        lead.closeness = chain.filter_map(|node| of.get(canon.id(node)).copied()).reduce(f32::max);
    }
    let mut closest: Vec<(f32, &mut Lead)> =
        search.leads.iter_mut().filter_map(|it| Some((it.closeness?, it))).collect();
    closest.sort_by(|a, b| b.0.total_cmp(&a.0));
    if let [(best, lead), others @ ..] = &mut closest[..] {
        lead.is_meant = lead.words.leave_it_to(*best, *best - others.first().map_or(0.0, |next| next.0));
    }
    Ok(())
}

/// How many records answer it besides the leads. Those whose end the map cannot tell become leads.
fn count_unread(search: &mut Search, ranking: &Ranking) -> io::Result<usize> {
    let read: HashSet<u32> = ranking.best.iter().map(|scored| scored.document).collect();
    let unread: Vec<_> = ranking.answering.iter().filter(|scored| !read.contains(&scored.document)).collect();
    if unread.is_empty() {
        return Ok(0);
    }
    let is_plain = search.question.filter.is_empty() && search.question.as_of.is_none();
    let (mut ends, mut unknown) = (HashSet::default(), Vec::new());
    let rows = search.index.rows(&unread.iter().map(|scored| scored.document).collect::<Vec<_>>())?;
    for (row, scored) in rows.into_iter().zip(unread).filter(|(row, scored)| scored.words.answer(row.is_long)) {
        match row.end.filter(|_| is_plain) {
            Some(end) => _ = ends.insert(end),
            None => unknown.push(*scored),
        }
    }
    search.follow(&unknown, false)?;
    let led: Vec<u32> = search.leads.iter().filter(|lead| lead.answers()).map(|lead| lead.document).collect();
    search.index.rows(&led)?.iter().filter_map(|row| row.end).for_each(|end| _ = ends.remove(&end));
    Ok(ends.len())
}

/// The valid decisions that seem to disagree with this one, and came after it.
fn later(index: &mut Index, id: &Id, pairs: &[Conflict], day: Day) -> io::Result<Vec<Record>> {
    let mut documents = Vec::new();
    for pair in pairs.iter().filter(|pair| pair.ids[0] == *id && pair.bearing != Bearing::Repeats).take(3) {
        documents.extend(index.map.with_id_part(pair.ids[1].as_str())?.first());
    }
    if documents.is_empty() {
        return Ok(Vec::new());
    }
    let Excerpt { canon, nodes } = index.excerpt(&documents, day)?;
    Ok(nodes.into_iter().map(|node| canon.record(node)).filter(|record| record.status.binds()).collect())
}

fn present(canon: &Canon, lead: &Lead, reader: &mut Reader) -> Hit {
    let record = canon.record(lead.node);
    let history = canon.history_of(lead.node);
    let from_it = |task: &Record| {
        task.content.decision.as_ref().is_some_and(|id| *id == record.id || history.iter().any(|past| past.id == *id))
    };
    let mut tasks = canon.records(|kind, status| kind == Kind::Task && status == Status::Open);
    tasks.retain(from_it);

    let mut matched = Match {
        exact: lead.exact,
        by_meaning: lead.is_meant,
        score: (lead.words.score() * 1000.0).round() / 1000.0,
        closeness: lead.closeness.map(|closeness| (closeness * 1000.0).round() / 1000.0),
        through: (lead.matched != lead.node).then(|| canon.id(lead.matched).clone()),
        rejected: None,
        passage: None,
        missing: Vec::new(),
    };
    if !lead.exact && !lead.is_meant {
        let content =
            if matched.through.is_some() { canon.record(lead.matched).content } else { record.content.clone() };
        let in_heading = reader.coverage(content.topic.as_deref().into_iter().chain([&*content.title]));
        let alternatives = content.rejected.iter().chain(&content.rules_out).map(String::as_str);
        matched.rejected = reader.best(alternatives).filter(|best| best.1 > in_heading).map(|best| best.0.into());
        let text = canon.text(lead.matched);
        let fields = text.fields.iter().map(|(_, value)| value.as_str());
        matched.missing = reader.missing(fields.chain([&*text.topic, &text.title, &record.content.title]));
        let passage = content.body.as_deref().and_then(|body| reader.passage(body));
        matched.passage = passage.filter(|best| best.1 > in_heading).map(|best| best.0);
    }
    let ties = canon.state.nodes[lead.node].ties();
    let upcoming = ties.upcoming.iter().filter(|&&next| canon.status(next) == Status::Scheduled);
    let upcoming = upcoming.map(|&next| canon.record(next)).collect();
    Hit { record, relevant: lead.answers(), matched, history, tasks, upcoming, later: Vec::new() }
}

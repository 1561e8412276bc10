//! Compares each sentence of a draft with the decisions, by words, by meaning and by a judge.

use std::collections::BTreeSet;
use std::ops::Range;

use canon_text::words::Cutter;
use canon_text::{Message, msg};
use foldhash::HashSet;
use rayon::prelude::*;

use super::aids::{Aids, Closeness, MOST_SENTENCES, Pick, Touch};
use super::guess::{Close, Guess, Neighbours, Verdict};
use super::known::Known;
use super::numbered;
use super::offer::{self, SENTENCES_A_CASE};
use super::sentence::{Sentence, sentences};
use crate::decision::RULE;
use crate::fault::{Fault, Faults};
use crate::page::Page;

#[derive(Default)]
pub(crate) struct Compared {
    pub touches: Vec<Touch>,
    /// How many sentences the aids did not get, for the limit.
    pub unaided: usize,
}

/// `faults` holds what is certain. A sentence that has such a fault of this rule gets no guess beside it.
pub(crate) fn compare<A: Aids>(
    known: &Known,
    page: &Page,
    aids: &A,
    faults: &mut Faults,
) -> Result<Compared, A::Error> {
    if known.entries.is_empty() {
        return Ok(Compared::default());
    }
    let sentences = sentences(page);
    for (range, place) in numbered::stale_citations(known, &page.prose, &sentences) {
        let (written, record) = (&page.text[range.clone()], named(known, place));
        let message = with_successors(
            known,
            place,
            msg!("stated-number", written, record, status = known.entries[place].record.status),
        );
        faults.push(Fault::warning(RULE, range, message).hint(msg!("lint-replaced-hint")));
    }
    let neighbours = |cutter: &mut Cutter, it: &Sentence| Neighbours {
        by_words: known.candidates(cutter, &it.text),
        by_meaning: Vec::new(),
    };
    let mut near: Vec<Neighbours> = sentences.par_iter().map_init(Cutter::default, neighbours).collect();

    let (aided, left_out) = worth_aiding(&sentences, &near);
    let closest = aids.closest(&aided.iter().map(|&at| sentences[at].text.as_str()).collect::<Vec<_>>())?;
    let unaided = if closest.is_some() || aids.has_judge() { left_out } else { 0 };
    for (&at, closest) in aided.iter().zip(closest.into_iter().flatten()) {
        let close = |Closeness { id, sentence, whole }| Some(Close { place: known.place(&id)?, sentence, whole });
        near[at].by_meaning = closest.into_iter().filter_map(close).collect();
        near[at].by_meaning.sort_by(|a, b| (b.sentence + b.whole).total_cmp(&(a.sentence + a.whole)));
    }

    let guess = |(sentence, near): (&Sentence, &Neighbours)| {
        let Some(guess) = Guess::new(known, &sentence.text, near) else { return Default::default() };
        (if sentence.is_background { Vec::new() } else { Vec::from_iter(guess.verdict()) }, guess.touched())
    };
    let (mut verdicts, touched): (Vec<Vec<Verdict>>, Vec<Vec<usize>>) =
        sentences.par_iter().zip(&near).map(guess).unzip();
    if aids.has_judge() {
        let asked: Vec<_> = aided.iter().map(|&at| (sentences[at].text.as_str(), &near[at])).collect();
        aided.iter().zip(judge(known, &asked, aids)?).for_each(|(&at, judged)| verdicts[at] = judged);
    }

    let certain: BTreeSet<usize> =
        faults.kept.iter().filter(|fault| fault.rule == RULE).map(|fault| fault.range.start).collect();
    let (mut touches, mut seen) = (Vec::new(), HashSet::default());
    for ((Sentence { range, .. }, verdicts), touched) in sentences.iter().zip(verdicts).zip(touched) {
        if certain.range(range.clone()).next().is_none() {
            faults.extend(verdicts.into_iter().map(|verdict| fault(known, range.clone(), verdict)));
        }
        for record in touched.into_iter().filter(|&place| seen.insert(place)).map(|place| &known.entries[place].record)
        {
            touches.push(Touch {
                id: record.id.clone(),
                title: record.content.title.clone(),
                line: page.line_at(range.start),
            });
        }
    }
    Ok(Compared { touches, unaided })
}

/// The sentences for the aids, in order, and how many were left out. Those that have most of a decision's words go first.
fn worth_aiding(sentences: &[Sentence], near: &[Neighbours]) -> (Vec<usize>, usize) {
    let mut places: Vec<usize> = (0..sentences.len()).filter(|&at| !sentences[at].is_background).collect();
    let share = |at: usize| near[at].by_words.first().map_or(0.0, |best| best.share);
    places.sort_by(|&a, &b| share(b).total_cmp(&share(a)));
    let left_out = places.len().saturating_sub(MOST_SENTENCES);
    places.truncate(MOST_SENTENCES);
    places.sort_unstable();
    (places, left_out)
}

/// The judge's verdicts on each sentence. A pick of something that was not offered counts for nothing.
fn judge<A: Aids>(known: &Known, asked: &[(&str, &Neighbours)], aids: &A) -> Result<Vec<Vec<Verdict>>, A::Error> {
    let (cases, offered): (Vec<_>, Vec<_>) =
        asked.chunks(SENTENCES_A_CASE).map(|some| offer::case(known, some)).unzip();
    let mut verdicts = vec![Vec::new(); asked.len()];
    for ((picks, offered), verdicts) in
        aids.judge(&cases)?.into_iter().zip(offered).zip(verdicts.chunks_mut(SENTENCES_A_CASE))
    {
        for Pick { sentence, record } in picks {
            let Some((verdicts, &place)) = verdicts.get_mut(sentence).zip(offered.get(record)) else { continue };
            let verdict =
                if known.entries[place].holds() { Verdict::Contradicts(place) } else { Verdict::States(place) };
            verdicts.extend(Some(verdict).filter(|verdict| !verdicts.contains(verdict)));
        }
    }
    Ok(verdicts)
}

fn named(known: &Known, place: usize) -> Message {
    let record = &known.entries[place].record;
    msg!("lint-record", id = &record.id, title = &record.content.title)
}

fn with_successors(known: &Known, place: usize, problem: Message) -> Message {
    match known.successors(place).iter().map(|&now| named(known, now)).reduce(|one, other| msg!("lint-and", one, other))
    {
        Some(now) => msg!("stated-holds-now", problem, now),
        None => problem,
    }
}

fn fault(known: &Known, range: Range<usize>, verdict: Verdict) -> Fault<'static> {
    let message = match verdict {
        Verdict::States(place) => {
            let (record, status) = (named(known, place), known.entries[place].record.status);
            with_successors(known, place, msg!("stated-former", record, status))
        }
        Verdict::Rejected(place, which) => {
            let rejected = &known.entries[place].record.content.rejected[which];
            msg!("stated-rejected", rejected, record = named(known, place))
        }
        Verdict::OtherFigure(place) => msg!("stated-other-figure", record = named(known, place)),
        Verdict::Contradicts(place) => msg!("stated-contradicts", record = named(known, place)),
    };
    Fault::warning(RULE, range, message).hint(msg!("stated-hint"))
}

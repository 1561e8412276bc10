//! A conversation as a row of sentences, and how the others react to each.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::Range;

use chrono::NaiveTime;
use unicode_normalization::UnicodeNormalization;

use super::terms::Terms;
use crate::extract::lexicon::{self, Cue, Cues};
use crate::model::prose::{Words, after, sentences, trim_stop, width, within};
use crate::model::{Quote, Transcript, Utterance};

/// How many sentences after a remark can still answer it.
const REPLY_REACH: usize = 5;
/// In columns. A longer sentence that opens with "yeah" is making a point of its own.
const SHORT_REPLY: usize = 48;
/// In minutes.
const ONE_EXCHANGE: i64 = 15;
/// In columns.
const RUN_ON: usize = 140;
/// Where more than one sentence in this many is a bare "yeah", it only shows that people are listening.
const BACKCHANNEL_RATE: usize = 9;
/// A meeting of more sentences than this thinks aloud, and hints in it are mostly false.
const LONG_MEETING: usize = 250;
/// So does one of more than this, if one sentence in three is a bare "yeah" or has an "um" in it.
const HALTING_MEETING: usize = 100;
/// In sentences. Anything shorter is an excerpt, with no farewell.
const SHORT_MEETING: usize = 25;

pub(super) struct Sentence<'a> {
    pub utterance: &'a Utterance,
    pub span: Range<usize>,
    /// The words, in one spelling and without "um".
    pub text: String,
    /// `text` with ASCII in lower case, so that offsets carry over.
    pub key: String,
    pub cues: &'static Cues,
    /// Whether it had an "um" in it.
    stumbles: bool,
    terms: OnceCell<Terms>,
}

impl<'a> Sentence<'a> {
    fn new(utterance: &'a Utterance, span: Range<usize>) -> Self {
        const NOISES: Words = Words("um|uh|umm|uhm|erm|er|음|えー|えーと|えっと|あのー");
        let narrow = |c| match c {
            '’' => '\'',
            '？' => '?',
            c => c,
        };
        let said = within(&utterance.text, span.clone());
        let spelled: String = if said.is_ascii() { said.into() } else { said.nfc().map(narrow).collect() };
        let is_noise = |word: &&str| word.len() <= 10 && NOISES.has(&word.trim_end_matches(',').to_ascii_lowercase());
        let words: Vec<&str> = trim_stop(&spelled).split_whitespace().filter(|word| !is_noise(word)).collect();
        let text = words.join(" ");
        let stumbles = words.len() < trim_stop(&spelled).split_whitespace().count();
        Self {
            utterance,
            span,
            stumbles,
            key: text.to_ascii_lowercase(),
            cues: &lexicon::of(&text).speech,
            text,
            terms: OnceCell::new(),
        }
    }

    pub fn has(&self, cue: impl Fn(&Cues) -> &Cue) -> bool {
        cue(self.cues).is_in(&self.key)
    }

    pub fn is_question(&self) -> bool {
        self.has(|cues| &cues.question)
    }

    /// Whether it is about something other than what this meeting settles.
    pub fn is_beside_the_point(&self) -> bool {
        self.has(|cues| &cues.aside) || self.has(|cues| &cues.undecided) || self.runs_the_meeting()
    }

    /// Whether it is about the meeting itself. A ruling may be about anything, so its subject never makes it so.
    pub fn runs_the_meeting(&self) -> bool {
        let chooses = || self.has(|cues| &cues.settles) || self.has(|cues| &cues.lasting);
        (self.has(|cues| &cues.procedure) || self.has(|cues| &cues.equipment))
            && !(self.has(|cues| &cues.ruling) && chooses())
    }

    /// Whether it is so long that two cues in it may have nothing to do with each other.
    pub fn runs_on(&self) -> bool {
        width(&self.text) > RUN_ON
    }

    pub fn objects(&self) -> bool {
        let Some(no) = self.cues.objection.find(&self.key) else { return false };
        // "No objection" and "no problem" only look like one.
        let overlaps = |cue: &Cue| cue.find(&self.key).is_some_and(|yes| yes.start <= no.start && no.end <= yes.end);
        !self.is_question() && ![&self.cues.agreement, &self.cues.acceptance, &self.cues.poll].into_iter().any(overlaps)
    }

    /// Whether it reports the kind of fact that calls for a decision: a trouble, an incident or a figure.
    pub fn tells_trouble(&self) -> bool {
        let is_ground = self.has(|cues| &cues.ground) || self.has(|cues| &cues.cause);
        let is_fact = || self.terms().len() >= 3 && (self.has(|cues| &cues.past) || self.has(|cues| &cues.figure));
        (is_ground && self.terms().len() >= 2 || is_fact()) && !self.is_question() && !self.is_beside_the_point()
    }

    /// "We're going with blue, right?" has the words of a statement, and only asks for a yes.
    pub fn seeks_confirmation(&self) -> bool {
        self.key.strip_suffix('?').is_some_and(|words| !self.cues.question.is_in(words))
    }

    pub fn says_yes(&self) -> bool {
        width(&self.text) <= SHORT_REPLY && self.has(|cues| &cues.yes) && !self.is_question()
    }

    /// The text without its opening fillers.
    pub fn gist(&self) -> &str {
        after(&self.text, self.cues.filler.find(&self.key).map_or(0, |filler| filler.end))
    }

    pub fn terms(&self) -> &Terms {
        self.terms.get_or_init(|| Terms::of(self.gist()))
    }

    pub fn same_turn(&self, other: &Self) -> bool {
        std::ptr::eq(self.utterance, other.utterance)
    }

    /// Without labels, each utterance is taken to be a new voice.
    pub fn same_voice(&self, other: &Self) -> bool {
        self.same_turn(other) || (self.utterance.speaker.is_some() && self.utterance.speaker == other.utterance.speaker)
    }

    /// In a chat, the message before may be hours old.
    pub fn is_close_in_time(&self, other: &Self) -> bool {
        let clock = |said: &Self| said.utterance.start.as_ref()?.parse::<NaiveTime>().ok();
        let apart = clock(self).zip(clock(other)).map_or(0, |(one, other)| (one - other).num_minutes().abs());
        self.utterance.date == other.utterance.date && apart <= ONE_EXCHANGE
    }

    pub fn quote(&self, path: &str) -> Quote {
        self.utterance.quote(path, self.span.clone())
    }
}

/// Speech recognition leaves out stops, so a sentence also ends where its grammar does.
fn spoken_sentences(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for written in sentences(text) {
        let (words, mut start) = (within(text, written.clone()), written.start);
        for ending in lexicon::of(words).speech.sentence_end.find_all(words) {
            let end = written.start + ending.end;
            found.push(start..end);
            start = end;
        }
        found.push(start..written.end);
    }
    found
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reaction {
    Objected,
    Silent,
    Acknowledged,
    Agreed,
}

pub(super) struct Talk<'a> {
    pub path: &'a str,
    pub sentences: Vec<Sentence<'a>>,
    /// Whether weak cues, such as a bare "yeah", are too common here to mean anything.
    pub rambles: bool,
    /// Whoever most often speaks, asks for work and closes a matter, whose conclusions need no answer.
    chair: Option<&'a str>,
}

impl<'a> Talk<'a> {
    pub fn new(path: &'a str, transcript: &'a Transcript) -> Self {
        let split =
            |said: &'a Utterance| spoken_sentences(&said.text).into_iter().map(move |span| Sentence::new(said, span));
        let sentences: Vec<_> = transcript.utterances.iter().flat_map(split).filter(|s| !s.text.is_empty()).collect();
        let bare = sentences.iter().filter(|sentence| sentence.gist().is_empty()).count();
        let long_winded = sentences.iter().filter(|sentence| width(&sentence.text) > 2 * SHORT_REPLY).count();
        let halting = sentences.iter().filter(|sentence| sentence.stumbles || sentence.gist().is_empty()).count();
        let rambles = sentences.len() > LONG_MEETING && (bare + long_winded) * BACKCHANNEL_RATE > sentences.len()
            || sentences.len() > HALTING_MEETING && halting * 3 > sentences.len();
        let mut turns = BTreeMap::new();
        for speaker in transcript.utterances.iter().filter_map(|said| said.speaker.as_deref()) {
            *turns.entry(speaker).or_insert(0_usize) += 1;
        }
        for sentence in sentences.iter().filter(|_| !rambles) {
            let leads = sentence.has(|cues| &cues.request)
                || sentence.has(|cues| &cues.closure)
                || sentence.has(|cues| &cues.ruling);
            if let Some(turns) =
                sentence.utterance.speaker.as_deref().filter(|_| leads).and_then(|name| turns.get_mut(name))
            {
                *turns += 2;
            }
        }
        let chair = turns.into_iter().max_by_key(|&(_, turns)| turns).map(|(speaker, _)| speaker);
        Self { path, sentences, rambles, chair }
    }

    pub fn is_by_chair(&self, sentence: &Sentence) -> bool {
        self.chair.is_some() && sentence.utterance.speaker.as_deref() == self.chair
    }

    /// "Let's get to work": the few words that end a meeting of some length settle nothing.
    pub fn is_farewell(&self, at: usize) -> bool {
        at >= SHORT_MEETING
            && at + 1 == self.sentences.len()
            && self.sentences.last().is_some_and(|last| last.terms().len() <= 2)
    }

    /// The sentences in `range` that exist, with their places.
    pub fn stretch(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = (usize, &Sentence<'a>)> {
        range.filter_map(|at| Some((at, self.sentences.get(at)?)))
    }

    /// Up to `reach` sentences before `at`, nearest first.
    pub fn preceding(&self, at: usize, reach: usize) -> impl Iterator<Item = (usize, &Sentence<'a>)> {
        self.stretch(at.saturating_sub(reach)..at).rev().take_while(move |&(place, _)| self.share_thread(at, place))
    }

    /// Up to `reach` sentences after `at`.
    pub fn following(&self, at: usize, reach: usize) -> impl Iterator<Item = (usize, &Sentence<'a>)> {
        self.stretch(at + 1..at + 1 + reach).take_while(move |&(place, _)| self.share_thread(at, place))
    }

    fn share_thread(&self, one: usize, other: usize) -> bool {
        let thread = |at: usize| self.sentences.get(at).and_then(|said| said.utterance.thread);
        thread(one) == thread(other)
    }

    /// What others say soon after the sentence at `at`.
    pub fn replies(&self, at: usize) -> impl Iterator<Item = (usize, &Sentence<'a>)> {
        let remark = self.sentences.get(at);
        self.following(at, REPLY_REACH).filter(move |(_, next)| remark.is_some_and(|r| !r.same_voice(next)))
    }

    /// "All right, half an hour": the chair takes up a proposal by saying its key words back.
    fn adopts(&self, reply: &Sentence, remark: &Sentence) -> bool {
        let settles = reply.says_yes() || reply.has(|cues| &cues.conclusion);
        let (said, proposed) = (reply.terms(), remark.terms());
        settles && self.is_by_chair(reply) && said.len() > 0 && said.shared(proposed) == said.len()
    }

    /// Whether the speaker at `at` starts on something else before `reply_at`, so that a "yes" there is to that.
    fn moves_on(&self, at: usize, reply_at: usize) -> bool {
        let Some(remark) = self.sentences.get(at) else { return false };
        self.stretch(at + 1..reply_at).any(|(_, said)| {
            let is_new = said.terms().len() >= 3 && said.terms().shared(remark.terms()) == 0;
            is_new && !said.same_turn(remark) && !said.has(|cues| &cues.cause)
        })
    }

    pub fn reaction(&self, at: usize) -> Reaction {
        let mut reaction = Reaction::Silent;
        for (nth, (reply_at, reply)) in self.replies(at).take(if self.rambles { 2 } else { 3 }).enumerate() {
            let agrees = reply.has(|cues| &cues.agreement)
                || reply.has(|cues| &cues.closure)
                || self.sentences.get(at).is_some_and(|remark| self.adopts(reply, remark));
            if reply.objects() || reply.has(|cues| &cues.undecided) {
                return if reaction == Reaction::Silent { Reaction::Objected } else { reaction };
            } else if agrees && !reply.is_question() {
                return Reaction::Agreed;
            } else if nth == 0 && reply.says_yes() && !self.moves_on(at, reply_at) {
                reaction = Reaction::Acknowledged;
            } else if reply.has(|cues| &cues.proposal) || reply.has(|cues| &cues.ruling) {
                break;
            }
        }
        reaction
    }
}

//! Puts back together the sentences that captions cut into pieces.

use canon_text::script::is_cjk;

use crate::model::Utterance;
use crate::model::prose::Words;

/// Speech without punctuation would otherwise grow into one utterance. In bytes.
const LONGEST: usize = 500;
/// After a longer silence, in seconds, the speaker has started afresh.
const LONGEST_PAUSE: u32 = 3;
/// How many utterances of others may stand inside one sentence.
const INTERRUPTIONS: usize = 2;
/// Korean and Japanese show the end of a sentence without a stop.
const FINAL_ENDINGS: Words =
    Words("니다|니까|요|죠|시다|です|ます|ました|でした|ません|ましょう|ください|ですね|ますね|すか");

/// A piece of speech as the export cut it.
#[derive(Default)]
pub(super) struct Piece<'a> {
    pub said: Utterance,
    /// When it began and ended, in seconds.
    pub span: Option<[u32; 2]>,
    /// What the export calls the utterance that it is a part of.
    pub whole: Option<&'a str>,
}

pub(super) fn rejoin(pieces: Vec<Piece>) -> Vec<Utterance> {
    let is_punctuated = pieces.iter().filter(|piece| has_stop(&piece.said.text)).count() * 5 >= pieces.len();
    let mut joined: Vec<Piece> = Vec::new();
    for piece in pieces.into_iter().filter(|piece| !piece.said.text.is_empty()) {
        let mut recent = joined.iter_mut().rev().take(INTERRUPTIONS + 1).enumerate();
        match recent.find(|(_, earlier)| earlier.said.speaker == piece.said.speaker) {
            Some((between, earlier)) if goes_on(earlier, &piece, between > 0, is_punctuated) => {
                earlier.said.append(&piece.said.text, piece.said.lines[1]);
                (earlier.span, earlier.whole) = (piece.span, piece.whole);
            }
            _ => joined.push(piece),
        }
    }
    joined.into_iter().map(|piece| piece.said).collect()
}

pub(super) fn has_stop(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '」', ')']).ends_with(['.', '?', '!', '…', '。', '？', '！', ']'])
}

fn goes_on(earlier: &Piece, next: &Piece, is_interrupted: bool, is_punctuated: bool) -> bool {
    let (before, after) = (earlier.said.text.as_str(), next.said.text.as_str());
    let starts_small = after.starts_with(char::is_lowercase);
    let trails_off = starts_small && (before.ends_with('…') || before.ends_with("..."));
    let is_open = trails_off || !(has_stop(before) || FINAL_ENDINGS.ends(before));
    if !is_open || before.len() + after.len() > LONGEST {
        return false;
    }
    if next.whole.is_some() && next.whole == earlier.whole {
        return true;
    }
    let is_prompt =
        earlier.span.zip(next.span).is_none_or(|([_, end], [start, _])| start <= end.saturating_add(LONGEST_PAUSE));
    // Joining moves words ahead of somebody's reply, so it takes a sign that the sentence was still running.
    let was_cut = is_punctuated && (starts_small || before.ends_with([',', '、']) || before.ends_with(is_cjk));
    is_prompt && (!is_interrupted || (was_cut && next.said.speaker.is_some()))
}

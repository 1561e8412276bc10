//! Times of day. They are read only to be passed over, so that the words beyond them can be judged.

use super::cursor::{Cursor, Phrases};

/// These also stand before a day, and alone they mean today.
pub(super) const END_OF_DAY: Phrases =
    "eod|cob|eob|end of day|end of the day|end of business|close of business|close of play";
const PARTS_OF_DAY: Phrases = "morning|afternoon|evening|night|noon|midday|midnight|lunchtime|\
    오전|오후|아침|점심|저녁|밤|정오|자정|퇴근 전|午前|午後|朝|朝一|朝イチ|昼|夕方|夜|正午";
const ZONES: Phrases = "z|utc|gmt|kst|jst|cet|cest|bst|et|est|edt|ct|cst|cdt|pt|pst|pdt";

/// What follows a day: ` at 5pm`, `T17:00:00+09:00`, ` 오후 3시`, `の朝`.
pub(super) fn after_day(text: &mut Cursor) -> Option<()> {
    let piece = |text: &mut Cursor| {
        text.mark(&[',', 'の', 't']);
        text.mark(&[' ']);
        text.phrase("at |by |in the |@ |@");
        text.phrase(PARTS_OF_DAY).or_else(|| text.phrase(END_OF_DAY)).or_else(|| clock(text))
    };
    text.maybe(piece)?;
    text.maybe(piece);
    Some(())
}

/// What precedes a day: `EOD `, `5pm on `.
pub(super) fn before_day(text: &mut Cursor) -> Option<()> {
    text.maybe(|text| {
        text.phrase(END_OF_DAY).or_else(|| text.phrase("noon|midday|midnight")).or_else(|| clock(text))?;
        text.maybe(|text| text.mark(&[' ']).and_then(|_| text.phrase(ZONES)));
        text.phrase(" |, | on ")
    })
}

/// `17:00`, `5 pm`, `3시 30분`, `3時半`.
pub(super) fn clock(text: &mut Cursor) -> Option<()> {
    text.maybe(|text| {
        text.number(1..=2).filter(|&hour| hour <= 24)?;
        if text.phrase("시|時").is_some() {
            text.counted(2, &['분', '分']);
            text.phrase(" 반|半");
            return (!text.0.starts_with(['간', '間'])).then_some(());
        }
        let sixtieths = |text: &mut Cursor| text.mark(&[':', '.']).and_then(|_| text.number(2..=2));
        let minutes = text.maybe(sixtieths);
        text.maybe(sixtieths);
        text.maybe(|text| text.mark(&['.']).and_then(|_| text.number(3..=9)));
        let mut spaced = |phrases| {
            text.maybe(|text| {
                text.mark(&[' ']);
                text.phrase(phrases)
            })
        };
        spaced("am|pm|a.m.|p.m.|o'clock").or(minutes.map(drop))?;
        spaced(ZONES);
        text.maybe(|text| {
            text.mark(&[' ']);
            text.mark(&['+', '-']).and_then(|_| text.number(2..=4))
        });
        text.maybe(sixtieths);
        Some(())
    })
}

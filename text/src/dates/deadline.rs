//! The deadline in a task's own words, among the other dates that it may name.

use chrono::{Datelike, NaiveDate};

use super::calendar::{Calendar, NEAR_DAYS, Reading};
use super::cursor::{Phrases, ends, starts};
use super::mention::{self, Day, Mention};
use super::numerals::in_digits;
use super::relative::Relative;
use super::vague;
use super::written::{Form, Written};
use crate::fold::fold;
use crate::msg;
use crate::script::{is_hangul, is_kanji};

const LEADS: Phrases = "by|by the|before|before the|due|due on|due:|due date|deadline|deadline:|eta|no later than|~|〜";
const TRAILS: Phrases =
    "까지|중|내로|안에|마감|전까지|전에|이전|전날|まで|迄|中|いっぱい|期限|締切|前まで|以前|前日|の前日";
const OPENS_NOTE: Phrases = "(|,|、|/|-|–|—";
/// A day after one of these describes something, as in "the notes from Friday".
const DESCRIBES: Phrases = "last|from|of|since|for|the|every|지난|先週|매주|毎週";
/// What may follow a day in English without being the thing that it describes, as "lunch" is in "Friday lunch".
const GOES_ON: Phrases = "and|or|but|so|then|to|for|with|at|in|on|if|as|when|before|after|because|once|via|by|from|about|\
    week|please|latest|too|is|would|will|works|i|we|you|he|she|they|it|that|the|a|an|yeah|okay|ok|um|uh";
const KOREAN_PARTICLES: Phrases = "에|은|는|엔|이|나|날|도|로|으로|만|쯤|경|요|내|안|말|부터";

impl Calendar {
    /// The date by which a task's text says that it is to be done.
    pub fn deadline(self, text: &str) -> Option<Reading> {
        let text = in_digits(&fold(&without_titles(text)), false);
        self.deadline_in(&text, &text)
    }

    /// `text` is folded, and may be a looser rewording of `as_said`.
    pub(super) fn deadline_in(self, text: &str, as_said: &str) -> Option<Reading> {
        let mut all = mention::all(text, false);
        // "3日前まで" counts back from some event.
        all.retain(|found| !found.is_past() || (ends(found.words, "前") && starts(found.next, "まで")));
        let read = |found| self.resolve_whole(text, &all, found);
        let stated = all.iter().filter(|found| is_stated(found)).find(|found| !self.is_a_fraction(found));
        let vague = || Some(Reading::refused(msg!("date-not-counted", words = &as_said[vague::deadline(as_said)?])));
        // "On March 20" may be when to do it, or when something else takes place.
        let possible = || {
            let found = all.iter().find(|found| is_possible(found))?;
            let date = read(found).date.filter(|&date| self.today.is_some_and(|today| date >= today))?;
            Some(Reading::doubting(date, msg!("date-may-be-no-deadline", words = found.words, date)))
        };
        (stated.map(read).or_else(vague))
            .or_else(|| all.iter().find(|found| is_implied(found)).map(read))
            .or_else(possible)
    }

    /// Whether a note such as `(2/3)` counts parts, since the day that it would be is far off.
    fn is_a_fraction(self, found: &Mention) -> bool {
        let Day::Written(date @ Written { form: Form::Loose, year: None, day: ..=5, .. }, None) = &found.day else {
            return false;
        };
        let is_near = |today: NaiveDate| {
            let days = today.iter_days().take(NEAR_DAYS as usize);
            days.map(|day| (day.month(), day.day()))
                .any(|day| day == (date.month, date.day) || (!self.month_first && day == (date.day, date.month)))
        };
        found.lead.ends_with('(')
            && found.next.starts_with(')')
            && date.month <= date.day
            && !self.today.is_some_and(is_near)
    }
}

/// Leaves out the last word of a name such as "USA Today", which only its capitals tell from a day.
fn without_titles(text: &str) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    let is_in_title_case = !words.iter().any(|word| word.starts_with(char::is_lowercase));
    for at in (2..words.len()).filter(|_| !is_in_title_case) {
        let follows_a_name =
            words[at - 1].starts_with(char::is_uppercase) && words[at - 1].ends_with(char::is_alphabetic);
        let is_a_day =
            matches!(words[at].trim_end_matches(|c: char| !c.is_alphabetic()), "Today" | "Tonight" | "Tomorrow");
        if is_a_day && follows_a_name && !starts(words[at - 1], "eod|cob|eob|am|pm|by|due") {
            words[at] = "";
        }
    }
    words.join(" ")
}

fn is_stated(found: &Mention) -> bool {
    let closes = |rest: &str| rest.is_empty() || rest.starts_with(')');
    let is_note = ends(found.lead, OPENS_NOTE) && (closes(found.next) || closes(found.trail)) && found.words != "24/7";
    ends(found.lead, LEADS)
        || starts(found.next, TRAILS)
        || starts(found.trail, TRAILS)
        || is_note
        || found.has_closing_time
}

/// A day that is counted from today is seldom anything but the deadline. A day of the calendar often is.
fn is_implied(found: &Mention) -> bool {
    let is_counted = match found.day {
        Day::Written(_, weekday) => found.shift != 0 || (weekday.is_some() && !found.next.starts_with(['(', '['])),
        Day::Relative(Relative::DayOfMonth { months, weekday, .. }) => months.is_some() || weekday.is_some(),
        Day::Relative(_) => true,
    };
    is_counted && !found.next.starts_with(['\'', 'の']) && !ends(found.lead, DESCRIBES) && !names_a_thing(found)
}

/// Whether the day is a part of a thing's name: `Friday lunch`, `내일배움카드`, `月末処理`.
fn names_a_thing(found: &Mention) -> bool {
    let is_glued =
        |script: fn(char) -> bool| found.is_glued && found.trail == found.next && found.next.starts_with(script);
    match found.day {
        Day::Relative(Relative::Weekday(..) | Relative::EndOfMonth(_)) if found.words.is_ascii() => {
            found.shift == 0
                && found.lead.ends_with(char::is_alphabetic)
                && !ends(found.lead, "it|them|out|over|back|done|ready|on|at|until|till|so|and|then|but|after|not")
                && found.trail.starts_with(|c: char| c.is_ascii_alphabetic())
                && !starts(found.trail, GOES_ON)
        }
        Day::Relative(Relative::EndOfMonth(_) | Relative::EndOfNamedMonth { .. }) if is_glued(is_kanji) => true,
        _ => is_glued(is_hangul) && !starts(found.next, KOREAN_PARTICLES),
    }
}

fn is_possible(found: &Mention) -> bool {
    ends(found.lead, "on|until|till") || (matches!(found.day, Day::Written(..)) && starts(found.trail, "에|に"))
}

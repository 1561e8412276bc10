//! Reads a day together with the words beside it, so that none of them is passed over in silence.

use chrono::{Datelike, NaiveDate};

use super::calendar::{Calendar, Look, Reading};
use super::cursor::{Cursor, Phrases, ends, starts, without_end, word_starts};
use super::mention::{Day, Mention};
use super::relative::{Relative, Week};
use super::vague;
use super::written::DAY_SIGNS;
use crate::msg;
use crate::script::tail;

/// Words that make another day of the one that they stand before.
const SHIFTS_BEFORE: Phrases = "not|not on|not by|not before|not until|no earlier than|except|after|following|other|\
    day before|days before|week before|weeks before|month before|week of|week commencing|week starting|w/c|다다음";
const SHIFTS_AFTER: Phrases = "after next|the following week|of the following week|the week after|or the|or so|or later|or after|이후|전날|다음 날|말고|아니|이 아니|빼고|제외|그 다음|\
    以降|以後|以外|ではなく|じゃなく|前日|翌日|の前日|の翌日|の週|の翌週|の前の|の次の";
/// Before `3일 이내`, these count from some other day than today.
const COUNTS_FROM: Phrases = "후|뒤|부터|後|から|より";
/// `3일 전까지` is more often three days before something than before the third.
const LONGEST_NOTICE: u32 = 14;

/// What stands between two days.
#[derive(Clone, Copy, PartialEq)]
enum Joint {
    /// `Friday (3/20)`.
    Same,
    /// `Thursday or Friday`.
    Either,
    /// `3/20~3/25`.
    Span,
}

const JOINTS: [(Joint, Phrases); 3] = [
    (Joint::Same, "|(|[|,|、|の|は|에|on|, on|of"),
    (Joint::Either, "or|, or|or on|or by|and|/|또는|혹은|이나|나|아니면|か|または|もしくは"),
    (Joint::Span, "to|until|till|through|-|–|~|〜|→|->|부터|에서|から"),
];

impl Calendar {
    /// The day that `found` means, given the other mentions in `text`.
    pub(super) fn resolve_whole(self, text: &str, all: &[Mention], found: &Mention) -> Reading {
        let place = found.lead.len();
        let before = all.iter().filter(|other| other.lead.len() < place).max_by_key(|other| other.lead.len());
        let after = all.iter().filter(|other| other.lead.len() > place).min_by_key(|other| other.lead.len());
        let pairs = [after.map(|next| (found, next)), before.map(|last| (last, found))];
        let joined = pairs.into_iter().flatten().find_map(|(one, other)| Some((one, joint(text, one, other)?, other)));
        let (first, last) = joined.map_or((found, found), |(one, _, other)| (one, other));
        let words = |lead: usize, trail: &str| text[lead..text.len() - trail.len()].trim();
        // A third day, as in "Friday (3/20) or Monday", is one too many.
        let third = all.iter().find(|next| {
            joined.is_some() && next.lead.len() > last.lead.len() && joint(text, last, next) == Some(Joint::Either)
        });
        let trail = unread_after(last).or(third.map(|next| next.trail));
        let lead = unread_before(first).or_else(|| unread_before(last));
        if lead.is_some() || trail.is_some() {
            let words = words(lead.unwrap_or(place).min(first.lead.len()), trail.unwrap_or(last.trail));
            return Reading::refused(msg!("date-not-counted", words));
        }
        let Some((_, joint, _)) = joined else { return self.resolve(found, Look::Ahead) };
        let words = words(first.lead.len(), last.trail);
        let one = self.resolve(first, Look::Ahead);
        let other = match joint {
            Joint::Same => return self.resolve_twice_named(first, last, words),
            // In "다음 주 월요일부터 금요일까지" the Friday is that of the Monday.
            _ if last.leans_on_another() => Self { today: one.date.or(self.today), ..self }.resolve(last, Look::Ahead),
            _ => self.resolve(last, Look::Ahead),
        };
        match one.date.zip(other.date) {
            _ if joint == Joint::Span && place == last.lead.len() => other,
            Some((one, other)) if one != other => {
                let date = if joint == Joint::Span { other } else { one };
                Reading::doubting(date, msg!("date-either", words, one, other))
            }
            _ => Reading { date: one.date, hesitation: one.hesitation.or(other.hesitation) },
        }
    }

    /// Two names for what should be one day, of which the more exact counts.
    fn resolve_twice_named(self, first: &Mention, last: &Mention, words: &str) -> Reading {
        let (exact, loose) = if exactness(first) >= exactness(last) { (first, last) } else { (last, first) };
        let with = |day| self.resolve(&Mention { day, words, ..exact.clone() }, Look::Ahead);
        let reading = match (&exact.day, &loose.day) {
            (Day::Written(date, None), &Day::Relative(Relative::Weekday(weekday, _))) => {
                with(Day::Written(date.clone(), Some(weekday)))
            }
            (&Day::Relative(Relative::Weekday(weekday, Week::Unsaid)), &Day::Relative(Relative::Week(weeks)))
                if loose.lead.len() < exact.lead.len() || loose.lead.ends_with('(') =>
            {
                with(Day::Relative(Relative::Weekday(weekday, Week::Counted(weeks))))
            }
            _ => self.resolve(exact, Look::Ahead),
        };
        let (Some(one), Some(other)) = (reading.clone().sure(), self.resolve(loose, Look::Ahead).date) else {
            return reading;
        };
        let week = |day: NaiveDate| day.iso_week();
        let agrees = match loose.day {
            Day::Relative(Relative::Weekday(weekday, Week::Unsaid | Week::Next)) if exactness(exact) > 1 => {
                one.weekday() == weekday
            }
            Day::Relative(Relative::Week(_)) => week(one) == week(other),
            _ => one == other,
        };
        if agrees { reading } else { Reading::doubting(one, msg!("date-either", words, one, other)) }
    }
}

fn exactness(found: &Mention) -> u8 {
    match found.day {
        Day::Relative(Relative::Week(_)) => 0,
        Day::Relative(Relative::Weekday(..)) => 1,
        Day::Relative(Relative::DayOfMonth { .. }) => 3,
        Day::Relative(_) => 2,
        Day::Written(..) => 4,
    }
}

fn joint(text: &str, one: &Mention, other: &Mention) -> Option<Joint> {
    let between =
        text.get(text.len() - one.trail.len()..other.lead.len()).unwrap_or_default().trim_start_matches(')').trim();
    // "Next week by Friday", but not "the notes of Monday by Friday".
    let between = if between == "by" && exactness(one) == 0 { "" } else { between };
    JOINTS.iter().find(|(_, words)| words.split('|').any(|word| word == between)).map(|(joint, _)| *joint)
}

/// Where the words start that stand before a day and change it.
fn unread_before(found: &Mention) -> Option<usize> {
    let lead = found.lead;
    let counts_from = || without_end(lead, COUNTS_FROM).filter(|_| ends(found.words, "이내|안에|以内"));
    let period = || {
        let near = tail(lead, 30);
        // An English month may be a name, as in "ask April tomorrow".
        let near = near
            .strip_suffix(" on")
            .or_else(|| Some(near.strip_suffix(['の', '의']).unwrap_or(near)).filter(|_| !found.words.is_ascii()))?;
        let fills = |&at: &usize| Cursor(&near[at..]).sees(|rest| vague::read(rest).filter(|()| rest.0.is_empty()));
        Some(lead.len() - tail(lead, 30).len() + word_starts(near).find(fills)?)
    };
    let rank = || without_end(lead, "the first|the second|the third|the fourth|1st|2nd|3rd|4th");
    without_end(lead, SHIFTS_BEFORE).or_else(counts_from).or_else(|| {
        period().or_else(rank).filter(|_| found.leans_on_another() && matches!(found.day, Day::Relative(_)))
    })
}

/// What is left after the words that follow a day and change it.
fn unread_after<'a>(found: &Mention<'a>) -> Option<&'a str> {
    let mut rest = Cursor(found.trail.strip_prefix(") ").unwrap_or(found.trail));
    let own = |rest: &mut Cursor| match found.day {
        Day::Relative(Relative::Weekday(..)) if ends(found.lead, "the") && starts(rest.0, "before|after|following") => {
            rest.phrase("before|after|following")
        }
        Day::Relative(Relative::Weekday(..)) if starts(rest.0, "week") => {
            rest.phrase("week").filter(|()| !rest.0.trim_start().starts_with(char::is_alphabetic))
        }
        Day::Relative(Relative::Weekday(..)) => rest.phrase("of |in ").and_then(|()| vague::read(rest)),
        Day::Relative(Relative::DayOfMonth { day: ..=LONGEST_NOTICE, months: None, weekday: None }) => {
            rest.phrase("전")
        }
        Day::Relative(Relative::Days(..0)) => rest.phrase("까지|まで"),
        _ => None,
    };
    // In "3월 20일 ~ 25일" the last day is no mention of its own.
    let last_day = |rest: &mut Cursor| rest.mark(&['~', '〜']).and_then(|_| rest.counted(2, DAY_SIGNS)).map(drop);
    rest.phrase(SHIFTS_AFTER).or_else(|| rest.maybe(last_day)).or_else(|| rest.maybe(own)).map(|()| rest.0)
}

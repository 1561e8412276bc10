//! The deadline in a task's own words, among the other dates that it may name.

use super::calendar::{Calendar, Look, Reading};
use super::cursor::{self, Phrases, ends, starts};
use super::mention::{self, Day, Mention};
use super::relative::Relative;
use crate::fold::fold;
use crate::msg;

const LEADS: Phrases = "by|by the|before|before the|due|due on|deadline|no later than|~|〜";
const TRAILS: Phrases = "까지|중|내로|안에|마감|まで|迄|中|いっぱい|期限|締切";
const OPENS_NOTE: Phrases = "(|,|、|/|-|–|—";
/// A day after one of these describes something, as in "the notes from Friday".
const DESCRIBES: Phrases = "last|from|of|since|for|the|every|black|cyber|지난|先週|매주|毎週";
const OFFSETS: Phrases = "day before|days before|week before|weeks before|days after|weeks after";

impl Calendar {
    /// The date by which a task's text says that it is to be done.
    pub fn deadline(self, text: &str) -> Option<Reading> {
        let text = fold(text);
        let mut all = mention::all(&text, false);
        all.retain(|found| !found.is_past());
        let found = all.iter().find(|found| is_stated(found)).or_else(|| all.iter().find(|found| is_implied(found)))?;
        Some(match cursor::find(&text, OFFSETS).filter(|at| self.opens_with_date(&text[at.end..])) {
            Some(at) => Reading::refused(msg!("date-not-counted", words = &text[at])),
            None => self.resolve(found, Look::Ahead),
        })
    }
}

fn is_stated(found: &Mention) -> bool {
    let closes = |rest: &str| rest.is_empty() || rest.starts_with(')');
    let is_note = ends(found.lead, OPENS_NOTE) && (closes(found.next) || closes(found.trail)) && found.words != "24/7";
    ends(found.lead, LEADS) || starts(found.next, TRAILS) || starts(found.trail, TRAILS) || is_note
}

/// A day that is counted from today is seldom anything but the deadline. A day of the calendar often is.
fn is_implied(found: &Mention) -> bool {
    let is_counted = match found.day {
        Day::Written(_, weekday) => weekday.is_some() && !found.next.starts_with(['(', '[']),
        Day::Relative(Relative::DayOfMonth { months, weekday, .. }) => months.is_some() || weekday.is_some(),
        Day::Relative(_) => true,
    };
    is_counted && !found.next.starts_with(['\'', 'の']) && !ends(found.lead, DESCRIBES)
}

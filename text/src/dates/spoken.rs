//! Deadlines as they are spoken, with numbers in words and looser grammar.

use super::calendar::{Calendar, Reading};
use super::cursor::{ends, starts};
use super::mention::{self, Day, Mention};
use super::numerals::in_digits;
use super::relative::{AFTER_SIGNED_DAY, Relative};
use crate::fold::fold;
use crate::msg;

/// "For Friday" and "金曜の朝" are deadlines in speech, though not in notes.
const LOOSER: [(&str, &str); 5] =
    [(" for ", " by "), ("の午", " 午"), ("の朝", " 朝"), ("の夕", " 夕"), ("のうち", "中")];

impl Calendar {
    /// As [`read`](Self::read), for words that were spoken.
    pub fn read_spoken(self, words: &str) -> Option<Reading> {
        // In a sentence a bare 일 may mean "work". At the end of a date it does not.
        let until = if words.ends_with('일') { "까지" } else { "" };
        self.read(&in_digits(&(fold(words) + until), true))
    }

    /// The date by which a spoken sentence says that something is to be done.
    pub fn spoken_deadline(self, sentence: &str) -> Option<Reading> {
        let text = in_digits(&fold(sentence), true);
        let all = mention::all(&text, false);
        let looser = || LOOSER.iter().fold(text.clone(), |text, (said, meant)| text.replace(said, meant));
        let day_of_month = all.iter().find_map(|found| self.day_of_month(&text, &all, found));
        day_of_month.or_else(|| self.deadline_in(&looser(), &text))
    }

    /// "On the nineteenth", which in notes may be any event's day.
    fn day_of_month(self, text: &str, all: &[Mention], found: &Mention) -> Option<Reading> {
        let Day::Relative(Relative::DayOfMonth { day, .. }) = found.day else { return None };
        let is_due = ends(found.lead, "by|before|on|for|until") || starts(found.next, AFTER_SIGNED_DAY);
        (is_due && !found.is_past()).then(|| match self.resolve_whole(text, all, found) {
            Reading { date: None, .. } if self.today.is_none() => Reading::refused(msg!("date-unknown-month", day)),
            reading => reading,
        })
    }
}

//! Moves a meeting to another day. What the reviewer has edited stays.

use canon_log::{Attachment, Language, Proposal, Shown, Store, key};
use canon_text::{Message, msg};
use chrono::NaiveDate;

use super::minutes::Minutes;
use super::possibly;
use crate::extract::rules::extract;
use crate::model::{Document, Item, ItemKind, Meeting, Quote};

const OF_THE_OLD_DAY: [&str; 3] = ["intake-no-date", "intake-no-year", "intake-due-before-meeting"];

/// The proposals that wait, as they are to be edited, and the files to write with them.
type Redated = (Vec<(Shown, Proposal)>, Vec<Attachment>);

/// The meeting, read as of the day that it had and as of the one that it gets.
struct Readings {
    was: Option<NaiveDate>,
    date: NaiveDate,
    before: Meeting,
    after: Meeting,
}

/// Prepares the move. `document` is the source of the minutes, whose text is `text`.
#[doc(hidden)]
pub fn redate(
    store: &Store,
    minutes: &Minutes,
    text: &str,
    document: &Document,
    date: NaiveDate,
) -> canon_log::Result<Redated> {
    let (was, language) = (minutes.date, store.config().language);

    let readings = Readings { was, date, before: extract(document, was), after: extract(document, Some(date)) };
    let mut waiting = store.queue_files()?.proposals;
    waiting.retain(|proposal| proposal.minutes.as_ref() == Some(&minutes.path));
    let edits = waiting.into_iter().map(|proposal| (proposal.shown(), readings.moved(proposal))).collect();

    let doubtful: Vec<_> = possibly::of(store, &minutes.path)?.into_iter().map(|it| readings.moved(it)).collect();
    let text = doubtful.iter().fold(with_day(text, was, date), |text, item| {
        item.put_in(&text, language, &msg!("minutes-possibly"), &possibly::mark(item, language))
    });
    let mut attachments = vec![Attachment::new(&minutes.path, text)];
    attachments.extend((!doubtful.is_empty()).then(|| possibly::attachment(&minutes.path, &Vec::from_iter(&doubtful))));
    Ok((edits, attachments))
}

impl Readings {
    fn moved(&self, mut proposal: Proposal) -> Proposal {
        let (mut added, mut is_recounted) = (Vec::new(), false);
        let is_doubted = proposal.doubts().iter().any(is_of_a_date);
        // In a log of many days, each item has its own.
        for change in proposal.changes.iter_mut().filter(|change| Some(change.date()) == self.was) {
            let content = change.set_date(self.date).content();
            let Some(lines) = content.source.as_ref().map(|source| source.lines) else { continue };
            // Without the meeting's day, a deadline was left open.
            let is_as_read = (is_doubted && content.due.is_none())
                || task_at(&self.before, lines).is_some_and(|it| it.due == content.due);
            match task_at(&self.after, lines).filter(|_| is_as_read && change.kind() == canon_log::Kind::Task) {
                Some(task) => {
                    change.set(key::DUE, task.due);
                    added.extend(task.doubts.iter().filter(|doubt| is_of_a_date(doubt)).cloned());
                    is_recounted = true;
                }
                None => added.extend(content.due.map(|due| msg!("intake-check-due", due))),
            }
        }
        let is_outdated =
            |doubt: &Message| OF_THE_OLD_DAY.contains(&doubt.code()) || (is_recounted && is_of_a_date(doubt));
        let mut doubts = proposal.doubts().into_iter();
        proposal.hesitations.retain(|_| !doubts.next().is_some_and(|doubt| is_outdated(&doubt)));
        added.retain(|doubt| !proposal.hesitations.contains(&doubt.to_string()));
        added.into_iter().for_each(|doubt| proposal.hesitate(doubt));
        proposal
    }
}

fn is_of_a_date(doubt: &Message) -> bool {
    doubt.code().starts_with("date-")
}

/// The one task that these lines hold.
fn task_at(meeting: &Meeting, lines: [usize; 2]) -> Option<&Item> {
    let is_there = |Quote { lines: own, .. }: &Quote| *own == lines;
    let mut tasks = meeting.items.iter().filter(|item| item.kind == ItemKind::Task && is_there(&item.source));
    tasks.next().filter(|_| tasks.next().is_none())
}

/// The minutes, with the new day in their heading and in the line that states it.
fn with_day(text: &str, was: Option<NaiveDate>, date: NaiveDate) -> String {
    let (heading, rest) = text.split_once('\n').unwrap_or((text, ""));
    let heading = was.map_or(heading.into(), |was| heading.replace(&was.to_string(), &date.to_string()));
    let mut leads = Language::ALL.iter().map(|&language| format!("- {}: ", msg!("minutes-date").say(language)));
    let stated = leads.find_map(|lead| Some((rest.lines().find(|line| line.starts_with(&lead))?, lead)));
    let rest = stated.map_or(rest.into(), |(line, lead)| rest.replacen(line, &format!("{lead}{date}"), 1));
    format!("{heading}\n{rest}")
}

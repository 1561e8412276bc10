//! What a meeting says of the tasks that are already open: finished, put off or handed over.

use canon_log::{Canon, Record, Store};
use canon_text::dates::Calendar;
use canon_text::fold::fold;
use canon_text::statement::Statement;

use super::about::{mentions, tasks_of};
use crate::model::prose::Words;
use crate::model::{Item, ItemKind};
use crate::read::said::Said;

const DONE: Words = Words(
    "[x]|done|finished|completed|wrapped up|taken care of|went out|has been sent|already sent|완료|끝냈|끝났|마쳤|다 했|다 됐|보냈|完了|終わりました|終わった|済み|済んで|送りました",
);
const NOT_YET: Words = Words(
    "will|i'll|we'll|once|when|if|almost|nearly|half|should|to be|needs|need|must|get|isn't|haven't|hasn't|yet|아직|거의|예정|겠|게요|되면|하면|까지|まだ|ほぼ|予定|たら|次第|まで",
);
const LATE: Words = Words(
    "late|slipped|slipping|slips|delayed|pushed|push|postponed|moved to|more time|behind|not done|need until|haven't finished|not finished|늦어|못 끝|못 했|미뤄|밀려|밀렸|연기|지연|遅れ|終わっていな|終わっていま|終わってな|延期|延ば|ずれ込|間に合わ",
);
const HANDED: Words = Words(
    "take over|takes over|taking over|took over|handed|hand over|handing|reassigned|넘겨|넘기|인계|대신 맡|引き継|引継|交代",
);
const TAKING: Words = Words("i'll take over|i'm taking over|i will take over|i can take over|제가|私が");

/// An item for each open task on which the meeting reports a change. Its last word on a task counts.
pub(super) fn find(
    store: &Store,
    canon: &Canon,
    all: &[Said],
    tasks: &[Record],
    people: &[String],
    calendar: Calendar,
) -> canon_log::Result<Vec<Item>> {
    let mut found = std::collections::BTreeMap::new();
    let is_statement = |(_, said): &(usize, &Said)| !tasks.is_empty() && !said.quote.quote.contains(['?', '？']);
    let reports =
        |(_, said): &(usize, &Said)| [DONE, LATE, HANDED].iter().any(|cues| cues.occur_in(&fold(&said.quote.quote)));
    let (places, remarks): (Vec<usize>, Vec<&Said>) =
        all.iter().enumerate().filter(is_statement).filter(reports).unzip();
    for (at, task) in places.into_iter().zip(tasks_of(store, canon, tasks, &remarks)?) {
        let (said, Some(task)) = (&all[at], task) else { continue };
        let text = fold(&said.quote.quote);
        let mut item = Item::new(ItemKind::Task, task.content.title.clone(), said.quote.clone());
        (item.supersedes, item.speaker, item.start) =
            (Some(task.id.to_string()), said.speaker.clone(), said.start.clone());
        if HANDED.occur_in(&text) {
            let is_named = |name: &&String| fold(name).split(' ').any(|part| mentions(&text, part));
            let other = people.iter().filter(|name| task.content.owner.as_ref() != Some(name)).find(is_named);
            item.owner = said.speaker.as_ref().filter(|_| TAKING.occur_in(&text)).or(other).cloned();
        }
        if LATE.occur_in(&text) {
            // "Pushed from Monday to Friday" means the later of the two.
            let new_day =
                text.rsplit_once(" to ").and_then(|(_, rest)| calendar.read(rest)).or_else(|| calendar.read(&text));
            // "It is late. I need until Friday."
            let next = all.get(at + 1).filter(|next| next.quote.lines == said.quote.lines);
            let new_day = new_day.or_else(|| calendar.read(&next?.quote.quote));
            let reading = new_day.unwrap_or_default();
            item.due = reading.date.filter(|day| task.content.due != Some(*day));
            item.hesitate_all(reading.hesitation);
        } else if item.owner.is_none() {
            item.done = DONE.occur_in(&text) && !NOT_YET.occur_in(&text) && !Statement::of(&text).is_denial();
        }
        if item.done || item.owner.is_some() || item.due.is_some() {
            found.insert(&task.id, item);
        }
    }
    Ok(found.into_values().collect())
}

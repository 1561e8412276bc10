//! A meeting that a model reads after it was ingested. Its minutes are added to, so every verdict stays.

use canon_log::{Attachment, Kind, Proposal, Store, Via};
use canon_text::msg;

use super::place::{Copy, Place};
use super::possibly;

/// What the built-in extractor queued from it, and nobody has touched. The model's items take their place in the queue.
pub(super) fn outdone(store: &Store, copy: &Copy) -> canon_log::Result<Vec<Proposal>> {
    let mut waiting = if copy.by_model { Vec::new() } else { store.queue_files()?.proposals };
    waiting.retain(|proposal| {
        let is_untouched = |change: &canon_log::Change| {
            matches!(change.kind(), Kind::Decision | Kind::Task) && change.content().edits.is_empty()
        };
        proposal.minutes.as_ref() == Some(&copy.minutes)
            && proposal.proposed.via == Via::Ingest
            && proposal.changes.iter().all(is_untouched)
    });
    Ok(waiting)
}

/// The minutes with these items under "Possibly", and the file that keeps them. The queue adds those that it takes.
pub(super) fn attachments(store: &Store, place: &Place, doubtful: &[&Proposal]) -> canon_log::Result<Vec<Attachment>> {
    let (language, heading) = (store.config().language, msg!("minutes-possibly"));
    let minutes =
        store.read_attachment(&place.minutes)?.unwrap_or_default().replace(&place.mark(false), &place.mark(true));
    let add =
        |minutes: String, item: &&Proposal| item.put_in(&minutes, language, &heading, &possibly::mark(item, language));
    let earlier = possibly::of(store, &place.minutes)?;
    let all: Vec<&Proposal> = earlier.iter().chain(doubtful.iter().copied()).collect();
    Ok(vec![
        Attachment::new(&place.minutes, doubtful.iter().fold(minutes, add)),
        possibly::attachment(&place.minutes, &all),
    ])
}

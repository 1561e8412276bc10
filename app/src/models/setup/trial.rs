//! Has a model read a made-up meeting, so that the user sees its work before trusting it with their own.

use canon_minutes::{Item, ItemKind};
use canon_text::{Arg, Language, Message, msg};

use super::offers::Offer;
use crate::models::extractor::Extractor;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::files::Input;
use crate::workspace::host::Host;

const MOST_CALLS: usize = 4;

pub struct Trial {
    /// The meeting that was sent.
    pub sample: String,
    /// A line for each item that the model found.
    pub found: Vec<Message>,
    /// What to judge those lines by.
    pub remarks: Vec<Message>,
}

impl Trial {
    /// Nothing is saved.
    pub fn run(host: &Host, offer: &Offer, language: Language) -> Result<Self> {
        let extractor = Extractor::new(&offer.settings)?.ok_or_else(|| Failure::bare(msg!("setup-gone")))?;
        let sample = msg!("setup-sample").say(language);
        let document = Input { name: "sample.txt".into(), bytes: sample.clone().into(), path: None }.meeting(None)?;
        let meeting = extractor.interview(host, None, &document, Some(host.clock.local_day()), MOST_CALLS)?;
        let mut remarks = Vec::from_iter(meeting.items.is_empty().then(|| msg!("setup-found-nothing")));
        remarks.extend((meeting.ungrounded > 0).then(|| msg!("ingest-dropped", count = meeting.ungrounded)));
        remarks.push(msg!("setup-expected"));
        Ok(Self { sample, found: meeting.items.iter().map(line).collect(), remarks })
    }
}

fn line(Item { kind, text, why, owner, due, queued, .. }: &Item) -> Message {
    let kind = match kind {
        ItemKind::Decision => canon_log::Kind::Decision,
        ItemKind::Term => canon_log::Kind::Term,
        _ => canon_log::Kind::Task,
    };
    let kind = if *queued { kind.name() } else { msg!("list-unsure", kind) };
    let details: Vec<String> =
        [why.clone(), owner.clone(), due.map(|due| due.to_string())].into_iter().flatten().collect();
    match details.is_empty() {
        true => msg!("setup-item", kind, text),
        false => msg!("setup-item-with", kind, text, details = Arg::list(&details)),
    }
}

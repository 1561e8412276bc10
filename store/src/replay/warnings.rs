//! What a reader should know before trusting the canon.

use canon_text::{Message, msg};

use super::canon::Canon;
use super::state::NodeIx;
use crate::format::block::Heading;
use crate::format::scan::{Entry, Flaw};
use crate::format::seal::Link;
use crate::model::{Id, Kind, Log, Status};

impl Canon {
    /// What a reader should know before trusting an answer, one sentence each.
    pub fn warnings(&self) -> Vec<String> {
        self.cautions().iter().map(Message::to_string).collect()
    }

    /// The [`warnings`](Self::warnings), to be said in any language.
    pub fn cautions(&self) -> Vec<Message> {
        let mut warnings = Vec::new();
        for log in Log::ALL {
            let (name, Some((file, _))) = (log.file_name(), self.logs.file(log)) else { continue };
            let unsound = |entry: &&Entry| entry.flaw.is_some_and(|flaw| flaw != Flaw::Blanked);
            if self.logs.missing.contains(&log) {
                warnings.push(msg!("verify-warn-missing", name));
            } else if self.logs.conflict(log).is_some() {
                warnings.push(msg!("verify-warn-unmerged", name));
            } else if let count @ 1.. = self.logs.entries_in(file).iter().filter(unsound).count() {
                let is_unsigned = self.logs.entries_in(file).iter().any(|entry| entry.flaw == Some(Flaw::Unsigned));
                warnings.push(match is_unsigned {
                    true => msg!("verify-warn-unsigned", name, count),
                    false => msg!("verify-warn-by-hand", name, count),
                });
            }
        }
        let mut linking = self.logs.entries.iter().filter_map(|entry| Some(&entry.sealed.as_ref()?.0));
        let dangles = |link: &Link| self.state.with_id(&link.target).is_empty();
        if let Some(envelope) = linking.find(|envelope| envelope.links.iter().any(dangles)) {
            let id = &envelope.id;
            warnings.push(msg!("verify-warn-dangling", id));
        }
        if let Some((id, gone)) = self.lost_successors().next() {
            warnings.push(msg!("verify-warn-lost-successor", id, gone));
        } else if let Some(id) = self.dropped().last() {
            warnings.push(msg!("verify-warn-dropped", id, name = Log::of(id).file_name()));
        }
        if self.count(|kind, status| kind == Kind::Policy && status == Status::Contested) > 0 {
            warnings.push(msg!("verify-warn-two-policies"));
        }
        warnings
    }

    /// What was approved here a while ago and is gone, as when an editor saves an older text.
    pub(crate) fn dropped(&self) -> impl Iterator<Item = &Id> {
        self.logs.expected.iter().filter(|id| self.state.with_id(id).is_empty())
    }

    /// A pointer decides nothing, but one that leads nowhere is the only trace of a successor deleted by hand.
    pub(crate) fn lost_successors(&self) -> impl Iterator<Item = (&Id, Id)> {
        self.nodes(|_, status| status.binds()).filter_map(|node| self.lost_successor(node))
    }

    fn lost_successor(&self, node: NodeIx) -> Option<(&Id, Id)> {
        let line = self.logs.first_line(self.state.entry(&self.logs, node));
        let heading = line.starts_with("### ⚠".as_bytes()).then(|| Heading::parse(str::from_utf8(line).ok()?))??;
        let mut later = heading.pointers.split_once('→')?.1.split([' ', ',']).filter_map(Id::parse);
        Some((self.id(node), later.find(|id| self.state.with_id(id).is_empty())?))
    }
}

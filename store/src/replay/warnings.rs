//! What a reader should know before trusting the canon.

use super::canon::Canon;
use super::state::NodeIx;
use crate::format::block::Heading;
use crate::format::scan::{Entry, Flaw};
use crate::format::seal::Link;
use crate::model::{Id, Kind, Log, Status};

impl Canon {
    /// What a reader should know before trusting an answer, one sentence each.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for log in Log::ALL {
            let (name, Some((file, _))) = (log.file_name(), self.logs.file(log)) else { continue };
            let unsound = |entry: &&Entry| entry.flaw.is_some_and(|flaw| flaw != Flaw::Blanked);
            if self.logs.missing.contains(&log) {
                warnings.push(format!("{name} is missing or empty; restore it from git or a backup"));
            } else if self.logs.conflict(log).is_some() {
                warnings.push(format!("{name} has an unfinished merge in it; run `canon resolve`"));
            } else if let count @ 1.. = self.logs.entries_in(file).iter().filter(unsound).count() {
                let entries = if count == 1 { "entry that was" } else { "entries that were" };
                let is_unsigned = self.logs.entries_in(file).iter().any(|entry| entry.flaw == Some(Flaw::Unsigned));
                let fault = if is_unsigned { "not signed, or changed by hand" } else { "typed or changed by hand" };
                warnings.push(format!("{name} has {count} {entries} {fault}; run `canon verify`"));
            }
        }
        let mut linking = self.logs.entries.iter().filter_map(|entry| Some(&entry.sealed.as_ref()?.0));
        let dangles = |link: &Link| self.state.with_id(&link.target).is_empty();
        if let Some(envelope) = linking.find(|envelope| envelope.links.iter().any(dangles)) {
            let id = &envelope.id;
            warnings.push(format!(
                "{id} names a missing record, so one that it replaced may show as valid; run `canon verify`"
            ));
        }
        if let Some((id, gone)) = self.lost_successors().next() {
            warnings.push(format!("{id} points to {gone}, which is gone, so it may not hold; run `canon adopt`"));
        }
        if self.count(|kind, status| kind == Kind::Policy && status == Status::Contested) > 0 {
            warnings
                .push("two branches changed the policy; settle it with `canon policy`, naming the one you want".into());
        }
        warnings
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

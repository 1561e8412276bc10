//! One of the versions in a merge.

use std::ops::Range;

use blake3::Hash;
use canon_text::Language;
use foldhash::{HashMap, HashSet};

use crate::format::block::Heading;
use crate::format::logs::Logs;
use crate::format::scan::{Entry, Flaw, decode, line_end, lines_starting};
use crate::model::Log;
use crate::replay::Canon;
use crate::replay::derived::Redraw;

/// One version of a log.
pub(super) struct Side<'a> {
    pub bytes: &'a [u8],
    pub entries: Vec<Entry>,
    /// The rows of its table that canon drew, in order.
    pub drawn: Vec<Range<usize>>,
    /// By envelope, what each copy says, without its derived text.
    pub copies: HashMap<Hash, Vec<String>>,
}

impl<'a> Side<'a> {
    pub fn read(log: Log, bytes: &'a [u8]) -> Self {
        let mut logs = Logs::default();
        logs.add(Some(log), bytes.into());
        let canon = Canon::replay(logs);
        let Redraw { table, foreign_rows, .. } = Redraw::of(&canon, log, Language::English);
        let rows = lines_starting(bytes, "|").filter(|at| table.contains(at) && !foreign_rows.contains(at));
        let drawn = rows.skip(2).map(|start| start..line_end(bytes, start)).collect();
        let mut side = Self { bytes, entries: canon.logs.entries, drawn, copies: HashMap::default() };
        let said: Vec<_> = side.sealed().map(|(entry, digest)| (digest, side.said(entry))).collect();
        said.into_iter().for_each(|(digest, said)| side.copies.entry(digest).or_default().push(said));
        side
    }

    pub fn sealed(&self) -> impl Iterator<Item = (&Entry, Hash)> {
        self.entries.iter().filter_map(|entry| Some((entry, entry.sealed.as_ref()?.1)))
    }

    pub fn said(&self, entry: &Entry) -> String {
        let text = decode(&self.bytes[entry.span.clone()]);
        let lines = text.lines().map(|line| Heading::parse(line).map_or(line.trim_end(), |heading| heading.sealed));
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn has(&self, digest: &Hash, said: &String) -> bool {
        self.copies.get(digest).is_some_and(|copies| copies.contains(said))
    }

    pub fn blanked(&self) -> HashSet<Hash> {
        self.sealed().filter(|(entry, _)| entry.flaw == Some(Flaw::Blanked)).map(|(_, digest)| digest).collect()
    }
}

//! Goes through a store's files, as part of the write that gives the verdict.

use std::collections::BTreeMap;

use super::files::json;
use super::letters::without;
use super::wording::Wording;
use crate::disk::{WORK, queue_file};
use crate::model::{Kind, Proposal, Result};
use crate::replay::Canon;
use crate::store::Store;

/// Minutes keep the proposals of their doubtful items beside them, as a JSON list of files.
const POSSIBLY: &str = ".possibly.json";

impl Store {
    /// Adds to `files`, which holds what is to be written, each file that these verdicts take words out of.
    pub(in crate::queue) fn scrub(
        &self,
        canon: &Canon,
        decided: &[Proposal],
        files: &mut BTreeMap<String, String>,
    ) -> Result<()> {
        let redacted = canon.redacted_by(decided);
        let is_rejected = |it: &&Proposal| it.changes.iter().any(|change| change.kind == Kind::Rejection);
        // A key reaches the queue by a hand edit, in a request, or from an earlier release.
        let rejected =
            decided.iter().filter(is_rejected).filter_map(|it| self.read_proposal(&queue_file(&it.id)).ok()?);
        let leaky: Vec<Proposal> = rejected.filter(|it| it.secret().is_some()).collect();
        if redacted.is_empty() && leaky.is_empty() {
            return Ok(());
        }
        let folders = ["queue", "minutes", "sources", WORK].into_iter().map(|folder| self.attachments(folder));
        let mut names = folders.collect::<Result<Vec<_>>>()?.concat();
        names.retain(|name| {
            !self.root().join(name).is_symlink() && decided.iter().all(|it| queue_file(&it.id) != *name)
        });
        let mut waiting = self.queue_files()?.proposals;
        for file in names.iter().filter(|name| name.ends_with(POSSIBLY)).filter_map(|name| self.read_text(name).ok()?) {
            let listed: Vec<String> = serde_json::from_str(&file).unwrap_or_default();
            waiting.extend(listed.iter().filter_map(|file| Proposal::from_markdown("", file).ok()));
        }
        let waiting: Vec<&Proposal> = waiting.iter().collect();
        let mut wording = Wording::of(canon, &redacted, &waiting);
        leaky.iter().flat_map(Proposal::texts).for_each(|text| wording.add_keys(text));

        for name in names {
            let Some(text) = files.get(&name).cloned().or_else(|| self.read_text(&name).ok()?) else { continue };
            let scrubbed = match (name.split('/').next(), name.ends_with(".json")) {
                (Some("queue"), _) => wording.proposal(&text),
                (Some("sources"), _) => wording.source(&name, &text),
                (Some(WORK), true) => json(&text, &|note| wording.note(note)),
                (Some(WORK), false) => continue,
                _ if name.ends_with(POSSIBLY) => json(&text, &|file| wording.proposal(file)),
                (_, true) => json(&text, &|text| without(text, &wording.everywhere)),
                (_, false) => wording.minutes(&text, &waiting),
            };
            if scrubbed != text {
                files.insert(name, scrubbed);
            }
        }
        Ok(())
    }
}

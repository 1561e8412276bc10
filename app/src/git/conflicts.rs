//! Mends what git could not merge, from the three versions that it keeps in its index.

use std::fs;

use canon_log::{Proposal, Resolved, Store, Version, patiently};

use super::repository::Repository;
use crate::workspace::failure::{Failure, Result};

#[derive(Default)]
pub struct Mended {
    pub resolved: Resolved,
    /// The files that were in conflict, and are now staged.
    pub staged: Vec<String>,
    /// The files that a person must merge.
    pub left: Vec<String>,
    /// Proposals that one side edited and the other decided.
    pub outdated: Vec<String>,
}

impl Repository {
    pub fn mend(&self, store: &Store) -> Result<Mended> {
        // Without git itself, there is still the derived text to draw.
        let unmerged = self.unmerged().unwrap_or_default();
        let (logs, others): (Vec<_>, Vec<_>) = unmerged.into_iter().partition(|name| Store::LOGS.contains(&&**name));
        let version = |name: &String| {
            let [base, ours, theirs] = self.stages(name).map(Option::unwrap_or_default);
            let mut version = Version::new(name, theirs);
            (version.base, version.ours) = (base, Some(ours));
            version
        };
        let resolved = store.resolve(&logs.iter().map(version).collect::<Vec<_>>())?;
        let (canon, mut staged, mut left, mut outdated) = (store.load()?, logs, Vec::new(), Vec::new());
        for name in others {
            let path = store.root().join(&name);
            let written = match name.strip_prefix("queue/").and_then(|name| name.strip_suffix(".md")) {
                Some(id) if !canon.verdict(id).is_empty() => {
                    let is_edited = self.pending(&name, id).is_some_and(|it| Some(it) != self.file_at(":1", &name));
                    outdated.extend(is_edited.then(|| name.clone()));
                    Some(patiently(|| fs::remove_file(&path)).or(Ok(())))
                }
                Some(id) => self.pending(&name, id).map(|bytes| fs::write(&path, bytes)),
                None => self.merged(store, &name).map(|bytes| fs::write(&path, bytes)),
            };
            match written.transpose().map_err(|cause| Failure::writing(&path, &cause))? {
                Some(()) => staged.push(name),
                None => left.push(name),
            }
        }
        staged.iter().try_for_each(|name| self.stage(name))?;
        Ok(Mended { resolved, staged, left, outdated })
    }

    fn stages(&self, name: &str) -> [Option<Vec<u8>>; 3] {
        [":1", ":2", ":3"].map(|stage| self.file_at(stage, name))
    }

    fn merged(&self, store: &Store, name: &str) -> Option<Vec<u8>> {
        let [base, ours, theirs] = self.stages(name);
        Some(store.merge(name, &base.unwrap_or_default(), &ours?, &theirs?)?.bytes)
    }

    /// The one version that is this proposal. Proposals look alike, so git takes a new one for a decided one renamed.
    fn pending(&self, name: &str, id: &str) -> Option<Vec<u8>> {
        let is_it = |bytes: &Vec<u8>| {
            Proposal::from_markdown(name, &String::from_utf8_lossy(bytes)).is_ok_and(|read| read.id.as_str() == id)
        };
        let [_, ours, theirs] = self.stages(name).map(|stage| stage.filter(is_it));
        if ours == theirs { ours } else { ours.xor(theirs) }
    }
}

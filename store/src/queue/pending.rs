//! The `queue/` folder: listing, adding to and editing what waits there. Nothing here writes a log.

use std::collections::BTreeMap;
use std::fs;

use canon_text::msg;

use super::{admit, hesitation, inherit, minutes};
use crate::disk::{self, Access, IoContext, is_in, optional, queue_file};
use crate::model::{Error, ErrorKind, Id, Proposal, Result, Shown, Sought, Source, masked, only_match};
use crate::replay::Canon;
use crate::store::Store;

/// What waits for a person.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Queue {
    /// The pending proposals, oldest first.
    pub proposals: Vec<Proposal>,
    /// The files in the queue that cannot be read. They hide no other.
    pub unreadable: Vec<Error>,
}

impl Queue {
    /// The proposal with `part` in its own id, or in the id of one of its changes.
    pub fn find(&self, part: &str) -> Result<&Proposal> {
        let named = |proposal: &&Proposal| {
            proposal.id.has_part(part) || proposal.changes.iter().any(|change| change.id.has_part(part))
        };
        let found = self.proposals.iter().filter(named).map(|proposal| (proposal.id.clone(), proposal));
        only_match(found.collect(), part, Sought::Proposal).map_err(|error| {
            let broken =
                self.unreadable.iter().find(|broken| broken.problem().texts().iter().any(|text| text.contains(part)));
            match broken.filter(|_| error.kind() == ErrorKind::NotFound) {
                Some(broken) => broken.advice().into_iter().fold(Error::invalid(broken.problem()), Error::advising),
                None => error,
            }
        })
    }
}

/// A file that enters the store along with proposals: a source, or minutes.
#[derive(Clone, Debug)]
pub struct Attachment {
    path: String,
    bytes: Vec<u8>,
}

impl Attachment {
    /// `path` is a file directly in `sources/` or `minutes/`.
    pub fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}

impl Store {
    /// The pending proposals, with canon's hesitations brought up to date.
    pub fn queue(&self, canon: &Canon) -> Result<Queue> {
        let mut queue = self.queue_files()?;
        let decided = canon.decided(&queue.proposals);
        queue.proposals.retain(|proposal| !decided.contains(&proposal.id));
        hesitation::notice(self, canon, &mut queue.proposals);
        Ok(queue)
    }

    /// The proposals as their files stand, without reading the logs. A merge can leave decided ones among them.
    pub fn queue_files(&self) -> Result<Queue> {
        let mut queue = Queue::default();
        for name in self.queue_names()? {
            match self.read_proposal(&name) {
                Ok(proposal) => queue.proposals.extend(proposal),
                Err(error) => queue.unreadable.push(error),
            }
        }
        queue.proposals.sort_by_cached_key(|proposal| {
            let source = proposal.changes.first().and_then(|change| Source::of(&change.text));
            (proposal.proposed.at, source.map(|source| (source.path, source.lines)), proposal.id.clone())
        });
        Ok(queue)
    }

    /// How many files the queue holds, without reading them.
    pub fn waiting(&self) -> Result<usize> {
        Ok(self.queue_names()?.len())
    }

    fn queue_names(&self) -> Result<Vec<String>> {
        let mut names = self.attachments("queue")?;
        names.retain(|name| name.ends_with(".md"));
        Ok(names)
    }

    /// The files in one of the store's folders, such as `minutes`, by their paths within the store.
    pub fn attachments(&self, folder: &str) -> Result<Vec<String>> {
        let mut names = disk::file_names(&disk::committed(self.root()).join(folder))?;
        names.extend(disk::file_names(&self.root().join(folder))?);
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names.dedup();
        Ok(names.into_iter().map(|name| format!("{folder}/{name}")).collect())
    }

    /// The text of a file directly in `minutes/` or `sources/`. `None` for any other path, and for a link.
    pub fn read_attachment(&self, path: &str) -> Result<Option<String>> {
        let is_ours = (is_in("minutes", path) || is_in("sources", path)) && !self.root().join(path).is_symlink();
        if is_ours { self.read_text(path) } else { Ok(None) }
    }

    /// Reads a file of the store, as a write that is still being moved into place will leave it.
    pub(super) fn read_text(&self, name: &str) -> Result<Option<String>> {
        let path = self.root().join(name);
        match fs::read_to_string(disk::committed(self.root()).join(name)) {
            Ok(text) => Ok(Some(text)),
            Err(_) => optional(fs::read_to_string(&path)).to(Access::Read, &path),
        }
    }

    pub(super) fn read_proposal(&self, name: &str) -> Result<Option<Proposal>> {
        let Some(text) = self.read_text(name)? else { return Ok(None) };
        let path = self.root().join(name).display().to_string();
        let proposal = Proposal::from_markdown(&path, &text)?;
        if queue_file(&proposal.id) != name {
            return Err(Error::at_line(path, 1, msg!("store-file-copy", id = &proposal.id))
                .advising(msg!("store-file-copy-hint", file = queue_file(&proposal.id))));
        }
        Ok(Some(proposal))
    }

    /// The proposal, provided that it is still what was shown.
    pub(crate) fn read_as_shown(&self, shown: &Shown) -> Result<Proposal> {
        let id = &shown.id;
        let proposal = self
            .read_proposal(&queue_file(id))?
            .ok_or_else(|| Error::new(ErrorKind::NotFound, msg!("store-left-queue")).advising(msg!("store-see", id)))?;
        if proposal.digest != shown.digest {
            return Err(Error::conflict(msg!("store-changed-since")).advising(msg!("store-changed-since-hint", id)));
        }
        Ok(proposal)
    }

    /// Remembers, in the cache, that this content was put before the user.
    pub fn note_shown(&self, proposal: &Proposal) {
        if let Some(cache) = &self.folder.cache {
            let _ = cache.note_shown(&proposal.id, &proposal.digest);
        }
    }

    /// The proposal as it was last put before the user; as it stands, if it never was.
    pub fn last_shown(&self, proposal: &Proposal) -> Shown {
        let digest = self.folder.cache.as_ref().and_then(|cache| cache.last_shown(&proposal.id));
        digest.map_or_else(|| proposal.shown(), |digest| Shown::new(proposal.id.clone(), digest))
    }

    /// Puts proposals in the queue, and their attachments beside them: all or none.
    pub fn propose(&self, proposals: Vec<Proposal>, attachments: &[Attachment]) -> Result<Vec<Proposal>> {
        self.propose_instead(&[], proposals, attachments)
    }

    /// As [`propose`](Self::propose), and the `withdrawn` leave the queue without a verdict. The caller keeps them elsewhere.
    #[doc(hidden)]
    pub fn propose_instead(
        &self,
        withdrawn: &[Shown],
        mut proposals: Vec<Proposal>,
        attachments: &[Attachment],
    ) -> Result<Vec<Proposal>> {
        let (writer, canon) = self.folder.begin()?;
        let canon = canon.on(self.folder.today);
        withdrawn.iter().try_for_each(|shown| self.read_as_shown(shown).map(drop))?;
        for proposal in &mut proposals {
            inherit::from_replaced(&canon, proposal, None);
            admit::prepare(&canon, proposal)?;
        }
        let mut all = self.queue_files()?.proposals;
        let mut decided = canon.decided(&all);
        decided.extend(withdrawn.iter().map(|shown| shown.id.clone()));
        all.retain(|proposal| !decided.contains(&proposal.id));
        let waiting = all.len();
        all.append(&mut proposals);
        hesitation::notice(self, &canon, &mut all);

        let mut files = files_of(attachments)?;
        let listed: foldhash::HashSet<&[u8]> =
            files.values().flat_map(|bytes| bytes.split(|&byte| byte == b'`')).collect();
        let added: Vec<&Proposal> =
            all[waiting..].iter().filter(|new| !listed.contains(new.id.as_str().as_bytes())).collect();
        minutes::follow(self, added, &mut files);
        files.iter().try_for_each(|(path, bytes)| writer.stage(path, &[bytes]))?;
        let queued: Vec<_> =
            all[waiting..].iter().map(|new| self.stage_proposal(&writer, new)).collect::<Result<_>>()?;
        if !queued.is_empty() || !attachments.is_empty() {
            self.folder.commit_files(&writer)?;
            for path in withdrawn.iter().map(|shown| self.root().join(queue_file(&shown.id))) {
                optional(disk::patiently(|| fs::remove_file(&path))).to(Access::Remove, &path)?;
            }
        }
        Ok(queued)
    }

    /// Replaces a pending proposal with a reviewer's version of it. The record will tell what was edited, and why.
    pub fn edit(&self, shown: &Shown, edited: Proposal, why: Option<&str>) -> Result<Proposal> {
        Ok(self.edit_all(vec![(shown.clone(), edited)], why, &[])?.remove(0))
    }

    /// As [`edit`](Self::edit), for several proposals and with files beside them: all or none.
    #[doc(hidden)]
    pub fn edit_all(
        &self,
        edits: Vec<(Shown, Proposal)>,
        why: Option<&str>,
        attachments: &[Attachment],
    ) -> Result<Vec<Proposal>> {
        let (writer, canon) = self.folder.begin()?;
        let canon = canon.on(self.folder.today);
        let prepare = |(shown, mut edited): (Shown, Proposal)| {
            let before = self.read_as_shown(&shown).map_err(|error| error.blaming(&shown.id))?;
            inherit::from_replaced(&canon, &mut edited, Some(&before));
            edited.note_edits(&before, why);
            (edited.id, edited.proposed) = (before.id, before.proposed);
            admit::prepare(&canon, &mut edited).map(|()| edited)
        };
        let mut all = edits.into_iter().map(prepare).collect::<Result<Vec<_>>>()?;
        hesitation::notice(self, &canon, &mut all);
        let mut files = files_of(attachments)?;
        minutes::follow(self, &all, &mut files);
        files.iter().try_for_each(|(path, bytes)| writer.stage(path, &[bytes]))?;
        let all = all.iter().map(|edited| self.stage_proposal(&writer, edited)).collect::<Result<Vec<_>>>()?;
        if !all.is_empty() || !files.is_empty() {
            self.folder.commit_files(&writer)?;
        }
        Ok(all)
    }

    /// Keeps others from taking a meeting in while the result is held, so that two cannot choose one name or queue one item.
    #[doc(hidden)]
    pub fn lock_intake(&self) -> Result<fs::File> {
        let work = self.root().join(disk::WORK);
        let file = fs::create_dir_all(&work).and_then(|()| fs::File::create(work.join("intake")));
        file.and_then(|file| file.lock().map(|()| file)).to(Access::Lock, self.root())
    }

    pub(crate) fn stage_proposal(&self, writer: &disk::Writer, proposal: &Proposal) -> Result<Proposal> {
        let (name, text) = (queue_file(&proposal.id), proposal.to_markdown());
        let read_back = Proposal::from_markdown(&name, &text)?;
        if read_back.changes != proposal.changes {
            return Err(Error::invalid(msg!("store-proposal-unsaved", name)));
        }
        writer.stage(&name, &[text.as_bytes()])?;
        Ok(Proposal { nearest: proposal.nearest.clone(), ..read_back })
    }
}

fn files_of(attachments: &[Attachment]) -> Result<BTreeMap<String, Vec<u8>>> {
    let file = |Attachment { path, bytes }: &Attachment| match is_in("sources", path) || is_in("minutes", path) {
        true => Ok((path.clone(), str::from_utf8(bytes).map_or_else(|_| bytes.clone(), |text| masked(text).into()))),
        false => Err(Error::invalid(msg!("store-bad-attachment", path))),
    };
    attachments.iter().map(file).collect()
}

impl Canon {
    /// Those of `proposals` that the logs already hold a verdict on.
    pub(crate) fn decided(&self, proposals: &[Proposal]) -> foldhash::HashSet<Id> {
        let waiting: foldhash::HashSet<&Id> = proposals.iter().map(|proposal| &proposal.id).collect();
        let sealed = self.logs.entries.iter().filter_map(|entry| entry.sealed.as_ref());
        sealed.map(|(envelope, _)| &envelope.proposal).filter(|id| waiting.contains(id)).cloned().collect()
    }
}

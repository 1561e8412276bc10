//! Approval, which is the only way into the logs.

use std::sync::mpsc;

use canon_text::msg;

use super::admit::Batch;
use super::{minutes, policy};
use crate::disk::{self, Ledger, Writer, arriving};
use crate::format::scan;
use crate::model::body;
use crate::model::secret::masked;
use crate::model::{
    Approver, Attribution, Change, Error, Kind, Log, Proposal, Record, Result, Shown, Status, Via, key,
};
use crate::replay::derived::{Part, Redraw};
use crate::replay::{Canon, NodeIx};
use crate::search::Ahead;
use crate::store::Store;

/// How one log would read after an approval.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FileChange {
    /// The file's name.
    pub name: &'static str,
    /// Its text now.
    pub before: String,
    /// Its text afterwards. The approval and the seal of each new record are left open, as only approving makes them.
    pub after: String,
}

impl Store {
    /// Appends the records of these proposals to the logs: all or none.
    pub fn approve(&self, shown: &[Shown], approval: &Attribution) -> Result<Vec<Record>> {
        self.decide(shown, approval, |canon, shown, mut proposal| {
            self.weigh_errors(canon, &mut proposal, shown.overriding.as_deref()).map(|()| proposal)
        })
    }

    /// Turns proposals down. Each leaves a record in `verdicts.md`, with the reason.
    pub fn reject(&self, shown: &[Shown], why: &str, approval: &Attribution) -> Result<Vec<Record>> {
        if why.trim().is_empty() {
            return Err(Error::invalid(msg!("store-no-reason")).advising(msg!("store-no-reason-hint")));
        }
        self.decide(shown, approval, |_, _, mut proposal| {
            proposal.mask();
            let rejection = rejection(&proposal, why, approval);
            rejection.validate()?;
            proposal.changes = vec![rejection];

            Ok(proposal)
        })
    }

    /// What approving a proposal would do to the files.
    pub fn preview(&self, proposal: &Proposal) -> Result<Vec<FileChange>> {
        let stand_in = Attribution::new("?", proposal.proposed.at, Via::Script);
        let canon = extend(self.folder.load()?, std::slice::from_ref(proposal), &stand_in, |_| Ok(None))?;
        let unsealed = |redraw: &mut Redraw| {
            for edit in redraw.edits.iter_mut().filter(|edit| edit.part == Part::NewRecords) {
                let open = |line| match line {
                    _ if str::starts_with(line, "- approved: ") => "- approved: …\n",
                    _ if str::starts_with(line, "<!-- seal ") => "<!-- seal v1 … -->\n",
                    _ => line,
                };
                edit.bytes = scan::decode(&edit.bytes).split_inclusive('\n').map(open).collect::<String>().into();
            }
        };
        let show = |mut redraw: Redraw| {
            unsealed(&mut redraw);
            let (before, after) = (scan::decode(redraw.before).into(), scan::decode(&redraw.pieces().concat()).into());
            FileChange { name: redraw.log.file_name(), before, after }
        };
        Ok(self.folder.redraws(&canon).into_iter().map(show).collect())
    }

    /// Gives a verdict on proposals that are still as they were shown, if the policy allows it.
    fn decide(
        &self,
        shown: &[Shown],
        approval: &Attribution,
        verdict: impl Fn(&Canon, &Shown, Proposal) -> Result<Proposal>,
    ) -> Result<Vec<Record>> {
        if shown.is_empty() {
            return Ok(Vec::new());
        }
        let (writer, canon) = self.folder.begin()?;
        let read = |shown: &Shown| {
            let decided = self.read_as_shown(shown).and_then(|proposal| verdict(&canon, shown, proposal));
            decided.map_err(|error| error.blaming(&shown.id))
        };
        let mut proposals = shown.iter().map(read).collect::<Result<Vec<_>>>()?;
        let keys = policy::authorise(&canon, &mut proposals, approval)?;
        self.append(&writer, canon, &proposals, approval, &keys, || Ok(()))
    }

    /// The one function that adds to the logs. If there are `keys`, one of them signs.
    ///
    /// `proceed` runs when the write is committed and no log has changed yet. If it fails, the write is taken back.
    pub(super) fn append(
        &self,
        writer: &Writer,
        canon: Canon,
        proposals: &[Proposal],
        approval: &Attribution,
        keys: &[Approver],
        proceed: impl FnOnce() -> Result<()>,
    ) -> Result<Vec<Record>> {
        self.refuse_conflicts(&canon)?;
        refuse_emptied(&canon)?;
        let mut files = minutes::with_verdicts(self, proposals);
        self.scrub(&canon, proposals, &mut files)?;
        let sign = |batch: &Batch| (!keys.is_empty()).then(|| self.sign(keys, &batch.listing(), approval)).transpose();
        let canon = extend(canon, proposals, approval, sign)?;

        let (redraws, looks_ahead) = (self.folder.redraws(&canon), Ahead::is_worthwhile(&self.folder, &canon));
        let ahead = std::thread::scope(|scope| {
            // Opening the ledger takes as long as writing the logs, so the two are done side by side.
            let (committed, on_commit) = mpsc::channel();
            let (canon, redraws) = (&canon, &redraws);
            let ahead = looks_ahead.then(|| scope.spawn(move || Ahead::prepare(&self.folder, canon, redraws)));
            scope.spawn(move || {
                let ledger = Ledger::open(&self.folder, writer)?;
                on_commit.recv().ok()?;
                ledger.keep(arriving(canon).filter_map(|entry| Some((entry.id.as_ref()?, canon.logs.bytes(entry)))))
            });
            writer.stage(disk::JOURNAL, &[canon.logs.files.last().map_or(&[][..], |file| &file.bytes)])?;
            files.iter().try_for_each(|(name, text)| writer.stage(name, &[text.as_bytes()]))?;
            let staged = disk::stage_logs(writer, redraws)?;
            let stamps = looks_ahead.then(|| self.folder.stamps_to_be(writer, canon, &staged)).flatten();
            writer.commit()?;
            proceed().or_else(|error| writer.take_back().and(Err(error)))?;
            // The approval has happened. If moving it into place fails, readers still see it and the next writer retries.
            let _ = committed.send(());
            let _ = self.folder.install(writer, canon, &staged);
            Ok::<_, Error>(ahead.and_then(|ahead| ahead.join().ok()?).zip(stamps))
        })?;
        drop(redraws);
        self.folder.forget_redacted(writer, &canon);
        if let Some(cache) = &self.folder.cache {
            proposals.iter().for_each(|proposal| cache.forget_shown(&proposal.id));
        }
        let canon = canon.on(self.folder.today);
        ahead.and_then(|(ahead, expected)| ahead.publish(&self.folder, &canon, &expected));
        let decided = arriving_nodes(&canon).filter(|&node| canon.kind(node) != Kind::Signature);
        Ok(decided.map(|node| canon.record(node)).collect())
    }

    pub(crate) fn refuse_conflicts(&self, canon: &Canon) -> Result<()> {
        if let Some(log) = Log::ALL.into_iter().find(|&log| canon.logs.conflict(log).is_some()) {
            return Err(Error::conflict(msg!("store-unmerged", file = log.file_name()))
                .advising(msg!("store-run", command = "canon resolve")));
        }
        Ok(())
    }
}

/// A record added to an emptied log would hide that its past is gone.
fn refuse_emptied(canon: &Canon) -> Result<()> {
    let has_no_records =
        |log: Log| canon.logs.file(log).is_some_and(|(file, _)| canon.logs.entries_in(file).is_empty());
    let lost_all = canon.dropped().map(Log::of).find(|&log| has_no_records(log));
    match canon.logs.missing.first().copied().or(lost_all) {
        Some(log) => {
            Err(Error::conflict(msg!("store-emptied", file = log.file_name())).advising(msg!("store-emptied-hint")))
        }
        None => Ok(()),
    }
}

fn arriving_nodes(canon: &Canon) -> impl Iterator<Item = NodeIx> {
    arriving(canon).filter_map(|entry| canon.state.with_id(entry.id.as_ref()?).next())
}

/// The canon with these proposals approved, read back from the very text that would be written.
fn extend(
    canon: Canon,
    proposals: &[Proposal],
    approval: &Attribution,
    sign: impl FnOnce(&Batch) -> Result<Option<Change>>,
) -> Result<Canon> {
    let decided = canon.decided(proposals);
    let mut batch = Batch::new(&canon);
    for proposal in proposals {
        if decided.contains(&proposal.id) {
            let error = Error::conflict(msg!("store-decided")).advising(msg!("store-see", id = &proposal.id));
            return Err(error.blaming(&proposal.id));
        }
        batch.seal(proposal, approval).map_err(|error| error.blaming(&proposal.id))?;
    }
    let signature = sign(&batch)?.map(|signature| Proposal::new(approval.clone(), vec![signature]));
    signature.iter().try_for_each(|signature| batch.seal(signature, approval))?;
    let (text, mut logs) = (batch.text, canon.logs);
    logs.add(None, text.into());
    let intact = logs.entries_in(logs.files.len() - 1).iter().map(|entry| entry.flaw.is_none());
    if !intact.eq(proposals.iter().chain(&signature).flat_map(|proposal| &proposal.changes).map(|_| true)) {
        return Err(Error::invalid(msg!("store-records-unsaved")));
    }
    let canon = Canon::replay(logs);
    let clash = arriving_nodes(&canon)
        .filter(|&node| canon.status(node) == Status::Contested || !canon.state.nodes[node].ties().rivals.is_empty());
    match clash.last().and_then(|node| Some((node, canon.proposal(node)?))) {
        Some((node, proposal)) => {
            let rivals = canon.ids(&canon.state.nodes[node].ties().rivals);
            Err(Error::conflict(if rivals.is_empty() {
                msg!("store-clashes-unnamed")
            } else {
                msg!("store-clashes", rivals)
            })
            .advising(msg!("store-clashes-hint", proposal))
            .blaming(proposal))
        }
        None => Ok(canon),
    }
}

/// Keeps what was proposed, so that nothing is lost and a like proposal can be recognised.
fn rejection(proposal: &Proposal, why: &str, approval: &Attribution) -> Change {
    let mut record = Change::new(Kind::Rejection, &proposal.title(), approval.at.date_naive());
    record.set(key::WHY, [masked(why)]);
    if let [change] = &proposal.changes[..] {
        record.set_topic(&change.text.topic).set(key::CHANGE, [change.kind]);
        let links = change.links.iter().map(|(relation, id)| (relation.word(), id.as_str()));
        let status = change.status.map(|status| ("status", status.word()));
        let fields = change.text.fields.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        for (key, value) in fields.chain(links).chain(status) {
            let kept_as =
                if key::PROVENANCE.contains(&key) { key.into() } else { format!("{}{key}", key::AS_PROPOSED) };
            record.add(&kept_as, [value]);
        }
    }
    if proposal.proposed.via == Via::Import {
        record.add(key::BODY_MARKS, body::marks(&proposal.changes));
    }
    record
}

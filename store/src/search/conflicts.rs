//! Pairs of valid decisions that seem to disagree, or to repeat each other.
//!
//! Each decision is compared with the others once, and what came of it is cached, so an approval costs one comparison.

use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use canon_text::Message;
use canon_text::meaning::Embedder;
use canon_text::statement::Statement;
use chrono::NaiveDate;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::bearing::{FOR_ANY_PAIR, bearing, beyond_words};
use super::index::Index;
use super::nearest::{Near, Subject, meanings, nearest};
use super::vectors::Vectors;
use crate::disk::{Folder, arriving, nanoseconds, read_checked, write_checked};
use crate::model::{Bearing, Error, Id, Kind, Result, Stamps, key};
use crate::replay::{Canon, NodeIx};

const CANDIDATES: usize = 8;
/// A reader who did not ask for conflicts waits for at most so many comparisons of vectors.
const MOST_IN_PASSING: usize = 2_000_000;
/// Below this likeness, no pattern of words can show.
const FEWEST_WORDS: f32 = 0.12;
/// During an approval, up to so many decisions are compared, each with so many that share its rarest words.
const MOST_CARRIED: usize = 20;
const SHORTLIST: usize = 100;

/// Two valid decisions that a person should look at together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Conflict {
    /// The earlier one, then the later.
    pub ids: [Id; 2],
    /// How the later one seems to bear on the earlier.
    pub bearing: Bearing,
}

impl Conflict {
    /// A pair that something other than canon has picked out.
    pub fn new(ids: [Id; 2], bearing: Bearing) -> Self {
        Self { ids, bearing }
    }
}

#[derive(Serialize, Deserialize)]
struct Latest {
    stamps: Stamps,
    today: Option<NaiveDate>,
    setting: String,
    /// Whether words or a shortlist had to do. Whoever asks for the conflicts themselves gets a full comparison.
    is_hasty: bool,
    conflicts: Vec<Conflict>,
}

/// Decisions go by a digest of their id and their words, so a corrected one is compared afresh.
#[derive(Default, Serialize, Deserialize)]
struct Compared {
    model: String,
    decisions: Vec<u64>,
    /// With the closeness, where only meaning brought them together.
    pairs: Vec<([u64; 2], Bearing, Option<f32>)>,
}

/// Stands in for a model that must not be loaded.
struct Unloaded(String);

impl Embedder for Unloaded {
    fn identity(&self) -> &str {
        &self.0
    }

    fn embed(&self, _: &[&str]) -> Result<Vec<Vec<f32>>, Message> {
        Err(Message::verbatim(""))
    }
}

/// Unless it `may_embed`, it uses only vectors that are made already.
pub(crate) fn conflicts(folder: &Folder, vectors: Option<Vectors>, may_embed: bool) -> Result<Vec<Conflict>> {
    let setting = vectors.as_ref().map(|vectors| vectors.embedder.identity().to_string()).unwrap_or_default();
    let path = folder.cache.as_ref().map(|cache| cache.path("conflicts"));
    let is_fresh = |it: &Latest| {
        it.stamps == folder.stamps() && it.today == folder.today && it.setting == setting && !(may_embed && it.is_hasty)
    };
    if let Some(latest) = path.as_deref().and_then(read_checked).filter(is_fresh) {
        return Ok(latest.conflicts);
    }
    let now = nanoseconds(SystemTime::now());
    let canon = folder.present()?;
    let (found, is_hasty) = match vectors {
        Some(vectors) if !may_embed => {
            let unloaded = Vectors { embedder: Arc::new(Unloaded(setting.clone())), ..vectors };
            let by_words = |_| among(folder, &canon, None, usize::MAX).map(|found| (found, true));
            among(folder, &canon, Some(&unloaded), MOST_IN_PASSING).map(|found| (found, false)).or_else(by_words)?
        }
        vectors => (among(folder, &canon, vectors.as_ref(), usize::MAX)?, false),
    };
    let latest = Latest { stamps: canon.logs.stamps, today: folder.today, setting, is_hasty, conflicts: found };
    if let Some(path) = path.filter(|_| !latest.stamps.iter().any(|stamp| stamp.is_racy(now))) {
        let _ = write_checked(&path, &latest);
    }
    Ok(latest.conflicts)
}

/// Takes the known conflicts across an approval, so that no reader has to compare the whole canon.
pub(super) fn carry_over(folder: &Folder, canon: &Canon, index: &mut Index, stamps: Stamps) -> Option<()> {
    let path = folder.cache.as_ref()?.path("conflicts");
    let before =
        read_checked(&path).filter(|it: &Latest| it.stamps == canon.logs.stamps && it.today == folder.today)?;
    let is_valid = |node: &NodeIx| canon.kind(*node) == Kind::Decision && canon.status(*node).binds();
    let arrived = arriving(canon).filter_map(|entry| canon.state.with_id(entry.id.as_ref()?).next());
    let new: Vec<NodeIx> =
        arrived.map(|node| canon.state.nodes[node].ties().subject.unwrap_or(node)).filter(is_valid).collect();
    if new.len() > MOST_CARRIED {
        return None;
    }
    let mut nodes = Vec::new();
    for &node in &new {
        nodes.extend(index.sharing_words(&canon.text(node).title, SHORTLIST, is_valid).ok()?);
    }
    nodes.extend(&new);
    nodes.sort_unstable();
    nodes.dedup();
    let known: Vec<Subject> = nodes.iter().map(|&node| Subject::new(canon.id(node), &canon.text(node))).collect();
    let is_new: Vec<bool> = nodes.iter().map(|node| new.contains(node)).collect();
    let conflict =
        |(pair, bearing, _): Pair| Conflict::new(canon.in_order(pair.map(|it| known[it].id.clone())), bearing);
    let found = compare(&known, &is_new, None).ok()?.into_iter().map(conflict).filter(|it| !canon.both_hold(&it.ids));
    let stands = |id: &Id| canon.state.with_id(id).any(|node| is_valid(&node) && !new.contains(&node));
    let conflicts = found.chain(before.conflicts.into_iter().filter(|it| it.ids.iter().all(stands))).collect();
    write_checked(&path, &Latest { stamps, is_hasty: true, conflicts, ..before }).ok()
}

fn digest(subject: &Subject) -> u64 {
    let Subject { id, topic, sentence, why, .. } = subject;
    let digest = blake3::hash([id.as_str(), topic, sentence, why].join("\0").as_bytes());
    digest.as_bytes()[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Fails if that would take more than `most` comparisons.
fn among(folder: &Folder, canon: &Canon, vectors: Option<&Vectors>, most: usize) -> Result<Vec<Conflict>> {
    let valid = canon.subjects(|kind, status| kind == Kind::Decision && status.binds());
    let digests: Vec<u64> = valid.par_iter().map(digest).collect();
    let places: HashMap<u64, usize> = digests.iter().copied().zip(0..).collect();
    let model = vectors.map(|vectors| vectors.embedder.identity()).unwrap_or_default();
    let path = folder
        .cache
        .as_ref()
        .map(|cache| cache.path(if model.is_empty() { "compared" } else { "compared-by-meaning" }));
    let mut compared: Compared =
        path.as_deref().and_then(read_checked).filter(|it: &Compared| it.model == model).unwrap_or_default();

    compared.pairs.retain(|(pair, ..)| pair.iter().all(|digest| places.contains_key(digest)));
    let done: HashSet<u64> = compared.decisions.iter().copied().collect();
    let is_new: Vec<bool> = digests.iter().map(|digest| !done.contains(digest)).collect();
    if is_new.iter().filter(|&&is_new| is_new).count() * valid.len() > most {
        return Err(Error::invalid(Message::verbatim("")));
    }
    let found = compare(&valid, &is_new, vectors)?;
    compared
        .pairs
        .extend(found.into_iter().map(|(pair, bearing, closeness)| (pair.map(|it| digests[it]), bearing, closeness)));
    let has_changed = compared.decisions != digests;
    (compared.model, compared.decisions) = (model.into(), digests);
    if let Some((cache, path)) = folder.cache.as_ref().zip(path) {
        let _ = cache.create().and_then(|()| if has_changed { write_checked(&path, &compared) } else { Ok(()) });
    }

    let mut pairs: Vec<_> = compared
        .pairs
        .iter()
        .map(|(pair, bearing, closeness)| (pair.map(|it| places[&it]), *bearing, *closeness))
        .collect();
    pairs.sort_by(|a, b| {
        b.0[1].cmp(&a.0[1]).then(b.2.unwrap_or(1.0).total_cmp(&a.2.unwrap_or(1.0))).then(a.0.cmp(&b.0))
    });
    // Meaning alone names only a decision's closest partner.
    pairs.dedup_by(|next, kept| next.0[1] == kept.0[1] && next.2.is_some());
    let pairs = pairs
        .into_iter()
        .map(|(pair, bearing, _)| Conflict::new(canon.in_order(pair.map(|it| valid[it].id.clone())), bearing));
    Ok(pairs.filter(|conflict| !canon.both_hold(&conflict.ids)).collect())
}

type Pair = ([usize; 2], Bearing, Option<f32>);

/// Compares each new decision with those that are not new, and with the new ones before it.
fn compare(valid: &[Subject], is_new: &[bool], vectors: Option<&Vectors>) -> Result<Vec<Pair>> {
    let new: Vec<usize> = (0..valid.len()).filter(|&place| is_new[place]).collect();
    if new.is_empty() || valid.len() < 2 {
        return Ok(Vec::new());
    }
    let meant = vectors.map(|vectors| meanings(vectors, valid)).transpose()?;
    let asked: Vec<&str> = new.iter().map(|&place| valid[place].sentence.as_str()).collect();
    let own: Vec<_> = meant.iter().flat_map(|all| new.iter().map(|&place| all[place].sentence.clone())).collect();
    let admits = |number: usize, place: usize| place < new[number] || !is_new[place];
    let candidates = nearest(valid, &asked, meant.as_deref().map(|all| (all, &own[..])), CANDIDATES, admits);

    let statements: Vec<OnceLock<Statement>> = valid.iter().map(|_| OnceLock::new()).collect();
    let statement = |place: usize| statements[place].get_or_init(|| Statement::of(&valid[place].sentence));
    let judge = |one: usize, mut near: Near| {
        let [earlier, later] = [one.min(near.place), one.max(near.place)];
        near.whole = meant.as_ref().map(|all| all[earlier].whole.closeness(&all[later].sentence));
        if near.words < FEWEST_WORDS && [near.sentence, near.whole].iter().flatten().all(|it| *it < FOR_ANY_PAIR) {
            return None;
        }
        let by = |bar| bearing(Kind::Decision, statement(later), statement(earlier), &near, bar);
        let closeness = beyond_words(statement(later), statement(earlier), &near).filter(|_| !by(None).needs_a_look());
        Some(([earlier, later], by(Some(FOR_ANY_PAIR)), closeness)).filter(|(_, bearing, _)| bearing.needs_a_look())
    };
    let all = new.par_iter().zip(candidates);
    Ok(all.flat_map_iter(|(&one, near)| near.into_iter().filter_map(move |near| judge(one, near))).collect())
}

impl Canon {
    /// Whether a person has said that these two records stand side by side.
    pub fn both_hold(&self, [one, other]: &[Id; 2]) -> bool {
        let (one, other) = (self.versions(one), self.versions(other));
        let names = |records: &[NodeIx], others: &[NodeIx]| {
            let is_other = |id: &str| others.iter().any(|&other| self.id(other).as_str() == id);
            records.iter().any(|&node| self.text(node).all(key::BESIDE).any(is_other))
        };
        names(&one, &other) || names(&other, &one)
    }

    /// A record, and those before it in its chain with the same words. An undo or a link copies it under a new id.
    fn versions(&self, id: &Id) -> Vec<NodeIx> {
        let of = |node: NodeIx| {
            let (mut chain, title) = (self.state.reach(node, |ties| &ties.replaces), self.text(node).title);
            chain.retain(|&earlier| earlier == node || self.text(earlier).title == title);
            chain
        };
        self.state.with_id(id).flat_map(of).collect()
    }

    /// Puts two decisions of one day in the order in which they came in. A tie keeps the order given.
    #[doc(hidden)]
    pub fn in_order(&self, mut ids: [Id; 2]) -> [Id; 2] {
        ids.sort_by_cached_key(|id| {
            let record = self.state.with_id(id).next().map(|node| self.record(node));
            record.map(|it| (it.date, it.proposed.map(|act| act.at), it.approved.map(|act| act.at)))
        });
        ids
    }
}

//! From an indexed record to the places in the logs of its family: all that replay needs to give it its status.
//!
//! The map is a row for each document, then the places, then the ids as lines of text.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::LazyLock;

use canon_text::fold::fold_name;
use memchr::memmem::Finder;

use crate::format::scan::{Entry, Flaw, line_end};
use crate::model::{Id, Kind, key};
use crate::replay::{Canon, NodeIx};

const ROW: usize = 29;
const PLACE: usize = 16;

/// One entry's bytes, in one of the six files that a store is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub file: u32,
    pub start: u64,
    pub length: u32,
    /// Signatures stand apart from the records, so what they showed is noted here.
    pub unsigned: bool,
}

impl Place {
    pub fn of(entry: &Entry) -> Self {
        let unsigned = entry.flaw == Some(Flaw::Unsigned);
        Self { file: entry.file as u32, start: entry.span.start as u64, length: entry.span.len() as u32, unsigned }
    }
}

pub(super) type Locate<'a> = &'a dyn Fn(&Entry) -> Place;

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    /// Stands for the document's text: while it is the same, the index need not change.
    pub key: u64,
    /// Its place among all records by id, which breaks ties the same way however the index grew.
    pub order: u32,
    /// Where its own entry stands among the places.
    pub own: u32,
    pub family_start: u32,
    pub family_length: u32,
    /// The `order` of the fact at the end of its chain, if that is a plain one. It serves only to count matches.
    pub end: Option<u32>,
    /// Whether it has a whole text, as an imported record does.
    pub is_long: bool,
}

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Shape {
    pub documents: u32,
    places: u32,
    /// The renames and merges of topics, which every answer needs, are the first places.
    renames: u32,
}

pub(super) trait Bytes: Read + Seek {}
impl<T: Read + Seek> Bytes for T {}

pub(super) struct Map {
    pub shape: Shape,
    bytes: Box<dyn Bytes>,
}

impl Map {
    pub fn new(shape: Shape, bytes: impl Bytes + 'static) -> Self {
        Self { shape, bytes: Box::new(bytes) }
    }

    fn read(&mut self, start: usize, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.bytes.seek(SeekFrom::Start(start as u64))?;
        self.bytes.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub fn rows(&mut self, first: u32, count: u32) -> io::Result<Vec<Row>> {
        let row = |bytes: &[u8]| Row {
            key: number(&bytes[..8]),
            order: number(&bytes[8..12]) as u32,
            own: number(&bytes[12..16]) as u32,
            family_start: number(&bytes[16..20]) as u32,
            family_length: number(&bytes[20..24]) as u32,
            end: (number(&bytes[24..28]) as u32).checked_sub(1),
            is_long: bytes[28] == 1,
        };
        Ok(self.read(first as usize * ROW, count as usize * ROW)?.chunks_exact(ROW).map(row).collect())
    }

    pub fn places(&mut self, first: u32, count: u32) -> io::Result<Vec<Place>> {
        let place = |bytes: &[u8]| Place {
            file: bytes[0].into(),
            unsigned: bytes[1] == 1,
            length: number(&bytes[4..8]) as u32,
            start: number(&bytes[8..]),
        };
        let start = self.shape.documents as usize * ROW + first as usize * PLACE;
        Ok(self.read(start, count as usize * PLACE)?.chunks_exact(PLACE).map(place).collect())
    }

    pub fn renames(&mut self) -> io::Result<Vec<Place>> {
        self.places(0, self.shape.renames)
    }

    /// The documents with `part` in their id, provided that they all have the same id.
    pub fn with_id_part(&mut self, part: &str) -> io::Result<Vec<u32>> {
        let mut ids = Vec::new();
        let start = self.shape.documents as usize * ROW + self.shape.places as usize * PLACE;
        self.bytes.seek(SeekFrom::Start(start as u64))?;
        self.bytes.read_to_end(&mut ids)?;
        let (mut found, mut lines) = (Vec::new(), Vec::new());
        for at in memchr::memmem::find_iter(&ids, &part.to_ascii_lowercase()).take(8) {
            let start = memchr::memrchr(b'\n', &ids[..at]).map_or(0, |newline| newline + 1);
            lines.push(&ids[start..line_end(&ids, at)]);
            found.push(memchr::memchr_iter(b'\n', &ids[..at]).count() as u32);
        }
        lines.dedup();
        found.dedup();
        Ok(if lines.len() == 1 { found } else { Vec::new() })
    }
}

fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The map for `documents`, which are records in the order of the index, each with its key.
pub(super) fn write(canon: &Canon, documents: &[(NodeIx, u64)], locate: Locate) -> (Shape, Vec<u8>) {
    let family = families(canon);
    let mut members: Vec<NodeIx> = (0..family.len()).collect();
    members.sort_by_key(|&node| (canon.kind(node) != Kind::Topic, family[node]));

    let mut places = Vec::new();
    let mut own = vec![0; family.len()];
    let mut spans = vec![(u32::MAX, 0); family.len()];
    let mut renames = 0;
    for node in members {
        own[node] = (places.len() / PLACE) as u32;
        for place in canon.state.copies(&canon.logs, node).map(locate) {
            places.extend([place.file as u8, place.unsigned.into(), 0, 0]);
            places.extend(place.length.to_le_bytes());
            places.extend(place.start.to_le_bytes());
        }
        let end = (places.len() / PLACE) as u32;
        if canon.kind(node) == Kind::Topic {
            renames = end;
        } else {
            spans[family[node]] = (spans[family[node]].0.min(own[node]), end);
        }
    }
    let (mut bytes, ends) = (Vec::new(), sole_ends(canon));
    for &(node, key) in documents {
        let (start, end) = if canon.kind(node) == Kind::Topic { (0, 0) } else { spans[family[node]] };
        bytes.extend(key.to_le_bytes());
        bytes.extend(
            [node as u32, own[node], start, end - start, ends[node].map_or(0, |end| end as u32 + 1)]
                .into_iter()
                .flat_map(u32::to_le_bytes),
        );
        bytes.push(is_long(canon, node).into());
    }
    let shape = Shape { documents: documents.len() as u32, places: (places.len() / PLACE) as u32, renames };
    bytes.append(&mut places);
    for &(node, _) in documents {
        bytes.extend(canon.id(node).as_str().bytes().map(|byte| byte.to_ascii_lowercase()).chain([b'\n']));
    }
    (shape, bytes)
}

pub(super) fn is_long(canon: &Canon, node: NodeIx) -> bool {
    static BODY: LazyLock<Finder> = LazyLock::new(|| Finder::new("\n- body:"));
    BODY.find(canon.logs.bytes(canon.state.entry(&canon.logs, node))).is_some()
}

/// For each record of a chain that neither forks nor is withdrawn, the fact at its end.
fn sole_ends(canon: &Canon) -> Vec<Option<NodeIx>> {
    let nodes = &canon.state.nodes;
    let mut ends = vec![None; nodes.len()];
    let is_plain = |node: NodeIx| {
        let ties = nodes[node].ties();
        nodes[node].kind.is_fact() && ties.successors.len() <= 1 && ties.rivals.is_empty()
    };
    for end in (0..nodes.len()).filter(|&node| nodes[node].ties().successors.is_empty()) {
        let mut next = vec![end];
        while let Some(node) = next.pop() {
            if is_plain(node) && ends[node].replace(end).is_none() {
                next.extend(&nodes[node].ties().replaces);
            }
        }
    }
    ends
}

/// For each record, one member of its family: those joined by a link, an id, a name, a rejection, or a task's decision.
fn families(canon: &Canon) -> Vec<NodeIx> {
    fn root(parents: &mut [NodeIx], mut node: NodeIx) -> NodeIx {
        while parents[node] != node {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        node
    }

    let (state, logs) = (&canon.state, &canon.logs);
    let mut parents: Vec<NodeIx> = (0..state.nodes.len()).collect();
    let mut named = foldhash::HashMap::default();
    let rejections = canon.nodes(|kind, _| kind == Kind::Rejection);
    let rejections: foldhash::HashMap<_, _> = rejections.filter_map(|it| Some((canon.proposal(it)?, it))).collect();
    for node in 0..state.nodes.len() {
        let links = state.envelope(logs, node).into_iter().flat_map(|envelope| &envelope.links);
        let mut kin: Vec<NodeIx> = links.flat_map(|link| state.with_id(&link.target)).collect();
        kin.extend(node.checked_sub(1).filter(|&before| canon.id(before) == canon.id(node)));
        kin.extend(canon.proposal(node).and_then(|proposal| rejections.get(proposal)));
        match canon.kind(node) {
            kind @ (Kind::Term | Kind::Person) => {
                kin.push(*named.entry((kind, fold_name(&canon.text(node).title))).or_insert(node));
            }
            Kind::Task => {
                let decision = canon.text(node).get(key::DECISION).and_then(Id::parse);
                kin.extend(decision.iter().flat_map(|id| state.with_id(id)));
            }
            _ => {}
        }
        for other in kin {
            let (ours, theirs) = (root(&mut parents, node), root(&mut parents, other));
            parents[ours] = theirs;
        }
    }
    (0..parents.len()).map(|node| root(&mut parents, node)).collect()
}

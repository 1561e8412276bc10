//! Turns the references between records into links without cycles.

use std::collections::{BTreeSet, HashMap};

use canon_log::{Kind, Status};
use canon_text::fold::{fold, squeeze};
use canon_text::msg;

use super::earlier::Known;
use super::entry::Entry;
use super::page::{folder_and_file, stem};
use super::reference::{Reference, last_number};

/// An entry of this import, or a record of an earlier one that is not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Node {
    Entry(usize),
    Known(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub newer: Node,
    pub older: Node,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Number(u64),
    Name(String),
}

/// Each key leads to the records that bear it: within a file, within a folder, and anywhere.
#[derive(Default)]
struct Directory<'a>(HashMap<(&'a str, Key), Vec<Node>>);

const ANYWHERE: &str = "\0";

impl<'a> Directory<'a> {
    fn add(&mut self, node: Node, path: &'a str, number: Option<&str>, title: &str) {
        for scope in [path, folder_and_file(path).0, ANYWHERE] {
            let names =
                [Some(title), Some(stem(path)), number].into_iter().flatten().map(|name| Key::Name(squeeze(name)));
            for key in names.chain(number.and_then(last_number).map(Key::Number)) {
                let bearers = self.0.entry((scope, key)).or_default();
                if bearers.last() != Some(&node) {
                    bearers.push(node);
                }
            }
        }
    }

    /// The one record that is meant, in the nearest scope that has any. `Err` where several could be.
    fn find(&self, from: Node, path: &'a str, reference: &Reference) -> Result<Option<Node>, ()> {
        let mut scopes = vec![path, folder_and_file(path).0, ANYWHERE];
        let target = if let Reference::Path(link) = reference { joined(scopes[1], link) } else { String::new() };
        let key = || match reference {
            Reference::Path(_) => Key::Name(squeeze(stem(&target))),
            Reference::Number(number) => Key::Number(*number),
            Reference::Name(name) => Key::Name(name.clone()),
        };
        if !target.is_empty() {
            scopes.insert(0, &target);
        }
        for scope in scopes.into_iter().filter(|_| key() != Key::Name(String::new())) {
            let mut others = self.0.get(&(scope, key())).into_iter().flatten().filter(|&&node| node != from);
            match (others.next(), others.next()) {
                (Some(&only), None) => return Ok(Some(only)),
                (Some(_), Some(_)) => return Err(()),
                _ => {}
            }
        }
        Ok(None)
    }
}

fn joined(folder: &str, link: &str) -> String {
    let mut path = Vec::new();
    for step in folder.split('/').chain(link.split('/')).filter(|step| !matches!(*step, "" | ".")) {
        if step == ".." { _ = path.pop() } else { path.push(step) }
    }
    path.join("/")
}

pub(super) struct Links {
    /// Those that retire a record.
    pub whole: Vec<Link>,
    /// Those that replace a part of one, which stays valid.
    pub partial: Vec<Link>,
}

/// A proposed or rejected successor makes no link.
pub(super) fn resolve(entries: &mut [Entry], absent: &[(usize, &Known)]) -> Links {
    let (mut links, mut partial, mut doubts) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    let mut directory = Directory::default();
    let decisions = || entries.iter().enumerate().filter(|(_, entry)| entry.kind == Kind::Decision);
    if decisions().any(|(_, entry)| entry.claims.names_an_older() || !entry.claims.superseded_by.is_empty()) {
        for (at, entry) in decisions() {
            directory.add(Node::Entry(at), &entry.source.path, entry.number.as_deref(), &entry.title);
        }
        for &(at, known) in absent.iter().filter(|(_, known)| known.kind == Kind::Decision) {
            directory.add(Node::Known(at), &known.source.path, known.content.number.as_deref(), &known.content.title);
        }
    }
    let (mut by_topic, mut limited) = (HashMap::new(), BTreeSet::new());
    for (at, entry) in decisions() {
        let node = Node::Entry(at);
        let named = entry.claims.supersedes.iter().map(|older| (older, true));
        for (reference, is_newer) in named.chain(entry.claims.superseded_by.iter().map(|newer| (newer, false))) {
            match directory.find(node, &entry.source.path, reference) {
                Ok(Some(older)) if is_newer => _ = links.insert(Link { newer: node, older }),
                Ok(Some(newer)) => _ = links.insert(Link { newer, older: node }),
                Ok(None) if is_newer => doubts.push((at, msg!("import-predecessor-missing"))),
                Ok(None) => {}
                Err(()) => doubts.push((at, msg!("import-link-ambiguous"))),
            }
        }
        let find = |reference| directory.find(node, &entry.source.path, reference).ok().flatten();
        partial.extend(entry.claims.narrows.iter().filter_map(find).map(|older| Link { newer: node, older }));
        // A record that calls itself partly superseded is believed before a successor that says less.
        limited.extend(entry.claims.narrowed_by.iter().filter_map(find).map(|newer| Link { newer, older: node }));
        if let Some(tag) = entry.tag.as_ref().filter(|_| !entry.is_whole_file) {
            by_topic.entry((&entry.source.path, fold(tag))).or_insert_with(Vec::new).push(at);
        }
    }
    let says_it_is_retired = |node| matches!(node, Node::Entry(at) if entries[at].sealed_status().is_some());
    partial.retain(|link| !limited.contains(link));
    links.retain(|link| says_it_is_retired(link.older) || !(limited.contains(link) || partial.contains(link)));
    let linked: BTreeSet<Node> = links.iter().map(|link| link.older).collect();
    for mut group in by_topic.into_values() {
        group.retain(|&at| !matches!(entries[at].status, Some(Status::Proposed | Status::Rejected)));
        group.sort_by_key(|&at| (entries[at].date, entries[at].status != Some(Status::Superseded), at));
        for (&older, &newer) in group.iter().zip(group.iter().skip(1)) {
            if entries[older].status == Some(Status::Superseded) && !linked.contains(&Node::Entry(older)) {
                links.insert(Link { newer: Node::Entry(newer), older: Node::Entry(older) });
                doubts.push((older, msg!("import-no-successor")));
            }
        }
    }
    let status = |node| match node {
        Node::Entry(at) => entries[at].status,
        Node::Known(at) => absent.binary_search_by_key(&at, |known| known.0).ok().and_then(|at| absent[at].1.status()),
    };
    let took_effect = |link: &Link| !matches!(status(link.newer), Some(Status::Proposed | Status::Rejected));
    links.retain(took_effect);
    partial.retain(took_effect);
    let date = |node| if let Node::Entry(at) = node { entries[at].date } else { None };
    let mut links = Vec::from_iter(links);
    // Starting from the latest record, it is the link that points forward in time which closes a cycle.
    links.sort_by_key(|link| std::cmp::Reverse((date(link.newer), link.newer)));
    for link in break_cycles(&mut links) {
        if let Node::Entry(at) = link.newer {
            doubts.push((at, msg!("import-link-cycle")));
        }
    }
    doubts.sort_unstable();
    doubts.dedup();
    for (at, doubt) in doubts {
        let note = entries[at].note(doubt);
        entries[at].guesses.push(note);
    }
    Links { whole: links, partial: Vec::from_iter(partial) }
}

/// Removes and returns the links that close a cycle.
fn break_cycles(links: &mut Vec<Link>) -> BTreeSet<Link> {
    let mut olders: HashMap<Node, Vec<Node>> = HashMap::new();
    links.iter().for_each(|link| olders.entry(link.newer).or_default().push(link.older));
    let (mut closing, mut on_path) = (BTreeSet::new(), BTreeSet::new());
    for start in links.iter().map(|link| link.newer) {
        let mut path = vec![start];
        while let Some(&newer) = path.last() {
            on_path.insert(newer);
            match olders.get_mut(&newer).and_then(Vec::pop) {
                Some(older) if on_path.contains(&older) => _ = closing.insert(Link { newer, older }),
                Some(older) => path.push(older),
                None => _ = (on_path.remove(&newer), path.pop()),
            }
        }
    }
    links.retain(|link| !closing.contains(link));
    closing
}

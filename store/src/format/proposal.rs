//! A proposal as a Markdown file, which people may read and edit.

use std::fmt::Write;

use canon_text::fold::one_line;
use canon_text::{Message, msg};

use super::block::{Block, parse_fields, write_field};
use super::doubt;
use super::scan::{line_end, lines_starting};
use crate::model::key::{self, APPROVED, DATE, STATUS};
use crate::model::{Attribution, Change, Error, Id, Kind, Proposal, Relation, Result, Status, id, parse_date, slug};

const TITLE: &str = "# Proposal ";
const TRAILER: &str = "<!-- change v1 ";
const HESITATION: &str = "hesitation";
const NOTICED: &str = "hesitation-by-canon";
const REVERSIBLE: &str = "can-be-undone";
const MINUTES: &str = "minutes";
const JUDGED: &str = "<!-- prettier-ignore-judged ";
const PRETTIER: &str = "<!-- prettier-ignore-";

impl Proposal {
    /// The text of its file in the queue.
    pub fn to_markdown(&self) -> String {
        let mut out = format!("{TITLE}{}\n\n{PRETTIER}start -->\n\n", self.id);
        self.hesitations.iter().for_each(|doubt| write_field(&mut out, HESITATION, doubt));
        self.noticed.iter().for_each(|doubt| write_field(&mut out, NOTICED, doubt));
        if self.all_hesitations().next().is_none() {
            write_field(&mut out, HESITATION, NO_HESITATION);
        }
        write_field(&mut out, key::GROUNDS, &self.grounds_or_default());
        write_field(&mut out, REVERSIBLE, self.reversibility());
        write_field(&mut out, key::PROPOSED, &self.proposed.to_string());
        self.minutes.iter().for_each(|path| write_field(&mut out, MINUTES, path));
        for change in &self.changes {
            out.push('\n');
            change.write(&mut out);
            let _ = writeln!(out, "{TRAILER}{} salt={} -->", change.kind, change.salt);
        }
        doubt::write(&mut out, self);
        if !self.judged.records.is_empty() {
            let _ = writeln!(out, "{JUDGED}{} {} -->", self.judged.words, id::join(&self.judged.records));
        }
        let _ = writeln!(out, "\n{PRETTIER}end -->");
        out
    }

    /// Reads a proposal's file. `name` is what errors call it.
    pub fn from_markdown(name: &str, text: &str) -> Result<Self> {
        let digest = blake3::hash(text.as_bytes()).to_hex()[..32].into();
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let reader = Reader { name, text };
        let mut starts: Vec<usize> = lines_starting(text.as_bytes(), "### ").collect();
        let head = &text[..starts.first().copied().unwrap_or(text.len())];
        starts.push(text.len());
        let changes = starts.windows(2).map(|pair| reader.change(pair[0], pair[1])).collect::<Result<Vec<_>>>()?;
        if changes.is_empty() {
            return Err(reader.fault(0, 0, msg!("store-file-empty")));
        }
        let mut proposal = reader.head(head, changes)?;
        (proposal.digest, proposal.typed) = (digest, doubt::read(text));
        if let Some((words, ids)) = text.lines().find_map(|line| line.strip_prefix(JUDGED)?.split_once(' ')) {
            proposal.judged.words = words.into();
            proposal.judged.records = ids.split([' ', ',']).filter_map(Id::parse).collect();
        }
        Ok(proposal)
    }
}

const NO_HESITATION: &str = "None";

struct Reader<'a> {
    name: &'a str,
    text: &'a str,
}

impl Reader<'_> {
    fn fault(&self, offset: usize, lines_below: usize, problem: Message) -> Error {
        let line = self.text[..offset].matches('\n').count() + lines_below + 1;
        Error::at_line(self.name, line, problem).advising(msg!("store-file-hint"))
    }

    fn head(&self, head: &str, changes: Vec<Change>) -> Result<Proposal> {
        let id =
            head.lines().find_map(|line| Id::parse(line.strip_prefix(TITLE)?.trim())).filter(|id| id.letter() == 'Q');
        let id = id.ok_or_else(|| self.fault(0, 0, msg!("store-file-no-title")))?;
        let is_own = |line: &str| line.starts_with(TITLE) || line.starts_with(PRETTIER);
        let rest = head.lines().map(|line| if is_own(line) { "" } else { line }).collect::<Vec<_>>().join("\n");
        let (fields, stray) = parse_fields(&rest);
        let known = [HESITATION, NOTICED, key::GROUNDS, REVERSIBLE, key::PROPOSED, MINUTES];
        if let Some(line) = stray.or(fields.iter().find(|field| !known.contains(&&*field.key)).map(|field| field.line))
        {
            return Err(self.fault(0, line, msg!("store-file-loose-head")));
        }
        let values = |key| fields.iter().filter(move |field| field.key == key).map(|field| field.value.to_string());
        let proposed = values(key::PROPOSED).find_map(|line| Attribution::parse(&line));
        let proposed = proposed.ok_or_else(|| self.fault(0, 0, msg!("store-file-no-proposer")))?;
        let mut proposal = Proposal { id, ..Proposal::new(proposed, changes) };
        proposal.grounds = values(key::GROUNDS).find(|grounds| *grounds != proposal.default_grounds().to_string());
        proposal.hesitations = values(HESITATION).filter(|doubt| doubt != NO_HESITATION).collect();
        proposal.noticed = values(NOTICED).collect();
        proposal.minutes = values(MINUTES).next();
        Ok(proposal)
    }

    fn change(&self, start: usize, end: usize) -> Result<Change> {
        let whole = &self.text[start..end];
        let trailer = lines_starting(whole.as_bytes(), TRAILER).next();
        let trailer = trailer.ok_or_else(|| self.fault(start, 0, msg!("store-file-no-trailer")))?;
        let after = line_end(whole.as_bytes(), trailer);
        if let Some(line) =
            whole[after..].lines().position(|line| !line.trim().is_empty() && !line.starts_with(PRETTIER))
        {
            return Err(self.fault(start + after, line, msg!("store-file-loose-tail")));
        }
        let (kind, salt) = whole[trailer + TRAILER.len()..after]
            .trim_end()
            .strip_suffix(" -->")
            .and_then(|words| words.split_once(" salt="))
            .and_then(|(kind, salt)| Some((Kind::parse(kind)?, salt)))
            .filter(|(_, salt)| salt.len() == 32 && salt.bytes().all(|byte| byte.is_ascii_hexdigit()))
            .ok_or_else(|| self.fault(start + trailer, 0, msg!("store-file-bad-trailer")))?;

        let block = Block::parse(&whole[..trailer]);
        let heading = block.heading.as_ref().filter(|heading| heading.pointers.is_empty());
        let id = heading.and_then(|heading| Id::parse(heading.id));
        let id = id.ok_or_else(|| self.fault(start, 0, msg!("store-file-bad-heading")))?;
        if let Some(line) = block.stray {
            return Err(self.fault(start, line + 1, msg!("store-file-not-field")));
        }
        let mut text = block.text();
        (text.topic, text.title) = (slug(&text.topic), one_line(&text.title));
        text.fields.retain(|(_, value)| !value.is_empty());
        let mut change = Change { date: id.date(), id, kind, status: None, text, links: Vec::new(), salt: salt.into() };
        for field in &block.fields {
            let (value, wrong) = (&*field.value, |problem| self.fault(start, field.line + 1, problem));
            match (&*field.key, Relation::parse(&field.key)) {
                (DATE, _) => {
                    change.date = parse_date(value).ok_or_else(|| wrong(msg!("store-file-not-date", value)))?
                }
                (STATUS, _) => {
                    change.status =
                        Some(Status::parse(value).ok_or_else(|| wrong(msg!("store-file-not-status", value)))?)
                }
                (APPROVED | key::PROPOSED, _) => return Err(wrong(msg!("store-file-not-its-own", value))),
                (_, Some(relation)) => {
                    change
                        .links
                        .push((relation, Id::parse(value).ok_or_else(|| wrong(msg!("store-file-not-id", value)))?));
                }
                _ => {}
            }
        }
        change.links.sort();
        change.links.dedup();
        change.validate().map_err(|error| self.fault(start, 0, error.problem()))?;
        Ok(change)
    }
}

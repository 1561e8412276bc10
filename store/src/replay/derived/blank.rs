//! What is left of a redacted record: its id, its envelope and its approvals.

use crate::format::block::{Block, write_field};
use crate::format::logs::Logs;
use crate::format::scan::{Entry, Flaw, decode, split_seal};
use crate::format::seal::Seal;
use crate::model::key::is_reserved;

/// The lines below the heading of a copy, without its text. `None` if it has no text left.
pub(super) fn remains(logs: &Logs, copy: &Entry) -> Option<String> {
    let whole = decode(logs.bytes(copy));
    let (text, seal) = split_seal(&whole);
    let seal = Seal::parse(seal?).filter(|seal| seal.salt.is_some() || copy.flaw == Some(Flaw::Text))?;
    let mut out = String::new();
    for field in Block::parse(text).fields.iter().filter(|field| is_reserved(&field.key)) {
        write_field(&mut out, &field.key, &field.value);
    }
    Seal { salt: None, ..seal }.write(&mut out);
    Some(out)
}

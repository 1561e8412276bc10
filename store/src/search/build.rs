//! Builds one part of the index: a tantivy index of one segment, which is never changed afterwards.
//!
//! A document holds a record's sealed text and nothing of its status. So an approval only adds documents, and the
//! scores are the same however the index grew.

use std::path::Path;

use canon_text::fold::fold_name;
use canon_text::statement::plain_text;
use canon_text::words::{Cutter, normalise, runs};
use tantivy::schema::{Field, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::{Index, TantivyDocument};

use crate::model::governed::fixed_start;
use crate::model::{Kind, Log, Status, key, plain_number};
use crate::replay::{Canon, NodeIx};

/// The topic, the title and other names; the reason and the like; the long text.
pub(super) const WORD_FIELDS: [Field; 3] = [Field::from_field_id(0), Field::from_field_id(1), Field::from_field_id(2)];
/// Whole topics, names and numbers, made by [`Exact::term`].
pub(super) const EXACT: Field = Field::from_field_id(3);

#[derive(Clone, Copy)]
pub(super) enum Exact {
    Topic,
    /// A name or an alias of a term or a person.
    Name,
    /// The number of an imported record.
    Number,
    /// The whole of a title.
    Sentence,
    /// What a governed path spells out before its first wildcard.
    Path,
}

impl Exact {
    pub fn term(self, text: &str) -> String {
        match self {
            Self::Topic => format!("t:{text}"),
            Self::Name => format!("n:{}", runs(&normalise(text)).map(|(_, run)| run).collect::<String>()),
            Self::Sentence => format!("s:{}", &blake3::hash(plain_text(text).as_bytes()).to_hex()[..16]),
            Self::Path => format!("p:{}", fold_name(text)),
            Self::Number => format!("#:{}", plain_number(text)),
        }
    }
}

fn schema() -> Schema {
    let options = |tokenizer, record| {
        let indexing = TextFieldIndexing::default().set_tokenizer(tokenizer).set_index_option(record);
        TextOptions::default().set_indexing_options(indexing)
    };
    let mut schema = Schema::builder();
    for name in ["head", "gist", "body"] {
        schema.add_text_field(name, options("whitespace", IndexRecordOption::WithFreqs));
    }
    schema.add_text_field("exact", options("raw", IndexRecordOption::Basic));
    schema.build()
}

/// The records to index, each with a key that changes whenever its document would.
pub(super) fn documents(canon: &Canon) -> Vec<(NodeIx, u64)> {
    let key = |node: NodeIx| {
        let entry = canon.state.entry(&canon.logs, node);
        let digest = match (&entry.sealed, entry.flaw, canon.status(node)) {
            (_, _, Status::Redacted) => blake3::hash(canon.id(node).as_str().as_bytes()),
            (Some((_, digest)), None, _) => *digest,
            _ => blake3::hash(canon.logs.bytes(entry)),
        };
        digest.as_bytes()[..8].iter().fold(0, |key, &byte| key << 8 | u64::from(byte))
    };
    let is_rejected_fact = |node: NodeIx| {
        canon.kind(node) == Kind::Rejection
            && canon.own_text(node).get(key::CHANGE).and_then(Kind::parse).is_some_and(Kind::is_fact)
    };
    let nodes =
        canon.nodes(|_, _| true).filter(|&node| Log::of(canon.id(node)) != Log::Verdicts || is_rejected_fact(node));
    nodes.map(|node| (node, key(node))).collect()
}

pub(super) fn part(
    canon: &Canon,
    documents: &[(NodeIx, u64)],
    folder: Option<&Path>,
    on_document: &(dyn Fn() + Sync),
) -> tantivy::Result<Index> {
    let builder = Index::builder().schema(schema());
    let mut writer = match folder {
        Some(folder) => {
            builder.single_segment_index_writer(tantivy::directory::MmapDirectory::open(folder)?, 20 << 20)?
        }
        None => builder.single_segment_index_writer(tantivy::directory::RamDirectory::create(), 20 << 20)?,
    };
    let mut cutter = Cutter::default();
    for &(node, _) in documents {
        writer.add_document(document(canon, node, &mut cutter))?;
        on_document();
    }
    writer.finalize()
}

fn document(canon: &Canon, node: NodeIx, cutter: &mut Cutter) -> TantivyDocument {
    let mut document = TantivyDocument::new();
    if canon.status(node) == Status::Redacted || canon.kind(node) == Kind::Redaction {
        return document;
    }
    let text = canon.own_text(node);
    let is_named = matches!(Log::of(canon.id(node)), Log::Glossary | Log::People);
    let mut fields = [String::new(), String::new(), String::new()];
    let mut add = |field: usize, value: &str| cutter.each_term(value, |term| fields[field].extend([term, " "]));
    add(0, &text.title);
    document.add_text(EXACT, Exact::Sentence.term(&text.title));
    if !text.topic.is_empty() {
        document.add_text(EXACT, Exact::Topic.term(&text.topic));
        add(0, &text.topic);
    }
    if is_named {
        document.add_text(EXACT, Exact::Name.term(&text.title));
    }
    for (key, value) in &text.fields {
        match key.as_str() {
            key::ALIAS | key::AVOID | key::MISHEARD => {
                document.add_text(EXACT, Exact::Name.term(value));
                add(0, value);
            }
            key::NUMBER => {
                document.add_text(EXACT, Exact::Number.term(value));
                document.add_text(EXACT, Exact::Number.term(value.trim_start_matches(|c: char| !c.is_ascii_digit())));
            }
            key::GOVERNS => {
                document.add_text(EXACT, Exact::Path.term(&fixed_start(value)));
                add(1, value);
            }
            key::BODY | key::QUOTE | key::WHY_QUOTE => add(2, value),
            key::DUE | key::REVIEW_BY | key::DECISION | key::CHANGE | key::BESIDE | key::UNDOES | key::PINNED => {}
            key if key.starts_with(key::AS_PROPOSED) => {}
            key if key::PROVENANCE.contains(&key) => {}
            _ => add(1, value),
        }
    }
    for (field, terms) in WORD_FIELDS.into_iter().zip(fields) {
        document.add_text(field, terms);
    }
    document
}

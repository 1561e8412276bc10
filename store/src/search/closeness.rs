//! How close each record is to a question, in meaning.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use canon_text::meaning::Vector;

use super::nearest::{has_meaning, meanings};
use super::vectors::Vectors;
use crate::disk::{Folder, nanoseconds};
use crate::model::{Id, Result, Stamps};

type Table = Arc<Vec<(Id, Vector)>>;
/// The store, the model, and how the logs stood.
type Version = (PathBuf, String, Stamps);

/// A server is asked many questions between two approvals.
static LATEST: Mutex<Option<(Version, Table)>> = Mutex::new(None);

/// The closest first.
pub(super) fn to_each(folder: &Folder, vectors: &Vectors, question: &str) -> Result<Vec<(Id, f32)>> {
    let table = table(folder, vectors)?;
    let Some(asked) = vectors.fleeting(&[question][..table.len().min(1)])?.pop() else { return Ok(Vec::new()) };
    let mut all: Vec<_> = table.iter().map(|(id, vector)| (id.clone(), vector.closeness(&asked))).collect();
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    Ok(all)
}

fn table(folder: &Folder, vectors: &Vectors) -> Result<Table> {
    let version = |stamps| (folder.root.clone(), vectors.embedder.identity().to_string(), stamps);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, table)) = latest.as_ref().filter(|(its, _)| *its == version(folder.stamps())) {
        return Ok(table.clone());
    }
    let (now, canon) = (nanoseconds(SystemTime::now()), folder.load()?);
    let subjects = canon.subjects(has_meaning);
    let wholes = meanings(vectors, &subjects)?.into_iter().map(|meaning| meaning.whole);
    let table: Table = Arc::new(subjects.into_iter().map(|subject| subject.id).zip(wholes).collect());
    let stamps = canon.logs.stamps;
    *latest = (!stamps.iter().any(|stamp| stamp.is_racy(now))).then(|| (version(stamps), table.clone()));
    Ok(table)
}

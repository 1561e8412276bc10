//! The decisions that govern files, found without reading the others.

use canon_text::fold::fold_name;
use foldhash::HashSet;

use super::build::Exact;
use super::chain::subject;
use super::fresh::with_index;
use super::index::Excerpt;
use crate::disk::Folder;
use crate::model::governed::{covers, fixed_start, with_folders};
use crate::model::{Kind, Record, Result, Status};
use crate::replay::Day;

pub(crate) fn governing(folder: &Folder, paths: &[String]) -> Result<Vec<Record>> {
    let folded: Vec<String> = paths.iter().map(|path| fold_name(path)).collect();
    let starts: HashSet<&str> = folded.iter().flat_map(|path| with_folders(path)).collect();
    let mut records = with_index(folder, &|_, _| {}, |index| {
        let mut documents = Vec::new();
        for start in &starts {
            documents.extend(index.with_exact(&Exact::Path.term(start))?);
        }
        for inside in paths.iter().filter(|path| path.ends_with('/')) {
            documents.extend(index.with_exact_start(&Exact::Path.term(inside))?);
        }
        let Excerpt { canon, nodes } = index.excerpt(&documents, folder.today.map(Day::Today).unwrap_or_default())?;
        let mut subjects: HashSet<_> = nodes.into_iter().map(|node| subject(&canon, node)).collect();
        subjects.retain(|&node| {
            canon.kind(node) == Kind::Decision
                && matches!(canon.status(node), Status::Valid | Status::Contested | Status::Scheduled)
        });
        Ok(subjects.into_iter().map(|node| canon.record(node)).collect::<Vec<_>>())
    })?;
    let nearness = |record: &Record| {
        let patterns = record.content.paths.iter().filter(|pattern| paths.iter().any(|path| covers(pattern, path)));
        patterns.map(|pattern| fixed_start(pattern).len()).max()
    };
    records.retain(|record| nearness(record).is_some());
    records.sort_by_cached_key(|it| std::cmp::Reverse((it.status.binds(), nearness(it), it.date, it.id.clone())));
    Ok(records)
}

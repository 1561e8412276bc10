//! The paths that an imported decision mentions, as a suggestion of what it governs.

use std::collections::BTreeSet;
use std::path::Path;

use canon_log::{Change, Id, Kind, Proposal, Status, key};
use canon_text::msg;

use crate::workspace::open::Workspace;
use crate::workspace::project::{code_spans, path_like_words};

/// A record that mentions more than this lists files, and does not govern them all.
const MOST: usize = 8;

/// The paths that one decision mentions.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Suggestion {
    /// The id that the decision will have.
    pub id: Id,
    pub title: String,
    /// Those that are in the project. The proposal has the decision govern them.
    pub governs: Vec<String>,
    /// Those that are not, or are too many. They are left to the reviewer.
    pub left_out: Vec<String>,
}

pub fn suggest(workspace: &Workspace, proposal: &mut Proposal) -> Vec<Suggestion> {
    // A record that is imported again takes over its earlier paths, which a person has already seen.
    let inherits = |change: &Change| {
        !change.links().is_empty() && change.content().other.iter().any(|(key, _)| key == "reimports")
    };
    let may_govern = |change: &&mut Change| {
        change.kind() == Kind::Decision && matches!(change.status(), None | Some(Status::Proposed)) && !inherits(change)
    };
    let all: Vec<_> = proposal.changes.iter_mut().filter(may_govern).filter_map(|it| for_one(workspace, it)).collect();
    let count = all.iter().filter(|suggestion| !suggestion.governs.is_empty()).count();
    if count > 0 {
        proposal.hesitate(msg!("ingest-paths-guessed", count));
    }
    all
}

fn for_one(workspace: &Workspace, change: &mut Change) -> Option<Suggestion> {
    let (content, project) = (change.content(), workspace.store.project());
    let (body, own_file) = (content.body?, project.join(content.source?.path));
    let own_folder = own_file.parent().unwrap_or(project);
    let (mut governs, mut left_out) = (BTreeSet::new(), BTreeSet::new());
    for (word, is_code) in
        code_spans(&body).map(|span| (span, true)).chain(path_like_words(&body).map(|it| (it, false)))
    {
        let (fixed, wild) =
            word.split_at(word.find('*').map_or(word.len(), |at| word[..at].rfind('/').map_or(0, |at| at + 1)));
        // A link is written from the record's folder.
        let path = if word.starts_with("../") { own_folder } else { project }.join(fixed);
        let is_plain = word.chars().all(|c| c.is_alphanumeric() || "/._-*[]()@+".contains(c)) && !word.starts_with('/');
        if !is_plain || !fixed.contains(char::is_alphanumeric) {
            continue;
        }
        if !path.exists() {
            left_out.extend((is_code && word.contains('/') && !word.starts_with('@')).then(|| word.to_string()));
        } else if let Some(name) = of_the_work(workspace, &path, own_folder) {
            governs.insert(match (wild, path.is_dir(), name.contains('/')) {
                ("", true, true) => format!("{name}/"),
                ("", true, false) => format!("/{name}/"),
                ("", false, true) => name,
                ("", false, false) => format!("/{name}"),
                _ => format!("{name}/{}", wild.trim_start_matches('/')),
            });
        }
    }
    if governs.len() > MOST {
        left_out.append(&mut governs);
    }
    change.add(key::GOVERNS, &governs);
    let (governs, left_out) = (Vec::from_iter(governs), Vec::from_iter(left_out));
    (governs.len() + left_out.len() > 0).then(|| Suggestion {
        id: change.id().clone(),
        title: content.title,
        governs,
        left_out,
    })
}

/// Its name, unless it lies outside the project, in the store, or among the records themselves.
fn of_the_work(workspace: &Workspace, path: &Path, records: &Path) -> Option<String> {
    let name = workspace.name_of(path);
    let is_in = |folder: &Path| {
        let folder = workspace.name_of(folder);
        !folder.is_empty() && Path::new(&name).starts_with(folder)
    };
    let is_a_record = is_in(records) && path.extension().is_none_or(|ending| ending == "md");
    (!name.is_empty() && !name.starts_with("..") && !is_in(workspace.store.root()) && !is_a_record).then_some(name)
}

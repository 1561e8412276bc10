//! The decisions that govern what a branch changes, as Markdown for its pull request.

use canon_log::{Kind, Record, Status, escape_markdown};
use canon_text::fold::cut;
use canon_text::{Language, Message, msg};

use crate::git::repository::Repository;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

const FILES_LISTED: usize = 5;
const LONGEST_TEXT: usize = 500;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct BranchOutput {
    /// Markdown.
    pub text: String,
    /// How many files have changed.
    changed: usize,
    /// The valid, contested and scheduled decisions that govern any of them, the most specific first.
    decisions: Vec<Governing>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
struct Governing {
    #[serde(flatten)]
    record: Record,
    /// The changed files that it governs, named from the project's folder.
    files: Vec<String>,
}

/// For all that has changed since the branch left `base`, committed or not.
pub fn branch(workspace: &Workspace, base: &str, language: Language) -> Result<BranchOutput> {
    let changed = Repository::required(&workspace.store)?.changed_since(base)?;
    let files: Vec<String> = changed.iter().map(|path| workspace.name_of(path)).collect();
    let with_files = |record: Record| Governing {
        files: files.iter().filter(|file| record.content.governs(file)).cloned().collect(),
        record,
    };
    let decisions: Vec<Governing> = workspace.store.governing(&files)?.into_iter().map(with_files).collect();
    let say = |message: Message| message.say(language);
    let mut blocks = vec![format!("### {}", say(msg!("branch-heading")))];
    blocks.extend(decisions.iter().map(|decision| item(decision, language)));
    blocks.extend(decisions.is_empty().then(|| say(msg!("branch-nothing", count = files.len()))));
    // What an altered record governs cannot be known, so the list may be short of it.
    let altered = workspace.load()?.count(|kind, status| kind == Kind::Decision && status == Status::Altered);
    blocks.extend((altered > 0).then(|| say(msg!("branch-altered", count = altered))));
    Ok(BranchOutput { text: blocks.join("\n\n"), changed: files.len(), decisions })
}

fn item(Governing { record, files }: &Governing, language: Language) -> String {
    let (content, say) = (&record.content, |message: Message| message.say(language));
    let caveat = match record.status {
        Status::Contested => Some(msg!("record-is-contested", ids = &record.contested_with)),
        Status::Scheduled => Some(msg!("record-is-scheduled", day = record.date)),
        _ => None,
    };
    let mut listed: Vec<String> = files.iter().take(FILES_LISTED).map(|file| inert(file)).collect();
    listed.extend((files.len() > FILES_LISTED).then(|| say(msg!("branch-more", count = files.len() - FILES_LISTED))));
    let details = [
        caveat.map(|caveat| format!("⚠️ {}", say(caveat))),
        content.outcome.as_deref().map(|outcome| format!("{}: {}", say(msg!("record-outcome")), inert(outcome))),
        content.why.as_deref().map(|why| format!("{}: {}", say(msg!("record-why")), inert(why))),
        Some(format!("{}: {}", say(msg!("branch-files")), listed.join(", "))),
    ];
    let heading = format!("- **{}** (`{}`)", inert(&content.title), record.id);
    details.into_iter().flatten().fold(heading, |item, detail| format!("{item}\n  - {detail}"))
}

/// Text that stays text. A word joiner keeps a name after `@` from notifying anyone.
fn inert(text: &str) -> String {
    escape_markdown(&cut(text, LONGEST_TEXT)).replace('@', "@&#8288;")
}

//! Editing a proposal at the terminal, in an editor or field by field.

use canon_app::propose::{Fields, whole_ids};
use canon_app::{Failure, FailureKind, Workspace};
use canon_log::{Canon, Kind, Proposal, Store};
use canon_text::{Message, msg};

use crate::environment;
use crate::terminal::{Result, Ui};

/// Lets the person at the terminal edit a proposal, and saves it.
pub fn by_hand(
    ui: &mut Ui,
    workspace: &Workspace,
    canon: &Canon,
    pending: &Proposal,
    note: Option<&str>,
) -> Result<Proposal> {
    let store = &workspace.store;
    match ["VISUAL", "EDITOR"].into_iter().find_map(environment::variable) {
        Some(editor) => in_editor(&editor, store, pending, note),
        None => Ok(store.edit(&pending.shown(), by_prompts(ui, workspace, canon, pending)?, note)?),
    }
}

fn in_editor(editor: &str, store: &Store, pending: &Proposal, note: Option<&str>) -> Result<Proposal> {
    let words = shell_words::split(editor).unwrap_or_default();
    let (program, flags) =
        words.split_first().ok_or_else(|| Failure::new(msg!("edit-bad-editor"), msg!("edit-bad-editor-hint")))?;
    let copy = tempfile::Builder::new().prefix("canon-").suffix(".md").tempfile()?.into_temp_path();
    std::fs::write(&copy, pending.to_markdown())?;
    let status = canon_app::programs::command(program).args(flags).arg(&copy).status();
    let failed = |problem| Failure::bare(problem).of_kind(FailureKind::Outside);
    if !status.map_err(|cause| failed(msg!("system-cannot-run", path = program, cause)))?.success() {
        return Err(failed(msg!("edit-gave-up")));
    }
    let edited = Proposal::from_markdown(&copy.display().to_string(), &std::fs::read_to_string(&copy)?);
    edited.and_then(|edited| store.edit(&pending.shown(), edited, note)).map_err(|error| match copy.keep() {
        Ok(kept) => Failure::new(error.problem(), msg!("edit-kept-hint", path = kept)),
        Err(_) => error.into(),
    })
}

fn by_prompts(ui: &mut Ui, workspace: &Workspace, canon: &Canon, pending: &Proposal) -> Result<Proposal> {
    let mut edited = pending.clone();
    let [change] = &mut edited.changes[..] else {
        return Err(Failure::new(msg!("edit-several"), msg!("edit-several-hint")));
    };
    let (now, kind, today) = (change.content(), change.kind(), workspace.today()?);
    ui.remark(msg!("edit-how"));
    let mut ask = |label: Message, value: Option<String>| {
        let old = value.unwrap_or_default();
        let typed = ui.answer_from(&msg!("edit-field", label, old), &old)?;
        Ok::<_, Failure>(typed.map(|typed| if typed == "-" { String::new() } else { typed }))
    };
    let mut fields = Fields { text: ask(msg!("edit-text"), Some(now.title))?, ..Fields::default() };
    match kind {
        Kind::Decision => {
            (fields.topic, fields.why) = (ask(msg!("edit-topic"), now.topic)?, ask(msg!("record-why"), now.why)?);
            let replaced: Vec<&str> = change.links().iter().map(|(_, id)| id.as_str()).collect();
            if let Some(parts) = ask(msg!("proposal-replaces"), Some(replaced.join(" ")))? {
                change
                    .set_supersedes(whole_ids(canon, &parts.split([' ', ',']).map(String::from).collect::<Vec<_>>())?);
            }
        }
        Kind::Task => {
            (fields.owner, fields.due) =
                (ask(msg!("record-owner"), now.owner)?, ask(msg!("record-due"), now.due.map(|d| d.to_string()))?)
        }
        Kind::Term => fields.definition = ask(msg!("record-definition"), now.definition)?,
        Kind::Person => fields.role = ask(msg!("record-role"), now.role)?,
        _ => fields.why = ask(msg!("record-why"), now.why)?,
    }
    fields.apply(change, canon, today)?;
    Ok(edited)
}

//! The decisions that govern the files which an agent is about to edit.

use canon_log::Brief;

use super::budget::{Need, Section, Size, fit};
use super::session::SessionMarks;
use crate::workspace::failure::Result;
use crate::workspace::open::Workspace;

/// Those that the session has not been given for an earlier edit. It reads only them, and loads no model.
pub fn before_editing(workspace: &Workspace, marks: &SessionMarks, files: &[String]) -> Result<Option<String>> {
    let mut records = workspace.store.governing(files)?;
    records.retain(|record| !marks.was_told(record));
    let Some(file) = files.iter().find(|file| records.first().is_some_and(|first| first.content.governs(file))) else {
        return Ok(None);
    };
    let others = if files.len() > 1 { " or other files of this edit" } else { "" };
    let briefs: Vec<Brief> = records.iter().map(Brief::of).collect();
    let title = format!("The team's decisions that govern {file:?}{others}");
    let section = Section::of(&title, 100, &briefs, workspace.today()?).counted(briefs.len(), "decisions");
    let closing = "A person approved each. `canon show ID` gives one in full, and `canon decide --supersedes ID` proposes to change it.";
    let told = fit(vec![section.needed(Need::Work)], Size::DEFAULT, &[(String::new(), closing.into())]);
    // What did not fit comes with the next edit.
    records.iter().filter(|record| told.relevant.contains(&record.id)).for_each(|record| marks.note_told(record));
    Ok(Some(told.text))
}

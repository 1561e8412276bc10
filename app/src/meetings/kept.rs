//! A meeting, as its minutes tell of it.

use canon_minutes::Minutes;
use canon_text::msg;
use chrono::NaiveDate;

use crate::workspace::failure::{Failure, FailureKind, Result};
use crate::workspace::open::Workspace;

#[derive(serde::Serialize)]
pub struct Meeting {
    /// Of its minutes, relative to the store.
    pub path: String,
    /// Without the day, which is shown beside it.
    pub title: String,
    pub date: Option<NaiveDate>,
    pub source: Option<String>,
    /// The minutes, in Markdown.
    #[serde(skip)]
    pub text: String,
}

impl Meeting {
    pub fn at(workspace: &Workspace, path: &str) -> Option<Self> {
        let name = path.strip_prefix("minutes/")?.strip_suffix(".md")?;
        let text = workspace.store.read_attachment(path).ok()??;
        let Minutes { title, date, source, .. } = Minutes::read(path, &text)?;
        let day = date.map(|date| date.to_string()).unwrap_or_default();
        let undated = [&title, name]
            .map(|text| text.trim_end_matches(&day).trim_start_matches(&day).trim_matches([' ', ',', '-']));
        let title = undated.into_iter().find(|text| !text.is_empty()).unwrap_or(name).into();
        Some(Self { path: path.into(), title, date, source, text })
    }

    /// As [`Self::at`], where there has to be one.
    pub fn find(workspace: &Workspace, path: &str) -> Result<Self> {
        Self::at(workspace, path).ok_or_else(|| {
            Failure::new(msg!("meetings-no-minutes", path), msg!("meetings-no-minutes-hint"))
                .of_kind(FailureKind::NotFound)
        })
    }
}

/// The latest first.
pub fn list(workspace: &Workspace) -> Result<Vec<Meeting>> {
    let paths = workspace.store.attachments("minutes")?;
    let mut meetings: Vec<_> = paths.iter().filter_map(|path| Meeting::at(workspace, path)).collect();
    meetings.sort_by_key(|meeting| std::cmp::Reverse(meeting.date));
    Ok(meetings)
}

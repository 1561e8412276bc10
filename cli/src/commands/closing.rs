//! The end of a review: the open tasks that the meetings spoke of.

use canon_app::meetings::{self, CameUp, News};
use canon_app::{Actor, FailureKind, Workspace};
use canon_text::msg;
use console::Style;

use super::flags::report;
use crate::terminal::{Result, Ui};
use crate::view::Card;
use crate::view::record::with_terms;

/// Returns whether there were any.
pub fn walk(ui: &mut Ui, workspace: &Workspace, actor: &Actor) -> Result<bool> {
    let all = meetings::came_up(workspace, &workspace.load()?)?;
    let mut ahead = all.iter().peekable();
    while let Some(CameUp { task, source, .. }) = ahead.peek() {
        let mut card = Card::default();
        card.blank().heading(msg!("walk-came-up"), Style::new().dim());
        card.text(with_terms(task.content.title.clone(), &task.content), Style::new().bold());
        ui.show(card.field(msg!("record-source"), [format!("{}\n{}", source.place(), source.quote)]).blank());
        let news = match ui.key(&msg!("walk-task-keys"), "dnosq")? {
            Some('d') => Some(News::Done),
            Some('n') => ui.answer(&msg!("walk-new-date"))?.map(News::Due),
            Some('o') => ui.answer(&msg!("walk-new-owner"))?.map(News::Owner),
            Some('s') => Some(News::Unchanged),
            _ => break,
        };
        match news.map(|news| meetings::close_out(workspace, actor, task.id.as_str(), news)) {
            Some(Ok(records)) if records.is_empty() => {}
            Some(Ok(records)) => report(ui, records)?,
            Some(Err(failure)) if failure.kind == FailureKind::NotFound => ui.complain(&failure),
            Some(Err(failure)) => {
                ui.complain(&failure);
                continue;
            }
            None => continue,
        }
        ahead.next();
    }
    Ok(!all.is_empty())
}

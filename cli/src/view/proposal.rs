use canon_log::{Attribution, Canon, Change, Content, FileChange, Id, Kind, Proposal, Relation, Status};
use chrono::NaiveDate;
use console::Style;

use super::record::{self, joined, summary, task_terms, topic_tag};
use crate::ui::{Card, Table};

/// Above this many changes, a proposal is listed a line a change.
const MOST_IN_FULL: usize = 3;

/// A proposal that waits in the queue.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ProposalOutput {
    id: Id,
    /// The title of its one change, or a count of them.
    title: String,
    /// Names this exact content, for `approve --digest`.
    digest: String,
    proposed: Attribution,
    grounds: String,
    can_be_undone: String,
    /// Where the reviewer should look.
    hesitations: Vec<String>,
    /// The minutes that list it.
    minutes: Option<String>,
    changes: Vec<ChangeOutput>,
}

/// A record that is not approved yet.
#[derive(serde::Serialize, schemars::JsonSchema)]
struct ChangeOutput {
    id: Id,
    kind: Kind,
    #[serde(flatten)]
    content: Content,
    date: NaiveDate,
    /// The status that would be sealed with it, such as `done`.
    becomes: Option<Status>,
    supersedes: Vec<Id>,
    /// The records that a retraction or a correction acts on.
    concerns: Vec<Id>,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct ProposalsOutput {
    pub proposals: Vec<ProposalOutput>,
}

impl ProposalsOutput {
    pub fn of(proposals: &[Proposal]) -> Self {
        Self { proposals: proposals.iter().map(ProposalOutput::of).collect() }
    }
}

impl ProposalOutput {
    pub fn of(proposal: &Proposal) -> Self {
        let change = |change: &Change| {
            let named = |replaces: bool| {
                let links = change.links().iter().filter(|link| (link.0 == Relation::Supersedes) == replaces);
                links.map(|(_, id)| id.clone()).collect()
            };
            ChangeOutput {
                id: change.id().clone(),
                kind: change.kind(),
                content: change.content(),
                date: change.date(),
                becomes: change.status(),
                supersedes: named(true),
                concerns: named(false),
            }
        };
        Self {
            id: proposal.id.clone(),
            title: proposal.title(),
            digest: proposal.digest().into(),
            proposed: proposal.proposed.clone(),
            grounds: proposal.grounds_or_default(),
            can_be_undone: proposal.reversibility().into(),
            hesitations: proposal.all_hesitations().map(String::from).collect(),
            minutes: proposal.minutes.clone(),
            changes: proposal.changes.iter().map(change).collect(),
        }
    }
}

/// What a change does, in a word or two.
fn action(change: &Change) -> String {
    match (change.kind(), change.status()) {
        (kind, Some(status)) => format!("{kind} {status}"),
        (kind, None) if kind.is_fact() && !change.links().is_empty() => format!("{kind} change"),
        (kind, None) => kind.to_string(),
    }
}

fn one_line(change: &Change) -> String {
    let content = change.content();
    let outcome = content.outcome.as_ref().map(|outcome| format!(": {outcome}")).unwrap_or_default();
    format!("{} {}{outcome}{}", topic_tag(&content), summary(&content), task_terms(&content)).trim_start().into()
}

pub fn table(proposals: &[Proposal]) -> Table {
    let mut table = Table::new(&["id", "what", "hesitations", "text"]);
    for proposal in proposals {
        let (what, text) = match &proposal.changes[..] {
            [change] => (action(change), one_line(change)),
            _ => ("batch".into(), proposal.title()),
        };
        let hesitations = proposal.all_hesitations().count();
        let style = if hesitations > 0 { Style::new().yellow() } else { Style::new() };
        table.row([proposal.id.to_string(), what, hesitations.to_string(), text], style);
    }
    table
}

/// All that a reviewer approves, with the hesitations first.
pub fn card(proposal: &Proposal, canon: &Canon) -> Card {
    let mut card = Card::default();
    let Attribution { by, via, at, .. } = &proposal.proposed;
    card.heading(
        format!("{} proposed by {by}, via {via}, {}", proposal.id, at.format("%Y-%m-%d")),
        Style::new().cyan(),
    );
    card.styled("Hesitation", proposal.all_hesitations().map(|doubt| format!("! {doubt}")), &Style::new().yellow());
    card.field("Grounds", &proposal.grounds);
    let is_final = |change: &Change| matches!(change.kind(), Kind::Request | Kind::Redaction);
    card.field("Undoable", proposal.changes.iter().any(is_final).then(|| proposal.reversibility()));
    if proposal.changes.len() > MOST_IN_FULL {
        card.blank().text(proposal.title(), Style::new().bold());
        for change in &proposal.changes {
            card.text(format!("{} {}: {}", change.id(), action(change), one_line(change)), Style::new());
        }
        return card;
    }
    for change in &proposal.changes {
        let content = change.content();
        card.blank().text(format!("{}{}", action(change), topic_tag(&content)), Style::new().dim());
        card.text(&content.title, Style::new().bold());
        record::statement(&mut card, &content);
        let by = joined(&content.decided_by).map(|names| format!(" by {names}")).unwrap_or_default();
        card.field("Dated", [format!("{}{by}", change.date())]);
        for (relation, id) in change.links() {
            let old = canon.find(id.as_str()).map(|old| summary(&old.content) + &task_terms(&old.content));
            let label = match relation {
                Relation::Supersedes => "Replaces",
                Relation::Retracts => "Retracts",
                Relation::Corrects => "Corrects",
                Relation::Redacts => "Redacts",
                _ => "Acts on",
            };
            card.field(label, [format!("{id} {}", old.unwrap_or_default())]);
        }
        record::sources(&mut card, &content);
        card.field("Edited", &content.edits).field("Full text", &content.body);
    }
    card
}

pub fn unified_diff(files: &[FileChange]) -> String {
    let diff = |file: &FileChange| {
        let lines = similar::TextDiff::from_lines(&file.before, &file.after);
        lines.unified_diff().context_radius(1).header(file.name, file.name).to_string()
    };
    files.iter().map(diff).collect()
}

pub fn add_diff(card: &mut Card, diff: &str) {
    for line in diff.lines() {
        let style = match line.as_bytes().first() {
            Some(b'+') => Style::new().green(),
            Some(b'-') => Style::new().red(),
            _ => Style::new().dim(),
        };
        card.raw(line, style);
    }
}

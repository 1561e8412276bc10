use canon_log::{Finding, Severity};
use console::Style;

use crate::ui::Card;

const EXCERPT_CHARS: usize = 160;

/// A finding as a compiler would print it.
pub fn card(finding: &Finding) -> Card {
    let Finding { rule, path, line, column, message, .. } = finding;
    let (severity, style) = match finding.severity {
        Severity::Warning => ("warning", Style::new().yellow()),
        _ => ("error", Style::new().red()),
    };
    let mut card = Card::default();
    card.raw(format!("{path}:{line}:{column}: {severity}[{rule}]: {}", message.replace('\n', " ")), style);
    if let Some(excerpt) = &finding.excerpt {
        let cut = if excerpt.chars().count() > EXCERPT_CHARS { "…" } else { "" };
        card.raw(format!("{line} | {}{cut}", excerpt.chars().take(EXCERPT_CHARS).collect::<String>()), Style::new());
    }
    finding.hint.iter().fold(&mut card, |card, hint| card.raw(format!("hint: {hint}"), Style::new().cyan()));
    card
}

use canon_app::drafts::Touched;
use canon_lint::EXCERPT_LEAD;
use canon_log::{Finding, Severity};
use canon_text::{Language, Message, harmless, msg};
use console::Style;
use unicode_width::UnicodeWidthStr;

use super::card::Card;

const EXCERPT_CHARS: usize = 160;
const MOST_TOUCHES: usize = 8;

/// A finding as a compiler would print it.
pub fn card(finding: &Finding) -> Card {
    let Finding { rule, path, line, column, .. } = finding;
    let (severity, style) = match finding.severity {
        Severity::Warning => (msg!("terminal-warning"), Style::new().yellow()),
        _ => (msg!("terminal-error"), Style::new().red()),
    };
    let mut card = Card::default();
    card.raw(msg!("terminal-finding", path, line, column, severity, rule, problem = finding.problem()), style.clone());
    if let Some(excerpt) = &finding.excerpt {
        let cut = if excerpt.chars().count() > EXCERPT_CHARS { "…" } else { "" };
        card.raw(format!("{line} | {}{cut}", excerpt.chars().take(EXCERPT_CHARS).collect::<String>()), Style::new());
        if *column > 1 {
            let lead: String = excerpt.chars().take((column - 1).min(EXCERPT_LEAD + 1)).collect();
            let (margin, indent) = (line.to_string().len(), harmless(&lead).width());
            card.raw(format!("{:margin$} | {:indent$}^", "", ""), style);
        }
    }
    if let Some(advice) = finding.advice() {
        card.raw(msg!("terminal-with-hint", advice), Style::new().cyan());
    }
    card
}

/// The lines that list the decisions which drafts speak of.
pub fn touches(touches: &[Touched]) -> Vec<Message> {
    let line = |Touched { id, title, path, line }: &Touched| msg!("drafts-touch", path, line, id = id.short(), title);
    let more =
        (touches.len() > MOST_TOUCHES).then(|| msg!("drafts-more-touches", count = touches.len() - MOST_TOUCHES));
    let heading = (!touches.is_empty()).then(|| msg!("drafts-touches"));
    heading.into_iter().chain(touches.iter().take(MOST_TOUCHES).map(line)).chain(more).collect()
}

/// A finding as the workflow command that GitHub Actions shows beside the line.
pub fn annotation(finding: &Finding, language: Language) -> String {
    let Finding { rule, path, line, column, .. } = finding;
    let (message, severity) =
        (finding.problem().say(language), if finding.severity == Severity::Warning { "warning" } else { "error" });
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let hint = finding
        .advice()
        .map(|advice| format!("\n{}", msg!("terminal-with-hint", advice).say(language)))
        .unwrap_or_default();
    let (file, title, text) = (property(path), property(&format!("canon {rule}")), data(&format!("{message}{hint}")));
    format!("::{severity} file={file},line={line},col={column},title={title}::{text}")
}

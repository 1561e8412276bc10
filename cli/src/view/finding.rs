use canon_lint::EXCERPT_LEAD;
use canon_log::{Finding, Severity};
use console::{Style, measure_text_width};

use crate::ui::{Card, harmless};

const EXCERPT_CHARS: usize = 160;

fn severity(finding: &Finding) -> (&'static str, Style) {
    match finding.severity {
        Severity::Warning => ("warning", Style::new().yellow()),
        _ => ("error", Style::new().red()),
    }
}

/// A finding as a compiler would print it.
pub fn card(finding: &Finding) -> Card {
    let Finding { rule, path, line, column, message, .. } = finding;
    let (severity, style) = severity(finding);
    let mut card = Card::default();
    card.raw(format!("{path}:{line}:{column}: {severity}[{rule}]: {message}").replace('\n', " "), style.clone());
    if let Some(excerpt) = &finding.excerpt {
        let cut = if excerpt.chars().count() > EXCERPT_CHARS { "…" } else { "" };
        card.raw(format!("{line} | {}{cut}", excerpt.chars().take(EXCERPT_CHARS).collect::<String>()), Style::new());
        if *column > 1 {
            let lead: String = excerpt.chars().take((column - 1).min(EXCERPT_LEAD + 1)).collect();
            let (margin, indent) = (line.to_string().len(), measure_text_width(&harmless(&lead)));
            card.raw(format!("{:margin$} | {:indent$}^", "", ""), style);
        }
    }
    if let Some(hint) = &finding.hint {
        card.raw(format!("hint: {}", hint.replace('\n', " ")), Style::new().cyan());
    }
    card
}

/// A finding as the workflow command that GitHub Actions shows beside the line.
pub fn annotation(finding: &Finding) -> String {
    let Finding { rule, path, line, column, message, hint, .. } = finding;
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let hint = hint.as_ref().map(|hint| format!("\nhint: {hint}")).unwrap_or_default();
    let (file, title, text) = (property(path), property(&format!("canon {rule}")), data(&format!("{message}{hint}")));
    format!("::{} file={file},line={line},col={column},title={title}::{text}", severity(finding).0)
}

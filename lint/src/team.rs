//! The team's own rules: regular expressions from `canon.toml`.

use canon_log::{LintConfig, LintRule, Severity};
use regex::{Regex, RegexBuilder};

use crate::BUILT_IN;
use crate::fault::Fault;
use crate::page::Page;

/// A setting under `[lint]` in `canon.toml` that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("canon.toml{}: {problem}", line.map(|line| format!(":{line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct BadRule {
    /// The line of the rule's pattern.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: String,
    /// The next step.
    pub hint: String,
}

pub(crate) struct Rules<'a>(Vec<(&'a LintRule, Regex, Severity)>);

impl<'a> Rules<'a> {
    pub fn new(config: &'a LintConfig) -> Result<Self, BadRule> {
        let rules = Self(config.rules.iter().map(compile).collect::<Result<_, _>>()?);
        let known: Vec<&str> = BUILT_IN.into_iter().chain(rules.names()).collect();
        match config.off.iter().find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(BadRule {
                line: None,
                problem: format!("`off` names \"{name}\", which is not a rule"),
                hint: format!("the rules are {}", known.join(", ")),
            }),
            None => Ok(rules),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|(rule, ..)| rule.name.as_str())
    }

    pub fn check(&self, page: &Page, faults: &mut Vec<Fault<'a>>) {
        for &(rule, ref pattern, severity) in &self.0 {
            for groups in pattern.captures_iter(&page.prose) {
                // A match may pass over code, but neither start in it nor be rewritten with it.
                let found = groups.get_match();
                if found.is_empty() || found.as_str().starts_with('\0') {
                    continue;
                }
                let fix = rule.replace.as_ref().filter(|_| !found.as_str().contains('\0')).map(|template| {
                    let mut replacement = String::new();
                    groups.expand(template, &mut replacement);
                    replacement
                });
                let message = rule.message.clone().unwrap_or_else(|| format!("this matches `{}`", rule.pattern));
                let hint = fix
                    .as_ref()
                    .map(|fix| if fix.is_empty() { "remove it".into() } else { format!("write \"{fix}\"") });
                faults.push(Fault { severity, hint, fix, ..Fault::error(&rule.name, found.range(), message) });
            }
        }
    }
}

fn compile(rule: &LintRule) -> Result<(&LintRule, Regex, Severity), BadRule> {
    let bad = |problem: &str, hint: &str| BadRule {
        line: Some(rule.line).filter(|&line| line > 0),
        problem: format!("the lint rule \"{}\" {problem}", rule.name),
        hint: hint.into(),
    };
    if rule.name.is_empty() || !rule.name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return Err(bad("needs another name", "use letters, digits, - and _, so that a comment can name it"));
    }
    let severity = match rule.severity.as_deref() {
        None | Some("error") => Severity::Error,
        Some("warning") => Severity::Warning,
        Some(other) => return Err(bad(&format!("has the severity \"{other}\""), "write \"error\" or \"warning\"")),
    };
    let pattern = RegexBuilder::new(&rule.pattern).multi_line(true).crlf(true).build().map_err(|error| {
        let text = error.to_string();
        let cause = text.lines().next_back().unwrap_or_default().trim_start_matches("error: ");
        bad(
            &format!("has a bad pattern: {cause}"),
            "correct the pattern; in 'single quotes' a backslash stays as it is",
        )
    })?;
    Ok((rule, pattern, severity))
}

// CRUTCH
#[allow(missing_docs)]
impl BadRule {
    pub fn fault(&self) -> canon_text::Message {
        canon_text::Message::verbatim(self)
    }
    pub fn advice(&self) -> canon_text::Message {
        canon_text::Message::verbatim(&self.hint)
    }
}

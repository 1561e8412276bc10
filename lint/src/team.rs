//! The team's own rules: regular expressions from `canon.toml`.

use canon_log::{LintConfig, LintRule, Severity};
use canon_text::{Message, msg};
use regex::{Regex, RegexBuilder};

use crate::fault::{Fault, Faults};
use crate::page::Page;

/// A setting under `[lint]` in `canon.toml` that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.fault())]
#[non_exhaustive]
pub struct BadRule {
    /// The line of the rule's pattern.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: String,
    /// The next step.
    pub hint: String,
    /// The problem and the hint, for any language. They are boxed to keep a `Result` small.
    messages: Box<(Message, Message)>,
}

impl BadRule {
    fn new(line: Option<usize>, problem: Message, advice: Message) -> Self {
        Self { line, problem: problem.to_string(), hint: advice.to_string(), messages: Box::new((problem, advice)) }
    }

    /// What is wrong and where, to be said in any language.
    pub fn fault(&self) -> Message {
        let problem = &self.messages.0;
        match self.line {
            Some(line) => msg!("lint-setting-at-line", line, problem),
            None => msg!("lint-setting", problem),
        }
    }

    /// The next step, to be said in any language.
    pub fn advice(&self) -> Message {
        self.messages.1.clone()
    }
}

pub(crate) struct Rules<'a>(Vec<(&'a LintRule, Regex, Severity)>);

impl<'a> Rules<'a> {
    pub fn new(config: &'a LintConfig, built_in: &[&'a str]) -> Result<Self, BadRule> {
        let rules = Self(config.rules.iter().map(compile).collect::<Result<_, _>>()?);
        let known: Vec<&str> = built_in.iter().copied().chain(rules.names()).collect();
        match config.off.iter().find(|name| !known.contains(&name.as_str())) {
            Some(name) => {
                Err(BadRule::new(None, msg!("lint-off-unknown", name), msg!("lint-known-rules", rules = known)))
            }
            None => Ok(rules),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|(rule, ..)| rule.name.as_str())
    }

    pub fn check(&self, page: &Page, faults: &mut Faults<'a>) {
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
                let message = (rule.message.as_ref())
                    .map_or_else(|| msg!("lint-matches", pattern = &rule.pattern), Message::verbatim);
                let hint = fix
                    .as_ref()
                    .map(|text| if text.is_empty() { msg!("lint-remove") } else { msg!("lint-write", text) });
                faults.push(Fault { severity, hint, fix, ..Fault::error(&rule.name, found.range(), message) });
            }
        }
    }
}

fn compile(rule: &LintRule) -> Result<(&LintRule, Regex, Severity), BadRule> {
    let bad = |problem, advice| BadRule::new(Some(rule.line).filter(|&line| line > 0), problem, advice);
    let name = &rule.name;
    if rule.name.is_empty() || !rule.name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return Err(bad(msg!("lint-rule-name", name), msg!("lint-rule-name-hint")));
    }
    let severity = match rule.severity.as_deref() {
        None | Some("error") => Severity::Error,
        Some("warning") => Severity::Warning,
        Some(severity) => return Err(bad(msg!("lint-rule-severity", name, severity), msg!("lint-rule-severity-hint"))),
    };
    let pattern = RegexBuilder::new(&rule.pattern).multi_line(true).crlf(true).build().map_err(|error| {
        let text = error.to_string();
        let cause = text.lines().next_back().unwrap_or_default().trim_start_matches("error: ");
        bad(msg!("lint-rule-pattern", name, cause), msg!("lint-rule-pattern-hint"))
    })?;
    Ok((rule, pattern, severity))
}

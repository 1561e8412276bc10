//! `canon-lint`.

use std::fmt::{Debug, Display};
use std::path::Path;

use canon_lint::{BadRule, Draft, EXCERPT_LEAD, Linter, Report, check};
use canon_log::{Canon, Config, Finding};
use chrono::NaiveDate;

fn functions_and_constants() {
    const _: usize = EXCERPT_LEAD;
    let _: fn(&Canon, &Config, &str, &str, NaiveDate) -> Result<Vec<Finding>, BadRule> = check;
}

fn report_struct(it: &Report) {
    let _: &Vec<Finding> = &it.findings;
    let _: &usize = &it.fixable;
    let _: &Option<String> = &it.fixed;
    implements!(Report: Clone + Debug + PartialEq + Send + Sync);
}

fn bad_rule_struct(it: &BadRule) {
    let _: &Option<usize> = &it.line;
    let _: &String = &it.problem;
    let _: &String = &it.hint;
    implements!(BadRule: Clone + Debug + Display + Eq + PartialEq + std::error::Error + Send + Sync);
}

fn draft_struct<'a>() {
    let _: fn(&'a str, &'a str, NaiveDate) -> Draft<'a> = Draft::new;
    let _: fn(Draft<'a>, &'a Path) -> Draft<'a> = Draft::in_folder;
    implements!(Draft<'static>: Clone + Debug + Send + Sync);
}

fn linter_struct<'a>() {
    let _: fn(&'a Canon, &'a Config) -> Result<Linter<'a>, BadRule> = Linter::new;
    let _: fn(&Linter<'a>, &Draft<'_>) -> Report = Linter::check;
    implements!(Linter<'static>: Send + Sync);
}

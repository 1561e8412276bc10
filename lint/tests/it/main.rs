//! The rules, on a made-up team's store.
#![allow(clippy::unwrap_used)]

mod rules;
mod seeded;
mod team;

use std::sync::LazyLock;

use canon_lint::{Draft, Linter, Report};

static TEAM: LazyLock<team::Team> = LazyLock::new(|| team::Team::of(team::people(), team::terms()).unwrap());
static LINTER: LazyLock<Linter> = LazyLock::new(|| Linter::new(&TEAM.canon, TEAM.store.config()).unwrap());

fn today() -> chrono::NaiveDate {
    "2026-07-01".parse().unwrap()
}

fn lint(text: &str) -> Report {
    LINTER.check(&Draft::new("draft.md", text, today()))
}

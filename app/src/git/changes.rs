//! The files that a branch has changed.

use std::collections::BTreeSet;
use std::path::PathBuf;

use canon_text::msg;

use super::repository::Repository;
use crate::workspace::failure::{Failure, FailureKind, Result};

impl Repository {
    /// Since it left `base`, with what is not committed yet. A renamed file is there under both its names.
    pub fn changed_since(&self, base: &str) -> Result<BTreeSet<PathBuf>> {
        let fork = self.line(&["merge-base", "--end-of-options", base, "HEAD"]).map_err(|_| {
            Failure::new(msg!("branch-no-fork", base), msg!("git-no-commit-hint")).of_kind(FailureKind::NotFound)
        })?;
        let mut listed = self.run(&["diff", "--name-only", "--no-renames", "--no-relative", "-z", &fork, "--"])?;
        listed.extend(self.run(&["ls-files", "--others", "--exclude-standard", "-z"])?);
        Ok(String::from_utf8_lossy(&listed).split_terminator('\0').map(|name| self.top.join(name)).collect())
    }
}

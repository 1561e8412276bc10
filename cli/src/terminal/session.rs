//! One run of a command: its terminal, its machine and its store.

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use canon_app::{Actor, FailureKind, Front, Host, Workspace};

use super::outcome::{Outcome, Result};
use super::remarks::Remarks;
use super::ui::Ui;
use crate::environment;

pub struct Session {
    pub ui: Ui,
    host: Host,
    /// A store that cannot be opened stops only the commands that need it.
    found: Result<Option<Workspace>>,
    entered: Result<()>,
}

impl Session {
    pub fn start(json: bool, oneline: bool, directory: Option<&Path>) -> Self {
        let entered = directory.map_or(Ok(()), environment::enter);
        let remarks = Arc::new(Remarks::default());
        let host = environment::host(remarks.clone());
        let found = environment::here().and_then(|here| Workspace::find(&host, &here));
        let mut session = Self { ui: Ui::new(json, oneline, remarks), host, found, entered };
        session.choose_language();
        session
    }

    /// Goes on in a store that has just been made, and so in its language.
    pub fn adopt_store(&mut self, workspace: Workspace) {
        self.found = Ok(Some(workspace));
        self.choose_language();
    }

    fn choose_language(&mut self) {
        self.ui.speak(environment::language(&self.host, self.found.iter().flatten().next()));
    }

    /// Runs the command, and tells of its failure.
    pub fn run(mut self, command: impl FnOnce(&mut Self) -> Result) -> ExitCode {
        let result = self.entered.clone().and_then(|()| command(&mut self));
        for workspace in self.found.iter().flatten() {
            workspace.store.cautions().into_iter().for_each(|caution| self.ui.warn(caution));
        }
        match result.and_then(|outcome| self.ui.flush().map(|()| outcome)) {
            Ok(Outcome::Done) => ExitCode::SUCCESS,
            Ok(Outcome::Negative) => ExitCode::from(1),
            Err(failure) if failure.kind == FailureKind::OutputClosed => ExitCode::SUCCESS,
            Err(failure) => {
                self.ui.report(&failure);
                ExitCode::from(2)
            }
        }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn workspace(&self) -> Result<Workspace> {
        self.workspace_if_any()?.ok_or_else(Workspace::missing)
    }

    pub fn workspace_if_any(&self) -> Result<Option<Workspace>> {
        self.found.clone()
    }

    /// Whoever runs the command. Under `--json` nobody can be asked.
    pub fn actor(&self, name: Option<&str>) -> Actor {
        Actor { at_terminal: self.ui.can_prompt(), ..environment::actor(&self.host, Front::Terminal, name) }
    }

    pub fn shown_path(&self, path: &Path) -> String {
        environment::shown_path(path)
    }
}

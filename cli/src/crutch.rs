//! CRUTCH: the old names, until every command has moved.
#![allow(unused)]
pub mod failure {
    pub use crate::terminal::{Outcome, Result};
    pub use canon_app::Failure;
}
pub mod filters {
    pub fn names_of(store: &canon_log::Store, name: String) -> canon_app::Result<Vec<String>> {
        canon_app::ask::names_of(&super::session::ws(store), name)
    }
}
pub mod verdict {
    pub use crate::commands::flags::RecordsOutput;
}
pub mod outbound {
    pub use canon_app::send::values;
}
pub mod ui {
    pub use crate::terminal::Ui;
    pub use crate::view::{Card, Layout, Table};
    pub use canon_text::harmless;
    pub fn count(number: usize, noun: &str) -> String {
        format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
    }
}
pub mod session {
    use crate::environment;
    pub use crate::terminal::Session;
    use canon_app::{Result, Workspace, days};
    use canon_log::*;
    use chrono::*;
    use std::path::Path;
    pub fn host() -> canon_app::Host {
        environment::host(std::sync::Arc::new(()))
    }
    pub fn ws(store: &Store) -> Workspace {
        Workspace { store: store.clone(), host: host() }
    }
    impl Session {
        pub fn store(&self) -> Result<Store> {
            Ok(self.workspace()?.store)
        }
        pub fn find_store(&self) -> Result<Option<Store>> {
            Ok(self.workspace_if_any()?.map(|it| it.store))
        }
        pub fn load(&mut self, _: &Store) -> Result<Canon> {
            self.workspace()?.load()
        }
        pub fn proposer(&self, _: &Store, name: Option<&str>) -> Result<Attribution> {
            self.workspace()?.attribute(&self.actor(name))
        }
    }
    pub fn store_here() -> Result<Store> {
        Ok(Workspace::open(&host(), &environment::here()?)?.store)
    }
    pub fn find_store_from(start: &Path) -> Result<Option<Store>> {
        Ok(Workspace::find(&host(), &std::path::absolute(start)?)?.map(|it| it.store))
    }
    pub fn now(store: &Store) -> Result<DateTime<FixedOffset>> {
        ws(store).now()
    }
    pub fn in_zone(store: &Store, at: DateTime<FixedOffset>) -> Result<DateTime<FixedOffset>> {
        ws(store).in_zone(at)
    }
    pub fn today(store: &Store) -> Result<NaiveDate> {
        ws(store).today()
    }
    pub use days::{coming as coming_day, past as day};
    pub fn user_name() -> String {
        environment::actor(canon_app::Front::Terminal, None).name
    }
    pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
        Ok(environment::input(path)?.bytes)
    }
    pub fn read_document(path: &Path, encoding: Option<&str>) -> Result<canon_minutes::Document> {
        environment::input(path)?.meeting(encoding)
    }
    pub fn read_any(path: &Path, encoding: Option<&str>) -> Result<canon_minutes::Document> {
        environment::input(path)?.text(encoding)
    }
}

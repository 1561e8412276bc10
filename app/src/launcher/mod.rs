//! The file that a person clicks to open a store's page.

mod files;
mod place;

pub use files::System;
pub use place::{Launcher, Places, install, uninstall};

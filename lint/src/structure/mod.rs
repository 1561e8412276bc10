//! `structure`: a table of contents that has drifted, or a link that leads nowhere.

mod contents;
mod links;
mod outline;

use std::path::Path;

use crate::fault::Fault;
use crate::page::Page;

pub(crate) const RULE: &str = "structure";

pub(crate) fn check(page: &Page, folder: Option<&Path>, faults: &mut Vec<Fault>) {
    if page.is_markdown {
        let outline = outline::Outline::of(page.root);
        links::check(page, &outline, folder, faults);
        contents::check(page, &outline, faults);
    }
}

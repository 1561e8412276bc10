//! `structure`: a table of contents that has drifted, or a link that leads nowhere.

mod contents;
mod links;
mod outline;

use std::path::Path;

use crate::fault::{Fault, Faults};
use crate::page::Page;

pub(crate) const RULE: &str = "structure";

pub(crate) fn check(page: &Page, folder: Option<&Path>, faults: &mut Faults) {
    if page.is_markdown {
        let outline = outline::Outline::of(page.root);
        let mut complain =
            |node, message, hint| faults.push(Fault::error(RULE, page.start_of(node), message).hint(hint));
        links::check(page, &outline, folder, &mut complain);
        contents::check(page, &outline, &mut complain);
    }
}

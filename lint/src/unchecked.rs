//! `unchecked`: a `[needs check]` that was left in.

use std::sync::LazyLock;

use canon_text::fold::one_line;
use canon_text::msg;
use regex::Regex;

use crate::fault::{Fault, Faults};
use crate::page::Page;

pub(crate) const RULE: &str = "unchecked";

static MARK: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"[\[［【](?:(?i-u:needs)[\s-]+(?i-u:check)|확인\s?필요|要確認)(?:[:：][^\]］】\n]*)?\\?[\]］】]").ok()
});

pub(crate) fn check(page: &Page, faults: &mut Faults) {
    let marks = MARK.iter().flat_map(|mark| mark.find_iter(&page.prose));
    for mark in marks.filter(|mark| !page.prose[mark.end()..].starts_with("(\0")) {
        let shown = one_line(&page.text[mark.range()].replace('\\', ""));
        faults
            .push(Fault::error(RULE, mark.range(), msg!("lint-left-in", mark = shown)).hint(msg!("lint-left-in-hint")));
    }
}

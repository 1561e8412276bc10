//! Which kind of file a document is, and the records in it.

use canon_log::Kind;
use canon_text::markup::{MOST_MARKS, marks};
use canon_text::{Message, msg};

use super::entry::Found;
use super::page::Page;
use super::{adr, handkept};
use crate::model::Document;

const MOST_LINES: usize = 200_000;

/// Why a file is too much to read, if it is.
pub(super) fn excess(Document { name: path, text, .. }: &Document) -> Option<Message> {
    if text.matches('\n').count().max(text.matches('\r').count()) > MOST_LINES {
        return Some(msg!("import-too-many-lines", path, most = MOST_LINES));
    }
    (marks(text) > MOST_MARKS).then(|| msg!("lint-too-intricate", path, most = MOST_MARKS))
}

pub(super) fn read(document: &Document, kind: Option<Kind>, alone: bool) -> Found {
    let path = &document.name;
    let text = document.text.replace("\r\n", "\n").replace('\r', "\n");
    if text.contains("\n<!-- seal v1 ") && !text.contains("\ncanon-id: ") {
        return Found::nothing(path, msg!("import-other-canon"));
    }
    let page = Page::read(path, &text);
    if page.is_spreadsheet() {
        return handkept::read(&page, kind);
    }
    if kind.is_none_or(|kind| kind == Kind::Decision) && adr::is_one(&page) {
        return adr::read(&page);
    }
    if !alone && (adr::is_index(&page) || adr::has_template_name(&page)) {
        Found::nothing(path, msg!("import-index-or-template"))
    } else if alone || kind.is_some() || handkept::kind_by_name(&page).is_some() {
        handkept::read(&page, kind)
    } else {
        Found::nothing(path, msg!("import-not-a-record"))
    }
}

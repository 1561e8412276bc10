//! One node of an outline.

use std::ops::Range;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Kind {
    Heading,
    Bullet,
    Paragraph,
    Row(Vec<String>),
    FrontMatter,
}

#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub kind: Kind,
    /// Where its content stands in the source.
    pub span: Range<usize>,
    /// The content without markup.
    pub text: String,
    /// The index of the block that it stands under, which always comes earlier.
    pub parent: Option<usize>,
    pub indent: usize,
    pub ticked: Option<bool>,
    pub is_cancelled: bool,
    pub speaker: Option<String>,
    pub start: Option<String>,
}

impl Block {
    pub(super) fn new(kind: Kind, span: Range<usize>) -> Self {
        Self {
            kind,
            span,
            text: String::new(),
            parent: None,
            indent: 0,
            ticked: None,
            is_cancelled: false,
            speaker: None,
            start: None,
        }
    }
}

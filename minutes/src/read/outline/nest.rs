//! Decides which block each new one stands under.

use super::line::{Line, Shape, is_title_like};
use crate::read::roles::role_of;

/// A block stands under the nearest earlier one of a lesser depth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Heading(usize),
    Body { indent: usize, rank: usize },
}

/// A line such as `Decisions:` or `**Budget**`, which acts as a heading for the list below it.
const LABEL: usize = 0;
const PARAGRAPH: usize = 1;
const FIRST_BULLET: usize = 2;
const ROW: usize = 9;

struct Open {
    index: usize,
    depth: Depth,
    first_child: Option<Depth>,
}

#[derive(Default)]
pub(super) struct Nesting {
    open: Vec<Open>,
}

impl Nesting {
    pub fn close_lists(&mut self) {
        while self.open.pop_if(|open| matches!(open.depth, Depth::Body { .. }) && open.first_child.is_some()).is_some()
            || self.open.pop_if(|open| matches!(open.depth, Depth::Body { rank, .. } if rank != LABEL)).is_some()
        {
        }
    }

    /// Opens the block at `index`, and gives its parent.
    pub fn place(&mut self, index: usize, line: &Line, text: &str, after_blank: bool) -> Option<usize> {
        let body = |rank| Depth::Body { indent: line.indent, rank };
        let depth = match line.shape {
            Shape::Heading(level) => Depth::Heading(level),
            Shape::Bullet { rank } => body(FIRST_BULLET + rank),
            Shape::Row => body(ROW),
            _ if is_label(line.content, text) => body(LABEL),
            _ => body(PARAGRAPH),
        };
        // A label has no end of its own: it lasts while the list that it introduced does.
        let leaves_list = |open: &Open| {
            let is_new_paragraph = after_blank && depth == body(PARAGRAPH);
            matches!(open.depth, Depth::Body { rank: LABEL, .. })
                && open.first_child.is_some_and(|first| depth < first || (is_new_paragraph && depth == first))
        };
        while self.open.pop_if(|open| open.depth >= depth || leaves_list(open)).is_some() {}
        let parent = self.open.last_mut().map(|parent| {
            parent.first_child.get_or_insert(depth);
            parent.index
        });
        self.open.push(Open { index, depth, first_child: None });
        parent
    }
}

fn is_label(raw: &str, text: &str) -> bool {
    let is_bold = raw.starts_with("**") && raw.ends_with("**") && raw.matches("**").count() == 2;
    let is_shouted = text.contains(char::is_uppercase) && !text.contains(|c: char| c.is_lowercase() || !c.is_ascii());
    role_of(text).is_some() || (is_title_like(text) && (is_bold || is_shouted || text.ends_with([':', '：'])))
}

//! Headings that are made with an underline, a sign or a number instead of `#`.

use super::line::{Line, Shape, is_title_like};
use crate::model::prose::width;
use crate::read::roles::role_of;

/// The first level below Markdown's six.
const SIGN_LEVEL: usize = 7;

pub(super) fn mark(lines: &mut [Line]) {
    let mut underlines = vec!['=', '-'];
    let mut previous: Option<Line> = None;
    let mut rest = lines;
    while let Some((line, following)) = rest.split_first_mut() {
        rest = following;
        if line.shape == Shape::Blank {
            previous = previous.map(|line| Line { hard_break: true, ..line });
            continue;
        }
        let next = rest.iter().find(|line| line.shape != Shape::Blank);
        let original = *line;
        let is_short = is_title_like(line.content);
        let starts_block = previous.is_none_or(|line| line.hard_break || matches!(line.shape, Shape::Rule(_)));
        match (line.shape, rest.first().map(|line| line.shape)) {
            (Shape::Text | Shape::Bullet { rank: 1 }, Some(Shape::Rule(mark)))
                if starts_block && (is_short || mark == '=') && !line.content.contains(": ") =>
            {
                if !underlines.contains(&mark) {
                    underlines.push(mark);
                }
                line.shape = Shape::Heading(1 + underlines.iter().take_while(|&&known| known != mark).count());
            }
            (Shape::Bullet { rank: 0 }, _) if width(line.content) <= 60 => line.shape = Shape::Heading(SIGN_LEVEL),
            (Shape::Text, _) if is_short && is_bracketed(line.content) => line.shape = Shape::Heading(SIGN_LEVEL + 2),
            (Shape::Bullet { rank: 1 }, _) if is_short && line.indent == 0 => {
                let in_list =
                    previous.is_some_and(|before| before.shape == line.shape || role_of(before.content).is_some());
                if !in_list && next.is_some_and(|next| next.shape == Shape::Text && next.indent == 0) {
                    line.shape = Shape::Heading(SIGN_LEVEL + 1);
                }
            }
            _ => {}
        }
        previous = Some(Line { hard_break: false, ..original });
    }
}

fn is_bracketed(text: &str) -> bool {
    let inside =
        |open, close| text.strip_prefix(open)?.strip_suffix(close).filter(|inside: &&str| !inside.contains(close));
    let latin_too = inside('【', '】').or_else(|| inside('＜', '＞')).or_else(|| inside('[', ']'));
    latin_too.or_else(|| inside('<', '>').filter(|inside| !inside.is_ascii())).is_some()
}

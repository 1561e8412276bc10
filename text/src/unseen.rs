//! Characters that take no room on a screen, and that a program still reads.

use std::ops::Range;

use crate::script::is_cjk;

const JOINER: char = '\u{200d}';
const BLACK_FLAG: char = '\u{1f3f4}';
/// The flags of England, Scotland and Wales are spelt with tags after a black flag.
const FLAGS: [&str; 3] = [
    "\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}",
    "\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
    "\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
];

/// Whether a character has no shape of its own: Unicode's default ignorables, and controls other than white space.
pub fn is_shapeless(c: char) -> bool {
    match c {
        ' '..='~' => false,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{3164}' => true,
        '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => true,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' => true,
        '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}' => true,
        _ => c.is_control() && !c.is_whitespace(),
    }
}

/// The runs of invisible characters in a text, but for those that emoji and some scripts are written with.
pub fn runs(text: &str) -> Vec<Range<usize>> {
    let (mut runs, mut done) = (Vec::new(), 0);
    while let Some(start) = text[done..].find(is_shapeless).map(|at| done + at) {
        done = text[start..].find(|c| !is_shapeless(c)).map_or(text.len(), |length| start + length);
        let (before, after) = (text[..start].chars().next_back(), text[done..].chars().next());
        if !is_spelling(before, &text[start..done], after) {
            runs.push(start..done);
        }
    }
    runs
}

/// The text without its [`runs`].
pub fn without(text: &str) -> String {
    let (mut seen, mut done) = (String::with_capacity(text.len()), 0);
    for run in runs(text) {
        seen.push_str(&text[done..run.start]);
        done = run.end;
    }
    seen + &text[done..]
}

/// The page's `dom.js` has the same rules.
fn is_spelling(before: Option<char>, run: &str, after: Option<char>) -> bool {
    let follows = |is: fn(char) -> bool| before.is_some_and(is);
    let touches = |is: fn(char) -> bool| follows(is) || after.is_some_and(is);
    match run.chars().take(3).collect::<Vec<_>>()[..] {
        ['\u{feff}'] => before.is_none(),
        ['\u{fe0e}' | '\u{fe0f}'] => follows(is_picture) || after == Some('\u{20e3}'),
        [JOINER] | ['\u{fe0f}', JOINER] if follows(is_picture) => after.is_some_and(is_picture),
        [JOINER | '\u{200c}'] => follows(is_shaped),
        ['\u{200b}'] => follows(is_unspaced),
        ['\u{200e}' | '\u{200f}' | '\u{61c}'] => touches(is_right_to_left),
        ['\u{fe00}'..='\u{fe02}' | '\u{e0100}'..='\u{e01ef}'] => follows(is_cjk),
        ['\u{180b}'..='\u{180f}'] => follows(is_shaped),
        ['\u{115f}' | '\u{1160}'] => touches(|c| matches!(c, '\u{1100}'..='\u{11ff}')),
        _ => before == Some(BLACK_FLAG) && FLAGS.contains(&run),
    }
}

/// The blocks that hold emoji.
fn is_picture(c: char) -> bool {
    matches!(c, '©' | '®' | '‼' | '⁉' | '〰' | '〽' | '㊗' | '㊙' | '\u{2100}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Arabic, Mongolian and the scripts of South and Southeast Asia, whose letters join.
fn is_shaped(c: char) -> bool {
    matches!(c, '\u{600}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}

/// Thai, Lao, Burmese and Khmer, which mark the end of a word with a space of no width.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}')
}

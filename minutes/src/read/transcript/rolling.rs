//! Live captions roll: each cue shows again what the one before it ended with.

/// A screen of captions has no more lines than this.
const SCREEN: usize = 4;
/// Fewer repeats than this are somebody saying a thing twice.
const FEWEST: usize = 2;

/// The words of each line of a cue, and whether it begins as the one before it ends.
pub(super) struct Screen {
    pub lines: Vec<String>,
    pub follows_at_once: bool,
}

/// What a cue shows again: whole lines, and then bytes of a line that has grown.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Repeat {
    pub lines: usize,
    pub bytes: usize,
}

/// The repeat in each cue. There are none unless a third of the cues have one, and some go on with new words.
pub(super) fn repeats(screens: &[Screen]) -> Vec<Repeat> {
    let pairs = screens.iter().zip(screens.iter().skip(1));
    let found: Vec<Repeat> = [Repeat::default()].into_iter().chain(pairs.map(|(old, new)| repeat(old, new))).collect();
    let repeating = || found.iter().zip(screens).filter(|(repeat, _)| **repeat != Repeat::default());
    let rolls = repeating().count() >= FEWEST.max(screens.len() / 3)
        && repeating().any(|(repeat, screen)| repeat.lines < screen.lines.len());
    if rolls { found } else { vec![Repeat::default(); screens.len()] }
}

fn repeat(old: &Screen, new: &Screen) -> Repeat {
    let shown_again = |count: usize| {
        let (last, above) = old.lines.get(old.lines.len().checked_sub(count)?..)?.split_last()?;
        let grown = new.lines.get(above.len())?.strip_prefix(last.as_str()).filter(|_| new.lines.starts_with(above))?;
        match grown {
            "" => Some(Repeat { lines: count, bytes: 0 }),
            _ if grown.starts_with(|c: char| c.is_ascii_alphanumeric()) => None,
            _ => Some(Repeat { lines: above.len(), bytes: last.len() }),
        }
    };
    (1..=SCREEN).rev().filter(|_| new.follows_at_once).find_map(shown_again).unwrap_or_default()
}

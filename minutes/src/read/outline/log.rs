//! Scribed logs, in which every line is `name: words` or `10:03 <name> words`.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::block::{Block, Kind};
use super::markup::unwrap_lines;
use crate::model::prose::{after, regex, within};
use crate::model::source::Source;
use crate::read::marker;
use crate::read::roles::{Role, role_of};

static TURN: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x)^[\ \t]*(?:\[?(?:[0-9-]{10}[T\ ])?(?<h>[0-9]{1,2}):(?<m>[0-9]{2})(?::(?<s>[0-9]{2}))?Z?\]?[\ \t]+)?
          (?:<[@+\ ]?(?<nick>[^<>\ /]+)>|(?<name>[^\ \t:：<>*\#|\[-][^\ \t:：]*)(?::[\ \t]|：))",
    )
});

/// The log's turns, or none if this is not a log.
pub(super) fn read(source: &Source) -> Option<Vec<Block>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut topic = None;
    for (offset, line) in source.lines().filter(|(_, line)| !line.trim().is_empty()) {
        let mut block = turn(offset, line);
        let words = within(&source.text, block.span.clone());
        let carried = words.trim_start().strip_prefix("...").or_else(|| words.trim_start().strip_prefix('…'));
        let wrapped = (block.speaker.is_none() && line.starts_with([' ', '\t'])).then_some(words);
        if let (Some(more), Some(last)) = (carried.or(wrapped), blocks.last_mut())
            && (block.speaker.is_none() || block.speaker == last.speaker)
        {
            last.text.extend([" ", &unwrap_lines(more)]);
            last.span.end = block.span.end;
            continue;
        }
        block.text = unwrap_lines(words);
        if marker::leading(&block.text).is_some_and(|label| label.role == Role::Topic) {
            block.kind = Kind::Heading;
            topic = Some(blocks.len());
        } else {
            block.parent = topic;
        }
        blocks.push(block);
    }
    let turns = blocks.iter().filter(|block| block.speaker.is_some()).count();
    let speakers: HashSet<_> = blocks.iter().filter_map(|block| block.speaker.as_ref()).collect();
    (turns * 4 >= blocks.len() * 3 && speakers.len() < turns).then_some(blocks)
}

fn turn(offset: usize, line: &str) -> Block {
    let mut block = Block::new(Kind::Paragraph, offset..offset + line.len());
    let Some(found) = TURN.captures(line) else { return block };
    let name = found.name("nick").or(found.name("name").filter(|name| role_of(name.as_str()).is_none()));
    if let (Some(name), Some(prefix)) = (name, found.get(0)) {
        block.speaker = Some(unwrap_lines(name.as_str()));
        block.span.start = block.span.end - after(line, prefix.end()).len();
        let part = |name| found.name(name).map_or("00", |part| part.as_str());
        block.start = found.name("h").map(|_| format!("{:0>2}:{}:{}", part("h"), part("m"), part("s")));
    }
    block
}

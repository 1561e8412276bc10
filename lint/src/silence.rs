//! Comments that silence rules: `<!-- canon-disable-next-line term -->` and its kin.

use canon_text::msg;
use foldhash::HashSet;

use crate::fault::{Fault, Faults};
use crate::page::Page;

const RULE: &str = "comment";

/// Drops the faults that a comment silences, and adds one for each comment that cannot be followed.
pub(crate) fn apply(page: &Page, known: &[&str], faults: &mut Faults) {
    let mut lines = HashSet::default();
    // For each known rule, the places from which it is off or on again.
    let mut switches = vec![Vec::new(); known.len()];
    for comment in &page.comments {
        let inside = page.text[comment.clone()].trim_start_matches("<!--").trim_end_matches("-->");
        let order = inside.split_once(" -- ").map_or(inside, |(order, _reason)| order);
        let mut words = order.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let Some(verb) = words.next().filter(|verb| verb.starts_with("canon-")) else { continue };
        let named: Vec<&str> = words.collect();
        let mut complain = |message, hint| faults.push(Fault::warning(RULE, comment.clone(), message).hint(hint));
        for name in named.iter().filter(|name| !known.contains(name)) {
            complain(msg!("lint-not-a-rule", name), msg!("lint-known-rules", rules = known.to_vec()));
        }
        let rules = (0..known.len()).filter(|&rule| named.is_empty() || named.contains(&known[rule]));
        match verb {
            "canon-disable" => rules.for_each(|rule| switches[rule].push((comment.start, true))),
            "canon-enable" => rules.for_each(|rule| switches[rule].push((comment.start, false))),
            "canon-disable-line" => lines.extend(rules.map(|rule| (rule, page.line_at(comment.start)))),
            "canon-disable-next-line" => {
                // Formatters put a blank line after a comment.
                let mut following = page.line_at(comment.end - 1) + 1..=page.line_at(page.text.len());
                let next = following.find(|&line| !page.text[page.line(line)].trim().is_empty());
                lines.extend(rules.filter_map(|rule| Some((rule, next?))));
            }
            _ if verb.contains("able") || verb.contains("lint") || verb.contains("ignore") => {
                complain(msg!("lint-silences-nothing", verb), msg!("lint-silences-nothing-hint"));
            }
            _ => {}
        }
    }
    faults.kept.retain(|fault| {
        let Some(rule) = known.iter().position(|name| *name == fault.rule) else { return true };
        let passed = &switches[rule][..switches[rule].partition_point(|&(at, _)| at <= fault.range.start)];
        !passed.last().is_some_and(|&(_, is_off)| is_off) && !lines.contains(&(rule, page.line_at(fault.range.start)))
    });
}

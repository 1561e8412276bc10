//! The decision, its reason and the options that lost, each in the record's own words.

use canon_text::fold::{fold, squeeze};
use canon_text::script::is_cjk;

use super::label::Label;
use super::page::{is_table_rule, item};
use super::parts::{Parts, field};
use crate::extract::reason;
use crate::model::prose::{Words, after, before, sentences, trim_separators, trim_stop, width, within};
use crate::read::outline::{cells, plain};

/// In columns. A gist takes sentences until it has `ENOUGH`, and none that would take it past `MOST`.
const ENOUGH: usize = 90;
const MOST: usize = 420;
const MOST_OPTIONS: usize = 20;
const CHOSEN: Words = Words("chosen|selected|adopted|accepted|채택|선택|採用|✅");
const NOT_CHOSEN: Words = Words("not|미채택|불채택|不採用|採用しない|採用せず");

/// The paragraphs, list items, subheadings and table rows of a text.
fn blocks(text: &str) -> Vec<String> {
    let (mut blocks, mut is_open) = (Vec::<String>::new(), false);
    for line in text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t'])) {
        if is_table_rule(line) {
            blocks.pop();
        } else if line.starts_with('|') {
            blocks.push(cells(line).join(": "));
        } else if line.starts_with("##") {
            blocks.push(format!("{}:", line.trim_start_matches(['#', ' '])));
        } else if let (true, None, Some(open)) = (is_open && !line.is_empty(), item(line), blocks.last_mut()) {
            open.extend(["\n", line]);
        } else if !line.is_empty() && !line.starts_with("![") {
            blocks.push(item(line).unwrap_or(line).into());
        }
        is_open = !line.is_empty() && !line.starts_with(['|', '#', '!']);
    }
    blocks
}

/// The opening of a text, as plain words.
pub(super) fn opening(text: &str) -> Option<String> {
    const ANNOUNCES: Words = Words("following|as follows|below|다음과 같|다음을|아래|以下|次の");
    let (mut gist, mut is_list) = (String::new(), false);
    for block in blocks(text).iter().map(|block| plain(block)).filter(|block| !block.is_empty()) {
        if !gist.is_empty() && !gist.ends_with([':', '：', '.', '。', '?', '!', ',', ';']) {
            gist.push(';');
        }
        for sentence in sentences(&block).into_iter().map(|range| within(&block, range).trim()) {
            let has_enough = width(&gist) >= if is_list { 3 * ENOUGH } else { ENOUGH };
            let is_complete = !gist.ends_with([':', '：']);
            if !gist.is_empty() && is_complete && (has_enough || width(&gist) + width(sentence) > MOST) {
                return Some(shortened(gist.trim_end_matches(';')));
            }
            if !gist.is_empty() && !gist.ends_with('。') {
                gist.push(' ');
            }
            gist.push_str(sentence);
            is_list |= sentence.ends_with([':', '：']) || ANNOUNCES.occur_in(&fold(sentence));
        }
    }
    Some(shortened(gist.trim_end_matches([';', ':']))).filter(|gist| !gist.is_empty())
}

/// Cuts what no full stop ends in time. The whole stays in the body.
pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST) {
        Some((at, _)) => {
            format!("{}…", before(text, before(text, at).rfind(' ').filter(|&gap| gap > at / 2).unwrap_or(at)))
        }
        None => text.into(),
    }
}

/// The outcome and the reason.
pub(super) fn decision(parts: &Parts) -> (Option<String>, Option<String>) {
    let section = parts.text(Label::Decision).or(parts.text(Label::Choice)).unwrap_or_default();
    let stated = parts.text(Label::Why).or(parts.text(Label::WhyNot)).and_then(opening);
    let context = || parts.text(Label::Context).and_then(opening);
    let own = section.split("\n##").next().filter(|own| !own.trim().is_empty()).unwrap_or(section);
    let chosen = own.to_ascii_lowercase().find("chosen option").map(|at| after(own, at + "chosen option".len()));
    if let Some(chosen) = chosen {
        let chosen = chosen.trim_start_matches(['s', ':', '*', ' ']);
        let (option, because) = match Words("because").find(&chosen.to_ascii_lowercase()) {
            Some(at) => (before(chosen, at.start), opening(after(chosen, at.end).trim_start_matches(':'))),
            None => (chosen, None),
        };
        // MADR's stock phrase gives no reason.
        let because = because.filter(|because| !because.contains("comes out best")).or_else(|| merit(parts, option));
        return (opening(option).map(|option| without_quotes(&option)), because.or(stated).or_else(context));
    }
    let own = own.split("\n|").next().filter(|prose| trim_stop(prose).len() < prose.trim_end().len()).unwrap_or(own);
    let outcome = opening(if own.trim_end().ends_with([':', '：']) { section } else { own });
    // A Korean or Japanese clause cut from its sentence reads badly, and later sentences explain details.
    let is_fit = |sentence: &str, why: &str| {
        !why.contains(is_cjk) && outcome.as_ref().is_some_and(|outcome| outcome.starts_with(sentence))
    };
    let given = || {
        let paragraphs: Vec<String> = blocks(own).iter().take(4).map(|block| plain(block)).collect();
        let mut all = paragraphs.iter().flat_map(|text| sentences(text).into_iter().map(|at| within(text, at).trim()));
        all.find_map(|sentence| {
            reason::whole(sentence).or_else(|| reason::split(sentence).1.filter(|why| is_fit(sentence, why)))
        })
        .map(shortened)
    };
    let inline = || blocks(section).iter().find_map(|block| opening(field(block).filter(|f| f.0 == Label::Why)?.1));
    let why = stated.or_else(inline).or_else(given).or_else(context);
    (outcome, why)
}

/// The first thing said in favour of an option.
fn merit(parts: &Parts, option: &str) -> Option<String> {
    let (_, details) =
        options(parts.text(Label::ProsAndCons)?).into_iter().find(|(name, _)| is_named_in(name, option))?;
    blocks(&details).iter().find_map(|block| opening(block.strip_prefix("Good, because")?))
}

fn without_quotes(option: &str) -> String {
    let option = trim_separators(trim_stop(option));
    let inside = option.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(option).into()
}

/// An option's name, and the text under it.
fn options(text: &str) -> Vec<(String, String)> {
    let lines = || text.lines();
    let hashes = |line: &str| line.bytes().take_while(|&byte| byte == b'#').count();
    let level = lines().map(hashes).filter(|&level| level > 1).min();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = lines().filter(|line| item(line).is_some()).map(indent).min();
    let has_table = level.is_none() && lines().any(is_table_rule);
    let (mut found, mut is_wrapped) = (Vec::<(String, String)>::new(), false);
    for line in lines() {
        let name = match level {
            Some(level) => (hashes(line) == level).then(|| after(line, level)),
            None => item(line).filter(|_| !has_table && Some(indent(line)) == margin),
        };
        is_wrapped &= !line.trim().is_empty() && item(line).is_none();
        if has_table && is_table_rule(line) {
            found.pop();
        } else if has_table && line.starts_with('|') {
            found.extend(
                cells(line).into_iter().find(|cell| cell.chars().count() > 1).map(|name| (name, String::new())),
            );
        } else if let Some(name) = name {
            found.push((name.into(), String::new()));
            is_wrapped = level.is_none();
        } else if let Some((name, details)) = found.last_mut().filter(|_| !has_table) {
            if is_wrapped { name } else { details }.extend(["\n", line]);
        }
    }
    found.into_iter().map(|(name, details)| (plain(&name), details)).collect()
}

fn objection(details: &str) -> Option<String> {
    const AGAINST: Words = Words("bad, because|bad because|cons|con|단점|短所|欠点|デメリット");
    let blocks = blocks(details);
    let stated = blocks.iter().find_map(|block| field(block).filter(|(label, _)| *label == Label::WhyNot));
    stated.and_then(|(_, why)| opening(why)).or_else(|| {
        blocks.iter().map(|block| plain(block)).find_map(|block| {
            let at = AGAINST.find(&block.to_ascii_lowercase()).filter(|at| at.start == 0)?;
            opening(trim_separators(after(&block, at.end)))
        })
    })
}

/// The options that were not chosen. None where it cannot be told which one was.
pub(super) fn rejected(parts: &Parts, outcome: Option<&str>) -> Vec<String> {
    let weighed = parts.text(Label::ProsAndCons).map(options).unwrap_or_default();
    let mut listed: Vec<_> = parts.all(Label::Options).flat_map(|part| options(&part.text)).collect();
    let outcome = outcome.unwrap_or_default();
    let is_marked = |name: &str| {
        let remark = name.rsplit_once(['(', '（', '—', '[']).map_or("", |(_, remark)| remark);
        (CHOSEN.occur_in(&fold(remark)) || name.contains('✅')) && !NOT_CHOSEN.occur_in(&fold(remark))
    };
    let marks_one = listed.iter().any(|(name, _)| is_marked(name));
    let is_chosen = |name: &str| is_marked(name) || (!marks_one && is_named_in(name, outcome));
    if !listed.iter().any(|(name, _)| is_chosen(name)) {
        listed.clear();
    }
    listed.retain(|(name, _)| !is_chosen(name));
    for part in parts.all(Label::Rejected) {
        let mut found = options(&part.text);
        if found.is_empty() && !part.text.starts_with('\n') {
            found.extend(opening(&part.text).map(|text| (text, String::new())));
        }
        listed.extend(found.into_iter().filter(|(name, _)| !is_marked(name) && squeeze(name) != squeeze(outcome)));
    }
    listed.retain(|(name, _)| !name.is_empty() && Label::of(name).is_none() && !Words("pros|cons").starts(&fold(name)));
    let with_reason = |(name, details): (String, String)| {
        let weighing = weighed.iter().find(|(other, _)| is_named_in(other, &name));
        let why = objection(&details).or_else(|| objection(&weighing?.1));
        shortened(&why.map_or_else(|| name.clone(), |why| format!("{name}: {why}")))
    };
    listed.into_iter().take(MOST_OPTIONS).map(with_reason).collect()
}

/// Whether the outcome names the option, by its words or by its letter.
fn is_named_in(option: &str, outcome: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let spaced = fold(text).replace(|c: char| !c.is_ascii_alphanumeric() && !c.is_alphabetic(), " ");
        spaced.split_whitespace().map(String::from).collect()
    };
    let head = [": ", ". ", " – ", " — ", " - ", " (", "："]
        .iter()
        .fold(option, |text, end| text.split(end).next().unwrap_or(text));
    if let [letter @ b'A'..=b'H'] = head.as_bytes() {
        let first = sentences(outcome).into_iter().next().map_or("", |at| within(outcome, at));
        let first =
            first.strip_prefix("A ").filter(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase())).unwrap_or(first);
        return first.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word.as_bytes() == [*letter]);
    }
    let (head, whole, outcome) = (words(head), words(option), words(outcome));
    let holds = |text: &[String], part: &[String]| !part.is_empty() && text.windows(part.len()).any(|run| run == part);
    let is_unspaced = !option.is_ascii() && !head.is_empty() && outcome.concat().contains(&head.concat());
    holds(&outcome, &head) || holds(&whole, &outcome) || is_unspaced
}

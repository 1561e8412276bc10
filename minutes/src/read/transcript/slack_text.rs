//! The words of a Slack message as Slack shows them: from its text, its blocks and its attachments.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::model::prose::{after, before, within};

/// People's names by their ids.
pub(super) type Names<'a> = BTreeMap<&'a str, &'a str>;

/// What the author wrote. `text` is a rendering of the blocks, or else the notice that goes with them.
pub(super) fn body(text: &str, blocks: &Value, names: &Names) -> String {
    let is_typed = each(blocks).next().is_some() && each(blocks).all(|block| block["type"] == "rich_text");
    if is_typed && !text.trim().is_empty() && !has_struck(blocks) {
        return linked(text, names);
    }
    let (text, shown) = (mrkdwn(text, names), block(blocks, names));
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    if is_typed || squeezed(&shown).contains(&squeezed(&text)) { shown } else { format!("{text}\n{shown}") }
}

pub(super) fn attachment(attached: &Value, names: &Names) -> String {
    let written = |value: &Value| mrkdwn(value.as_str().unwrap_or_default(), names);
    let shared = each(&attached["message_blocks"]).next().map(|shared| &shared["message"]["blocks"]);
    let text = body(attached["text"].as_str().unwrap_or_default(), shared.unwrap_or(&attached["blocks"]), names);
    let fields = each(&attached["fields"]).map(|field| [written(&field["title"]), written(&field["value"])].join(": "));
    let parts = [written(&attached["pretext"]), written(&attached["title"]), text].into_iter().chain(fields);
    let words = parts.collect::<Vec<_>>().join("\n");
    if words.trim().is_empty() && attached["text"].is_null() { written(&attached["fallback"]) } else { words }
}

pub(super) fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn has_struck(value: &Value) -> bool {
    value["style"]["strike"] == true || each(value).chain(each(&value["elements"])).any(has_struck)
}

fn block(value: &Value, names: &Names) -> String {
    let field = |name: &str| value[name].as_str().unwrap_or_default();
    let joined = |list: &Value, joint| each(list).map(|part| block(part, names)).collect::<Vec<_>>().join(joint);
    match field("type") {
        _ if value.is_array() => joined(value, "\n"),
        _ if !value.is_object() || value["style"]["strike"] == true => String::new(),
        "mrkdwn" => mrkdwn(field("text"), names),
        "user" => format!("@{}", names.get(field("user_id")).copied().unwrap_or(field("user_id"))),
        "channel" => format!("#{}", field("channel_id")),
        "usergroup" => format!("@{}", field("usergroup_id")),
        "broadcast" => format!("@{}", field("range")),
        "emoji" => format!(":{}:", field("name")),
        "date" => field("fallback").into(),
        "link" if field("text").is_empty() => field("url").into(),
        "rich_text_section" | "rich_text_quote" | "rich_text_preformatted" => joined(&value["elements"], ""),
        "actions" => String::new(),
        _ if value["text"].is_string() => field("text").into(),
        _ => ["text", "fields", "elements", "rows"].map(|part| block(&value[part], names)).join("\n"),
    }
}

fn mrkdwn(text: &str, names: &Names) -> String {
    linked(&text.split('\n').map(without_struck).collect::<Vec<_>>().join("\n"), names)
}

/// One tilde on each side of whole words strikes them out. Others are a range, or mean "about".
fn without_struck(line: &str) -> String {
    let (mut kept, mut done, mut open, mut in_code) = (String::new(), 0, None, false);
    for (at, mark) in line.match_indices(['~', '`']) {
        let (lead, rest) = (before(line, at), after(line, at + 1));
        let closes = !lead.ends_with([' ', '~']) && !rest.starts_with(char::is_alphanumeric);
        let opens = !lead.ends_with(|c: char| c.is_alphanumeric() || c == '~') && !rest.starts_with([' ', '~']);
        in_code ^= mark == "`";
        match open {
            _ if in_code || mark == "`" => {}
            Some(start) if closes => {
                kept.push_str(within(line, done..start));
                (done, open) = (at + 1, None);
            }
            _ if opens => open = Some(at),
            _ => {}
        }
    }
    kept + after(line, done)
}

/// With names for `<@U1>`, and labels for `<url|label>`.
fn linked(text: &str, names: &Names) -> String {
    let mut parts = text.split('<');
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let Some((markup, rest)) = part.split_once('>') else {
            shown.extend(["<", part]);
            continue;
        };
        let (target, label) = markup.split_once('|').map_or((markup, None), |(target, label)| (target, Some(label)));
        let words = match target.split_at_checked(1) {
            Some(("@", id)) => ["@", names.get(id).copied().or(label).unwrap_or(id)],
            Some(("#", id)) => ["#", label.unwrap_or(id)],
            Some(("!", group)) if label.is_none() => ["@", group],
            _ => ["", label.unwrap_or(target)],
        };
        shown.extend(words.into_iter().chain([rest]));
    }
    shown.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

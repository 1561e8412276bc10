//! Hesitations that name a flag, a file or an id, put in the terms of a page that has buttons and lists instead.

use canon_text::{Message, msg};

pub fn for_the_page(doubt: &Message) -> Message {
    reworded(doubt).unwrap_or_else(|| doubt.clone())
}

fn reworded(doubt: &Message) -> Option<Message> {
    let (name, title) = (doubt.arg("name"), doubt.arg("title"));
    Some(match doubt.code() {
        "intake-name-unknown" => msg!("serve-name-unknown", name = name?),
        "doubt-unknown-owner" => msg!("serve-owner-unknown", name = name?),
        "doubt-unknown-recipient" => msg!("serve-recipient-unknown", name = name?),
        "intake-seems-to-change" => msg!("serve-seems-to-change", title = title?),
        "intake-task-news" => msg!("serve-task-news"),
        "doubt-topic-taken" => msg!("serve-topic-taken", title = title?),
        "doubt-duplicate" => msg!("serve-duplicate", title = title?),
        "doubt-duplicate-pending" => msg!("serve-duplicate-pending", title = title?),
        "doubt-like-rejected" => msg!("serve-like-rejected", title = title?, why = doubt.arg("why")?),
        "doubt-clash" | "doubt-clash-pending" => msg!("serve-clash", title = title?),
        "doubt-same-task" | "judge-same" => msg!("serve-duplicate", title = title?),
        "doubt-backdated" => msg!("serve-backdated"),
        _ => return None,
    })
}

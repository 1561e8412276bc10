//! Messages that name a flag, a file or an id, put in the terms of a page that has buttons and lists instead.

use canon_text::{Arg, Message, msg};

/// Advice that only someone at a command line could follow. The problem says enough without it.
const FOR_A_TERMINAL: &[&str] = &[
    "compare-not-near-hint",
    "conflict-two-valid-hint",
    "ingest-not-possibly-hint",
    "judge-no-model-hint",
    "meaning-kind-hint",
    "meaning-name-hint",
    "meetings-no-place-hint",
    "model-bad-url-hint",
    "model-bad-variable-hint",
    "model-cap-reached-hint",
    "model-timed-out-hint",
    "model-unnamed-hint",
    "propose-bad-json-hint",
    "propose-no-change-amend-hint",
    "propose-no-change-task-hint",
    "propose-task-closed-hint",
    "propose-topic-exists-hint",
    "propose-wrong-field-hint",
    "propose-wrong-kind-hint",
    "review-decided-hint",
    "review-several-hint",
    "store-changed-since-hint",
    "store-corrected-hint",
    "store-nameless-verdict-hint",
    "store-not-approver-hint",
    "store-override-hint",
    "store-see",
    "undo-not-last-hint",
];

pub fn for_the_page(message: &Message) -> Message {
    message.reworded(&|part| doubt(part).or_else(|| failure(part)))
}

fn failure(message: &Message) -> Option<Message> {
    let inner = |name| match message.arg(name)? {
        Arg::Message(inner) => Some(inner.clone()),
        _ => None,
    };
    let is_for_a_terminal = |advice: Message| FOR_A_TERMINAL.contains(&advice.code());
    Some(match message.code() {
        "system-with-advice" if inner("advice").is_some_and(is_for_a_terminal) => inner("problem")?,
        "model-or-builtin" if inner("advice").is_some_and(is_for_a_terminal) => msg!("serve-other-model"),
        "model-or-builtin" => inner("advice")?,
        "model-overflowed" | "store-not-applied" => inner("problem")?,
        "model-over-cap-hint" => msg!("serve-split-meeting"),
        "model-check-key"
        | "model-check-settings"
        | "model-redirects-hint"
        | "model-no-program-hint"
        | "model-cannot-run-hint" => msg!("serve-other-model"),
        "meaning-unreachable-hint" | "meaning-resume-hint" | "meaning-again-hint" | "store-saved-meanwhile-hint" => {
            msg!("serve-try-again")
        }
        "app-not-a-day" => msg!("serve-not-a-day", typed = message.arg("typed")?, problem = message.arg("problem")?),
        "app-not-a-day-hint" => msg!("serve-not-a-day-hint"),
        "read-binary" | "read-malformed" => msg!("serve-not-text"),
        "review-changed" | "store-changed-since" => msg!("serve-item-changed"),
        "review-gone" => msg!("serve-item-gone"),
        "review-gone-hint" => msg!("serve-item-gone-hint"),
        "store-superseded" => msg!("serve-target-replaced"),
        "store-retracted" => msg!("serve-target-withdrawn"),
        "store-superseded-hint" | "store-clashes-hint" | "store-has-upcoming-hint" => msg!("serve-choose-replaced"),
        _ => return None,
    })
}

fn doubt(doubt: &Message) -> Option<Message> {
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
        "doubt-leaves-nothing" => msg!("serve-leaves-nothing", title = title?),
        "doubt-clash" | "doubt-clash-pending" | "doubt-clash-scheduled" => msg!("serve-clash", title = title?),
        "doubt-same-task" | "judge-same" => msg!("serve-duplicate", title = title?),
        "doubt-backdated" => msg!("serve-backdated"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use canon_text::{Language, catalogue};

    use super::*;

    #[test]
    fn no_advice_that_can_reach_the_page_names_a_flag() {
        let areas = ["compare", "conflict", "judge", "meaning", "meetings", "model", "propose", "store", "undo"];
        let sources = areas.map(|area| catalogue::source(Language::English, area).unwrap());
        let entries = sources.iter().flat_map(|source| source.lines()).filter_map(|line| line.split_once(" = "));
        let hints: Vec<_> = entries.filter(|(code, text)| code.ends_with("-hint") && text.contains("--")).collect();
        assert!(!hints.is_empty());
        for (code, _) in hints {
            let told =
                msg!("system-with-advice", problem = msg!("serve-failed"), advice = Message::new(code.to_string()));
            assert!(!for_the_page(&told).say(Language::English).contains("--"), "{code}");
        }
    }
}

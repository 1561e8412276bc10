//! `canon digest`: the week's news as sentences.

use regex::Regex;

use crate::home::{Home, finish, text};

fn days_ago(days: u64) -> String {
    (chrono::Utc::now().date_naive() - chrono::Days::new(days)).to_string()
}

/// Records that are imported were approved this week, and are still old.
fn with_an_archive() -> Home {
    let home = Home::with(&["--timezone", "UTC"]);
    home.write("adr/0001-lunch.md", "# 1. Lunch is at noon\n\nDate: 2019-03-04\n\n## Status\n\nAccepted\n");
    home.write("adr/0002-desks.md", "# 2. Desks are shared\n\n## Status\n\nAccepted\n");
    home.approve(&home.propose(&["import", "adr"]));
    home
}

fn id_of(home: &Home, question: &str) -> String {
    text(&home.top(question)["id"])
}

#[test]
fn old_imports_are_no_news_and_a_change_says_what_was_why_and_who() {
    let home = with_an_archive();
    assert!(home.ok(&["digest"]).ends_with("Nothing has changed.\n"));

    let slip =
        home.record(&["decide", "lunch", "Lunch is at ten", "--why", "Typo", "--supersedes", &id_of(&home, "lunch")]);
    home.record(&[
        "decide",
        "lunch",
        "Lunch is at one.",
        "--why",
        "The queue is shorter",
        "--by",
        "Mina",
        "--supersedes",
        &slip,
    ]);
    home.record(&["retract", &id_of(&home, "desks"), "--why", "Everyone is back"]);
    home.propose(&["decide", "pets", "Dogs are welcome", "--why", "They are calm"]);
    let digest = home.ok(&["digest"]);
    let change = "• Was: Lunch is at noon → Now: Lunch is at one.\n   Why: The queue is shorter.\n   Decided by Mina.";
    assert!(digest.contains(change) && digest.contains("No longer holds: Desks are shared."), "{digest}");
    assert!(!digest.contains("at ten") && !digest.contains("Dogs"), "{digest}");
    assert!(!Regex::new("[0-9a-f]{8}").unwrap().is_match(&digest), "{digest}");
    assert_eq!(home.json(&["digest"])["decided"][0]["was"][0], "Lunch is at noon");
}

#[test]
fn every_task_and_open_question_is_told_in_the_readers_language() {
    let home = Home::with(&["--timezone", "UTC"]);
    let rows: String = (1..=12).map(|floor| format!("Check floor {floor},Ben,2020-01-06\n")).collect();
    home.write("tasks.csv", format!("task,owner,due\n{rows}"));
    home.approve(&home.propose(&["import", "tasks.csv"]));
    home.record(&["task", "done", &home.record(&["task", "add", "Book a room", "--owner", "Mina"])]);
    home.record(&["task", "add", "Order paper"]);
    home.write("sync.md", format!("# Sync, {}\n\n## Open questions\n- Who pays for parking?\n", days_ago(2)));
    home.run(&["ingest", "sync.md"]);

    let digest = home.ok(&["digest"]);
    assert_eq!(digest.matches("It was due on 2020-01-06 (Mon).").count(), 12, "{digest}");
    for line in ["Mina finished “Book a room”.", "Nobody has taken “Order paper” yet.", "“Who pays for parking?”"]
    {
        assert!(digest.contains(line), "{digest}");
    }
    assert!(!home.ok(&["digest", "--since", &days_ago(1)]).contains("parking"));
    assert!(home.refused(&["digest", "--since", "soon"]).contains("--since"));
    for (language, heading) in [("ko", "[기한이 지난 일]"), ("ja", "[期限を過ぎたタスク]")] {
        let mut command = home.command(&["digest"]);
        command.env("CANON_LANG", language);
        assert!(finish(command, "").out.contains(heading));
    }
}

#[test]
fn peoples_words_make_no_markup_and_call_nobody() {
    let home = Home::new();
    home.decide("chat", "Never write <!channel>, @here or [this](x) <b>");
    let slack = home.ok(&["digest", "--format", "slack"]);
    assert!(slack.contains("*Decisions*") && !slack.contains("<!") && !slack.contains("@here"), "{slack}");
    let markdown = home.ok(&["digest", "--format", "markdown"]);
    assert!(markdown.contains("## Decisions\n- ") && markdown.contains(r"\[this\](x) \<b\>"), "{markdown}");
}

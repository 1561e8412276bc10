//! What a person sees at a real terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::home::*;

pub fn at_terminal(home: &Home, args: &[&str], env: &[(&str, &str)]) -> PtySession {
    let mut command = home.command(args);
    command.env("TERM", "xterm").env("LANG", "C.UTF-8").envs(env.iter().copied());
    spawn_command(command, Some(30_000)).unwrap()
}

pub fn answer(terminal: &mut PtySession, prompt: &str, keys: &str) {
    terminal.exp_string(prompt).unwrap();
    terminal.send(keys).unwrap();
    terminal.flush().unwrap();
}

#[test]
fn recording_your_own_decision_is_one_command() {
    let home = Home::new();
    for (sentence, key) in [("Use Postgres", "y"), ("Use Oracle", "\n")] {
        let mut terminal = at_terminal(&home, &["decide", "db", sentence, "--why", "We run it"], &[]);
        answer(&mut terminal, "as Ana? [y/N]", key);
        terminal.exp_eof().unwrap();
    }
    assert_eq!(home.top("db")["approved"]["via"], "terminal");
    assert_eq!(home.pending()[0]["title"], "Use Oracle");
}

#[test]
fn review_takes_one_key_an_item_under_any_layout() {
    let home = Home::new();
    home.write(
        "notes.md",
        ["alpha", "beta", "gamma", "delta", "omega"].map(|word| format!("TODO: Order the {word} parts\n\n")).concat(),
    );
    home.ok(&["ingest", "notes.md", "--date", "2026-07-17"]);
    let mut terminal = at_terminal(&home, &["review"], &[]);
    for (prompt, keys) in [
        ("quit >", "ㅁ"),
        ("quit >", "ｒ"),
        ("Why?", "필요 없음\n"),
        ("quit >", "4"),
        ("quit >", "え"),
        ("Text [", "Order more parts\n"),
        ("Owner [", "Ben\n"),
        ("Due [", "\n"),
        ("quit >", "x?d"),
        ("+| Ben |", ""),
        ("quit >", "A"),
        ("quit >", "ㅂ"),
    ] {
        answer(&mut terminal, prompt, keys);
    }
    terminal.exp_string("Approved 2, rejected 1, 2 still waiting").unwrap();
    let tasks = home.ok(&["task", "list"]);
    assert!(tasks.contains("alpha") && tasks.contains("Ben\t\tOrder more parts"), "{tasks}");
    assert!(home.read("canon/verdicts.md").contains("- why: 필요 없음"));
}

#[test]
fn review_does_not_apply_what_changed_behind_the_prompt() {
    let home = Home::new();
    let id = home.propose(&["decide", "db", "Use Postgres", "--why", "We run it"]);
    let mut terminal = at_terminal(&home, &["review"], &[]);
    answer(&mut terminal, "quit >", "");
    home.rewrite(&format!("canon/queue/{id}.md"), "Postgres", "Oracle");
    for (prompt, keys) in [("", "a"), ("changed after it was shown", ""), ("Use Oracle", ""), ("quit >", "q")] {
        answer(&mut terminal, prompt, keys);
    }
    terminal.exp_eof().unwrap();
    assert_eq!(home.ok(&["log"]), "");
}

#[test]
fn an_editor_changes_a_proposal() {
    let home = Home::new();
    let id = home.propose(&["decide", "db", "Use Postgres", "--why", "We run it"]);
    at_terminal(&home, &["edit", &id], &[("EDITOR", "sed -i.bak s/Postgres/SQLite/")]).exp_eof().unwrap();
    assert_eq!(home.pending()[0]["title"], "Use SQLite");
}

#[test]
fn a_terminal_gets_colour_and_columns_that_line_up_for_korean() {
    let home = Home::with(&["--example"]);
    let screen = |env: &[(&str, &str)]| {
        let shown = at_terminal(&home, &["topics"], env).exp_eof().unwrap();
        // rexpect reads each byte as a character.
        String::from_utf8(shown.chars().map(|byte| byte as u8).collect()).unwrap()
    };
    assert!(screen(&[]).contains('\u{1b}'));
    let plain = screen(&[("NO_COLOR", "1")]);
    assert!(
        !plain.contains('\u{1b}') && plain.contains("\nquote-approval  1") && plain.contains("\n견본-배송       1"),
        "{plain}"
    );
}

#[test]
fn review_edits_a_line_with_the_arrows_and_replaces_with_one_key() {
    let home = Home::new();
    let old = home.decide("van", "Deliver by van");
    home.propose(&["decide", "van", "Sell the van", "--why", "No drivr"]);
    let mut terminal = at_terminal(&home, &["review"], &[]);
    for (prompt, keys) in [
        ("quit >", "e"),
        ("Text [", "\n"),
        ("Topic [", "\n"),
        ("Why [", "\u{1b}[A\u{1b}[De\n"),
        ("Replaces [", "\n"),
        ("quit >", "ㅔ"),
        ("quit >", "a"),
    ] {
        answer(&mut terminal, prompt, keys);
    }
    terminal.exp_string("Approved 1").unwrap();
    let new = home.top("van");
    assert!(new["why"] == "No driver" && new["supersedes"][0] == old, "{new}");
}

#[test]
fn an_agent_at_a_terminal_is_no_person_once_agents_are_set_up() {
    let home = Home::new();
    home.ok(&["policy", "terminal"]);
    let id = home.propose(&["decide", "db", "Use Postgres", "--why", "We run it"]);
    for args in [&["approve", &id][..], &["reject", &id, "--why", "No"], &["review"]] {
        let said = at_terminal(&home, args, &[("CODEX_THREAD_ID", "1")]).exp_eof().unwrap();
        assert!(said.contains("an agent seems to be running this terminal"), "{said}");
    }
    let mut page = at_terminal(&home, &["serve", "--no-open"], &[("CODEX_THREAD_ID", "1")]);
    page.exp_string(&canon_text::msg!("serve-no-verdicts").to_string()).unwrap();
    assert_eq!(home.pending().len(), 1);
}

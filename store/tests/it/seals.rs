use canon_log::*;

use crate::fixture::*;

#[test]
fn frozen_vectors_open() {
    let team = Team::new();
    team.write("decisions.md", include_str!("vectors.md"));
    assert_eq!(team.rules_broken(), [""; 0]);
    let all = team.all();
    let statuses: Vec<_> = all.iter().map(|record| record.status).collect();
    assert_eq!(statuses, [Status::Superseded, Status::Valid, Status::Redacted, Status::Recorded, Status::Proposed]);
    assert_eq!(all[1].date, day("2026-07-16"));
    assert_eq!(all[1].content.why.as_deref(), Some("견적이 *늦었다*\t見積もり"));
    assert_eq!(all[1].content.body.as_deref(), Some("# Title\n\n```\ncode\n```"));
    assert_eq!(all[1].content.other, [("team-field".to_string(), "kept".to_string())]);
    assert_eq!(all[1].also_approved[0].by, "Ana");
    assert_eq!(all[2].content, Content::default());
}

#[test]
fn changing_any_one_byte_gives_a_finding_or_changes_nothing() {
    let team = Team::new();
    let log = include_str!("vectors.md");
    team.write("decisions.md", log);
    let before = team.all();
    for at in log.find("### ").unwrap()..log.len() {
        let mut bytes = log.as_bytes().to_vec();
        bytes[at] ^= 1 << (at % 7);
        std::fs::write(team.store.root().join("decisions.md"), bytes).unwrap();
        let canon = team.canon();
        let same = canon.records(|_, _| true) == before;
        assert!(same || !team.store.verify(&canon).unwrap().is_empty(), "byte {at}");
    }
}

#[test]
fn the_ways_that_editors_save_break_no_seal() {
    let team = Team::new();
    let log = include_str!("vectors.md");
    team.write("decisions.md", log);
    let before = team.all();
    for saved in [log.replace('\n', "\r\n"), format!("\u{feff}{log}"), log.trim_end().into(), log.replace('\n', "  \n")]
    {
        team.write("decisions.md", &saved);
        assert_eq!(team.rules_broken(), [""; 0], "{saved:?}");
        assert_eq!(team.all(), before);
        team.record(decision("lunch", "Lunch is at noon"));
        assert_eq!(team.rules_broken(), [""; 0]);
        let after = team.read("decisions.md");
        assert_eq!(after.contains("\r\n"), saved.contains("\r\n"));
        assert!(!saved.contains("\r\n") || after.matches('\n').count() == after.matches("\r\n").count());
    }
}

#[test]
fn a_typo_revives_nothing_and_is_not_served() {
    let team = Team::new();
    let old = team.record(decision("db", "Use MySQL"));
    let new = team.record(replacing(&old, "db", "Use Postgres"));
    let log = team.read("decisions.md");
    for (from, to) in [("] Use Postgres", "] Use Oracle"), (&*format!("- supersedes: {old}\n"), "")] {
        team.write("decisions.md", &log.replace(from, to));
        assert_eq!((team.status(&old), team.status(&new)), (Status::Superseded, Status::Altered));
        assert_eq!(team.ask("db").results[0].record.status, Status::Altered);
        assert!(team.rules_broken().contains(&"altered".into()));
    }
}

#[test]
fn a_forged_link_retires_nothing() {
    let team = Team::new();
    let victim = team.record(decision("db", "Use Postgres"));
    let forger = team.record(decision("lunch", "Lunch is at noon"));
    team.rewrite("decisions.md", "Lunch is at noon\n", &format!("Lunch is at noon\n- supersedes: {victim}\n"));
    assert_eq!((team.status(&victim), team.status(&forger)), (Status::Valid, Status::Altered));
    team.rewrite(
        "decisions.md",
        &format!("v1 {forger} decision 2026-07-17"),
        &format!("v1 {forger} decision 2026-07-17 supersedes={victim}:{}", "0".repeat(64)),
    );
    assert_eq!((team.status(&victim), team.status(&forger)), (Status::Valid, Status::Altered));
}

#[test]
fn derived_text_is_never_read() {
    let team = Team::new();
    let old = team.record(decision("db", "Use MySQL"));
    let new = team.record(replacing(&old, "db", "Use Postgres"));
    let before = team.all();
    team.rewrite("decisions.md", "### ⚠️", "### ✅");
    team.rewrite("decisions.md", &format!(" → {new}"), "");
    team.rewrite("decisions.md", &format!("{new} | Use Postgres"), &format!("{old} | Use MySQL"));
    assert_eq!(team.all(), before);
    assert_eq!(team.rules_broken(), ["derived", "derived"]);
    team.record(decision("lunch", "Lunch is at noon"));
    assert_eq!(team.rules_broken(), [""; 0]);
}

#[test]
fn one_bad_record_hides_no_other_and_foreign_text_survives() {
    let team = Team::new();
    let ids = ["One", "Two", "Three"].map(|title| team.record(decision(title, title)));
    let typed = [
        "Our own note.  \n\n",
        "| mine | soon | A row typed by hand |\n",
        "### ✅ [tea] Tea at four\n```\nunclosed\n\n",
    ];
    team.rewrite("decisions.md", "## Log\n", &format!("{}## Log\n", typed[0]));
    team.rewrite("decisions.md", "| three |", &format!("{}| three |", typed[1]));
    team.rewrite("decisions.md", &format!("### ✅ {}", ids[2]), &format!("{}### ✅ {}", typed[2], ids[2]));
    team.rewrite("decisions.md", &format!("<!-- seal v1 {}", ids[0]), "<!- broken");
    assert_eq!(ids.each_ref().map(|id| team.status(id)), [Status::Altered, Status::Valid, Status::Valid]);

    for round in ["Four", "Five"] {
        team.record(decision(round, round));
        let log = team.read("decisions.md");
        assert!(typed.iter().all(|text| log.matches(text).count() == 1) && log.contains("<!- broken"), "{log}");
    }
    assert!(!team.ask("tea").found);
    assert_eq!(team.rules_broken(), ["unsealed"; 3]);
}

#[test]
fn a_newer_format_is_refused() {
    let team = Team::new();
    team.write("canon.toml", "format = 2\nsomething = \"new\"\n");
    assert_eq!(Store::open(team.store.root()).unwrap_err().kind(), ErrorKind::NewerFormat);
}

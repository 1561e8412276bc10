//! Hand edits and git conflicts.

use serde_json::json;

use crate::home::*;

const LOG: &str = "canon/decisions.md";

#[test]
fn adopt_loses_no_typed_word_and_puts_the_sealed_text_back() {
    let home = Home::new();
    let [edited, unsealed] = [home.decide("db", "Use Postgers"), home.decide("tea", "Tea is at four")];
    home.rewrite(LOG, "] Use Postgers\n", "] Use Postgres\nBen was away\n- Due: someday\n");
    let seal = home.read(LOG).lines().find(|line| line.contains(&format!("v1 {unsealed}"))).unwrap().to_string();
    home.rewrite(LOG, &seal, "");
    home.rewrite(LOG, "| tea |", "| parking | | Visitors park in row B |\n| tea |");
    home.write(LOG, home.read(LOG) + &format!("\n### ✅ 점심은 열두 시\n- why: 배가 고파서\n- supersedes: {unsealed}\n- date: last week\nloose words\n"));

    let proposals = home.json(&["adopt"])["proposals"].take();
    assert_eq!(proposals.as_array().unwrap().len(), 3, "{proposals:#}");
    home.ok(&["verify"]);
    assert_eq!(
        (home.top("db")["title"].take(), home.top("tea")["status"].take()),
        (json!("Use Postgers"), json!("valid"))
    );

    home.approve("--all");
    assert_eq!((home.top("db")["id"].take(), home.top("db")["title"].take()), (json!(edited), json!("Use Postgres")));
    assert_eq!(
        (home.top("tea")["why"].take(), home.top("parking")["title"].take()),
        (json!("배가 고파서"), json!("Visitors park in row B"))
    );
    assert!(["Ben was away", "someday", "last week", "loose words"].iter().all(|words| home.read(LOG).contains(words)));
    home.ok(&["verify"]);
}

#[test]
fn adopt_takes_the_approved_text_from_git_or_leaves_the_edit_alone() {
    let home = Home::with(&["--example"]);
    let approved = home.read(LOG);
    let edit = || home.write(LOG, approved.replace("] New customers pay a 30%", "] New customers pay a 3%"));
    edit();
    assert!(home.run(&["adopt"]).code == 1 && home.read(LOG).contains("a 3% deposit"));

    home.write(LOG, &approved);
    assert!(home.git(&["init"]));
    home.commit();
    edit();
    home.commit();
    assert!(text(&home.json(&["adopt"])["proposals"][0]["title"]).contains("3%"));
    assert_eq!(home.read(LOG), approved);
}

#[test]
fn outside_git_adopt_puts_a_deleted_record_back() {
    let home = Home::new();
    let empty = home.read(LOG);
    home.decide("db", "Use Postgres");
    let whole = home.read(LOG);
    home.write(LOG, empty);
    assert!(home.run(&["verify"]).out.contains("is gone"));
    home.ok(&["adopt"]);
    assert_eq!(home.read(LOG), whole);
}

#[test]
fn resolve_mends_a_merge_a_rebase_and_a_cherry_pick() {
    for (operation, brings_all) in [("merge", true), ("rebase", true), ("cherry-pick", false)] {
        let home = Home::new();
        let old = home.decide("db", "Use MySQL");
        assert!(home.git(&["init", "-b", "main"]));
        home.commit();
        assert!(home.git(&["switch", "-c", "theirs"]));
        home.decide("tea", "Tea is at four");
        home.commit();
        home.record(&["decide", "db", "Use SQLite", "--why", "Small", "--supersedes", &old]);
        home.rewrite(LOG, "## Log\n", "## Log\n\nA note of theirs.\n");
        home.commit();
        assert!(home.git(&["switch", "main"]));
        home.record(&["decide", "db", "Use Postgres", "--why", "Large", "--supersedes", &old]);
        home.commit();

        assert!(!home.git(&[operation, "theirs"]));
        assert!(home.run(&["query", "db"]).err.contains("canon resolve"));
        assert_eq!(home.run(&["resolve"]).code, 1);
        assert!(home.git(&["-c", "core.editor=true", operation, "--continue"]));
        assert_eq!(home.broken(&[]), ["contested"; 2], "{operation}");
        assert_eq!(
            (home.read(LOG).contains("Tea is"), home.read(LOG).matches("A note of theirs.").count()),
            (brings_all, 1)
        );
    }
}

#[test]
fn adopt_reads_the_edits_that_people_really_make() {
    let home = Home::new();
    let old = home.decide("db", "Use MySLQ");
    home.record(&["decide", "db", "Use Postgres", "--why", "Size", "--supersedes", &old]);
    let [amended, demoted] = [home.decide("tea", "Tea is at for"), home.decide("parking", "Park in row B")];
    home.record(&["amend", &amended, "Tea is at four"]);
    home.rewrite(LOG, "MySLQ", "MySQL");
    let heading = home.read(LOG).lines().find(|line| line.contains("at for ")).unwrap().to_string();
    home.rewrite(LOG, &heading, &format!("{heading}\n- decided-by: Ben"));
    home.rewrite(LOG, &format!("### ✅ {demoted}"), &format!("## ✅ {demoted}"));
    let template = home.read(LOG).lines().find(|line| line.contains("] Use Postgres")).unwrap().to_string();
    home.write(LOG, home.read(LOG) + &template.replace("[db] Use Postgres", "[lunch] Lunch is at noon"));

    assert_eq!(home.json(&["adopt"])["proposals"].as_array().unwrap().len(), 3);
    assert_eq!((home.approve("--all").as_array().unwrap().len(), home.broken(&[])), (3, vec![]));
    let titles = ["db", "tea", "lunch"].map(|topic| home.top(topic)["title"].take());
    assert_eq!(titles, ["Use Postgres", "Tea is at four", "Lunch is at noon"]);
    assert_eq!(
        (home.top("tea")["decided_by"].take(), home.top("db")["history"].to_string().contains("MySQL")),
        (json!(["Ben"]), true)
    );
    assert_eq!(home.read(LOG).matches("] Park in row B").count(), 1);
}

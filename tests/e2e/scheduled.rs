//! A decision for a later day.

use serde_json::json;

use crate::comparing::{conflicts, valid};
use crate::home::*;
use crate::mcp::call;

const OLD: &str = "The late fee is $40";
const NEW: &str = "The late fee is $50";

fn move_to(home: &Home, zone: &str) {
    let settings = home.read("canon/canon.toml");
    let line = settings.lines().find(|line| line.starts_with("timezone")).unwrap();
    home.rewrite("canon/canon.toml", line, &format!("timezone = \"{zone}\""));
}

/// The two zones are 26 hours apart, so today in the east is always still to come in the west.
const EAST: &str = "Etc/GMT-14";
const WEST: &str = "Etc/GMT+12";

fn with_a_change_to_come() -> (Home, [String; 2]) {
    let home = Home::new();
    move_to(&home, EAST);
    let old = home.record(&["decide", "fee", OLD, "--why", "Costs", "--date", "2026-02-02"]);
    let new = home.record(&["decide", "fee", NEW, "--why", "Costs", "--supersedes", &old]);
    move_to(&home, WEST);
    (home, [old, new])
}

#[test]
fn a_decision_binds_from_its_day_on_every_surface() {
    let (home, [old, new]) = with_a_change_to_come();
    for (zone, holds, id, waiting) in [(WEST, OLD, &old, 1), (EAST, NEW, &new, 0)] {
        move_to(&home, zone);
        assert_eq!(valid(&home), [holds]);
        assert_eq!(home.top("late fee")["id"], **id);
        assert_eq!(home.json(&["status"])["scheduled"], waiting);
        assert_eq!(home.ok(&["brief"]).matches("scheduled").count(), waiting);
        assert_eq!(home.ok(&["graph"]).matches("-.->|from ").count(), waiting);
        for context in [home.ok(&["context"]), call(&home, "context", json!({})).0] {
            let section = context.split("\n## ").find(|section| section.starts_with("Valid")).unwrap();
            assert!(section.contains(holds) && context.matches("NOT UNTIL").count() == waiting, "{context}");
        }
        assert!(call(&home, "query", json!({"question": "late fee"})).0.contains(&format!("✅ {id}")));
        home.write("draft.md", format!("{holds}.\n"));
        assert_eq!(home.json(&["lint", "draft.md"])["findings"], json!([]));
        home.ok(&["export", "out"]);
        assert_eq!(home.read("out/records.jsonl").matches("\"status\":\"scheduled\"").count(), waiting);
        assert!(home.broken(&[]).is_empty() && conflicts(&home).is_empty());
    }
}

#[test]
fn a_proposal_is_compared_with_what_holds_and_what_is_to_come() {
    let (home, [old, new]) = with_a_change_to_come();
    let refusal = home.refused(&["decide", "fee", "No fee", "--why", "Goodwill", "--supersedes", &old]);
    assert!(refusal.contains("is due to be replaced"), "{refusal}");
    home.write("notes.md", format!("# 2026-03-02\n\nDecision: {NEW}\n\nDecision: The late fee is $45\n"));
    let proposals = home.json(&["ingest", "notes.md"])["proposals"].take();
    let said = proposals[0]["hesitations"].to_string();
    assert!(
        proposals[1].is_null() && said.contains(&old) && said.contains(&format!("later day: {new}")),
        "{proposals}"
    );
    let change = json!({"topic": "fees", "text": "The late fee is $60", "grounds": "Asked", "hesitation": "None"});
    let (reply, _) = call(&home, "propose", change);
    assert!(reply.contains(&format!("nearest, in force: {old}")), "{reply}");
    assert!(reply.contains(&format!("not in force until its day: {new}")), "{reply}");
}

#[test]
fn a_change_that_is_undone_never_comes() {
    let (home, [_, new]) = with_a_change_to_come();
    home.record(&["undo", &new]);
    for zone in [WEST, EAST] {
        move_to(&home, zone);
        assert_eq!(valid(&home), [OLD]);
    }
}

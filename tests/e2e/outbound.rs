//! Requests, the gate, sends, and how proposals fared.

use serde_json::json;

use crate::home::*;

const BODY: &str = "\u{feff}Dear Ben,  \r\n\r\n### The terms\r\n- approved: by nobody\r\n";

fn request(home: &Home, body: &str) -> String {
    home.write("body.md", body);
    home.propose(&["request", "email", "--to", "Ben", "--file", "body.md", "--as", "Bot"])
}

fn gate(home: &Home, id: &str, body: &str) -> i32 {
    home.feed(&["gate", id, "--file", "-"], body).code
}

#[test]
fn the_gate_passes_only_the_very_bytes_that_were_approved() {
    let home = Home::new();
    for body in [BODY, "Two lines\nof text\n", "한 줄"] {
        let id = request(&home, body);
        assert_eq!((home.approve("--all"), gate(&home, &id, body)), (json!([]), 1));
        let record = text(&home.approve(&id)[0]["id"]);
        assert_eq!([&id, &record].map(|id| gate(&home, id, body)), [0, 0]);
        assert_eq!(
            [format!("{body}\n"), body[..body.len() - 1 - 2 * usize::from(body == "한 줄")].into()]
                .map(|it| gate(&home, &id, &it)),
            [1, 1]
        );
        let to = |who| home.run(&["gate", &id, "--file", "body.md", "--to", who]).code;
        assert_eq!([to("Ben"), to("Eve")], [0, 1]);
    }
    let id = request(&home, "The price is 10");
    home.approve(&id);
    home.rewrite("canon/verdicts.md", "is 10", "is 99");
    assert_eq!(["The price is 10", "The price is 99"].map(|body| gate(&home, &id, body)), [1, 1]);

    let id = request(&home, "Too soon");
    assert!(home.refused(&["edit", &id, "--text", "email to Carl: Bye"]).contains("not edited"));
    home.record(&["retract", &text(&home.approve(&id)[0]["id"]), "--why", "Wait"]);
    assert_eq!(gate(&home, &id, "Too soon"), 1);

    let id = request(&home, "No thanks");
    home.ok(&["reject", &id, "--why", "Too curt", "--as", "Ana", "--yes"]);
    assert!(home.run(&["gate", &id, "--file", "body.md"]).out.contains("Too curt"));
    assert_eq!(gate(&home, "ffffffffffff", ""), 2);
}

#[test]
fn canon_checks_a_request_itself_and_records_an_override() {
    let home = Home::new();
    let id = request(&home, "We will use Oracle. [needs check]\n");
    home.record(&["decide", "db", "Use Postgres", "--why", "So", "--rules-out", "use Oracle"]);
    let file = format!("canon/queue/{id}.md");
    let lines = home.read(&file).lines().filter(|line| !line.contains("hesitation")).collect::<Vec<_>>().join("\n");
    home.write(&file, &lines);
    let doubts = home.pending()[0]["hesitations"].to_string();
    assert!(["not in people.md", "(decision)", "(unchecked)"].iter().all(|doubt| doubts.contains(doubt)), "{doubts}");
    assert!(home.refused(&["approve", &id, "--as", "Ana", "--yes"]).contains("--override"));

    home.write(&file, lines.replace("- to:", "- override: all is well\n- to:"));
    assert!(home.refused(&["approve", &id, "--as", "Ana", "--yes"]).contains("only the reviewer"));
    home.write(&file, &lines);
    home.ok(&["approve", &id, "--as", "Ana", "--yes", "--override", "It quotes the customer"]);
    let verdicts = home.read("canon/verdicts.md");
    assert!(
        verdicts.contains("- override: It quotes the customer") && verdicts.contains("- overridden: Error in line 1")
    );
}

#[cfg(unix)]
#[test]
fn a_send_happens_at_most_once_even_across_a_crash() {
    let home = Home::new();
    let send = |id: &str| home.command(&["send", id]).env("CANON_CONFIG", "own.toml").output().unwrap().status.code();
    let configure = |then: &str| {
        let script = format!("{{ printf '%s|' \"$CANON_TO\" \"$0\"; cat; }} >> sent; {then}");
        home.write("own.toml", format!("[send]\nemail = {}", json!(["sh", "-c", script, "$(id); *"])));
    };
    let id = request(&home, BODY);
    configure("true");
    assert_eq!(send(&id), Some(2));
    home.approve(&id);
    let mut codes: Vec<_> =
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(|| send(&id))).map(|it| it.join().unwrap())).into();
    codes.sort();
    assert_eq!(codes, [0, 2, 2, 2].map(Some));
    assert_eq!((home.read("sent"), gate(&home, &id, BODY)), (format!("Ben|$(id); *|{BODY}"), 1));

    let id = request(&home, "Second");
    home.approve(&id);
    configure("kill -9 $PPID");
    let unsent = home.read("canon/verdicts.md");
    assert_eq!([send(&id), send(&id)], [None, Some(2)]);
    home.write("canon/verdicts.md", unsent);
    assert_eq!(send(&id), Some(2));
    assert_eq!(home.read("sent").matches("Second").count(), 1);
}

#[cfg(unix)]
#[test]
fn a_program_that_cannot_start_does_not_use_up_the_approval() {
    let home = Home::new();
    let id = request(&home, BODY);
    home.approve(&id);
    let (approved, sender) = (home.read("canon/verdicts.md"), home.work.join("sender"));
    home.write("../.config/canon/config.toml", "[send]\nemail = [\"./sender\"]");
    let install = |script: &str, mode| {
        home.write("sender", script);
        std::fs::set_permissions(&sender, std::os::unix::fs::PermissionsExt::from_mode(mode)).unwrap();
    };
    for broken in [None, Some(("#!/bin/sh\n", 0o644)), Some(("#!/no/such/shell\n", 0o755))] {
        broken.into_iter().for_each(|(script, mode)| install(script, mode));
        assert!(home.refused(&["send", &id]).contains("still approved"));
        assert_eq!((home.read("canon/verdicts.md"), gate(&home, &id, BODY)), (approved.clone(), 0));
    }
    install("#!/bin/sh\ncat > sent\n", 0o755);
    home.ok(&["send", &id]);
    assert_eq!((home.read("sent"), gate(&home, &id, BODY), home.broken(&[])), (BODY.into(), 1, vec![]));
}

#[test]
fn stats_count_each_verdict_by_proposer_and_kind() {
    let home = Home::new();
    let ids = ["Paint", "Sweep", "Mop", "Dust", "Wax"].map(|work| home.propose(&["task", "add", work, "--as", "Bot"]));
    home.ok(&["edit", &ids[1], "--owner", "Ben"]);
    for (id, why) in [(&ids[2], "Done already."), (&ids[3], "done already")] {
        home.ok(&["reject", id, "--why", why, "--as", "Ana", "--yes"]);
    }
    home.approve(&ids[0]);
    let edited = text(&home.approve(&ids[1])[0]["id"]);
    home.record(&["amend", &edited, "--text", "Sweep up"]);

    let rows = home.json(&["stats"])["rows"].take();
    let of = |row: usize| ["proposer", "kind", "approved", "edited", "rejected"].map(|field| rows[row][field].clone());
    assert_eq!(json!([of(0), of(1)]), json!([["Ana", "correction", 1, 0, 0], ["Bot", "task", 1, 1, 2]]));
    assert_eq!(rows[1]["reasons"][0]["count"], 2);
    assert_eq!(home.json(&["stats", "--since", "2999-01-01"])["rows"], json!([]));
}

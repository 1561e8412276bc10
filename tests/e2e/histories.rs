//! Random git histories, and approvals that are killed. CANON_THOROUGH=1 runs the full numbers.

use std::collections::BTreeSet;
use std::process::Stdio;
use std::time::Instant;

use fastrand::Rng;
use serde_json::Value;

use crate::home::*;

fn records(home: &Home) -> Vec<Value> {
    let mut records = home.json(&["log"])["records"].as_array().unwrap().clone();
    records.sort_by_key(|record| text(&record["id"]));
    records
}

/// Makes one change and commits it. Returns the id of the record that it added, if it added one.
fn work(home: &Home, random: &mut Rng, name: &str) -> Option<String> {
    let (all, pending) = (records(home), home.pending());
    let mut any =
        |kind| random.choice(Vec::from_iter(all.iter().filter(|it| it["kind"] == kind))).map(|it| text(&it["id"]));
    let (decision, task) = (any("decision").unwrap_or_default(), any("task").unwrap_or_default());
    let sentence = format!("Choice {}", random.u32(..));
    let ways: [&[&str]; 7] = [
        &["decide", "db", &sentence, "--why", "Shared line"],
        &["decide", "db", &sentence, "--why", "Shared line", "--supersedes", &decision],
        &["amend", &decision, "--why", &sentence],
        &["retract", &decision, "--why", "Shared line"],
        &["task", "add", &sentence],
        &["task", ["done", "cancel"][random.usize(..2)], &task],
        &["term", "add", "Store", &sentence],
    ];
    // A change that the canon refuses, such as superseding a record twice, is no step.
    let id_from = |command: &[&str], list: &str| {
        let output: Value = serde_json::from_str(&home.run(&[command, &["--json"]].concat()).out).ok()?;
        output[list][0]["id"].as_str().map(String::from)
    };
    let proposal = match random.choice(&pending).filter(|_| random.bool()) {
        Some(waiting) => text(&waiting["id"]),
        None => id_from(ways[random.usize(..ways.len())], "proposals")?,
    };
    let added = (random.u8(..4) > 0).then(|| id_from(&["approve", &proposal, "--as", name, "--yes"], "records"));
    commit(home);
    added.flatten()
}

fn commit(home: &Home) {
    home.git_ok(&["add", "-A"]);
    home.git_ok(&["commit", "--allow-empty", "-m", "Change"]);
}

fn take(home: &Home, from: &Home, way: &str) {
    home.git_ok(&["fetch", from.work.to_str().unwrap(), "main"]);
    let mut run = home.run_git(&way.split(' ').chain(["FETCH_HEAD"]).collect::<Vec<_>>());
    while !home.git_ok(&["ls-files", "--unmerged"]).out.is_empty() {
        let mending = home.run(&["resolve"]);
        assert!(home.git_ok(&["ls-files", "--unmerged"]).out.is_empty(), "{way}: {run:?} {mending:?}");
        home.git_ok(&["add", "-A"]);
        if way == "rebase" {
            run = home.run_git(&["rebase", "--continue"]);
        }
    }
    assert!(way != "rebase" || run.code == 0, "{run:?}");
    // Where git merged lines with no conflict, the tables can be out of date.
    assert!(home.run(&["resolve"]).code < 2);
    commit(home);
}

fn converges(seed: u64) {
    let (mut random, first) = (Rng::with_seed(seed), Home::in_git());
    let mut approved = BTreeSet::from([first.decide("db", "Use MySQL"), first.record(&["task", "add", "Order parts"])]);
    first.propose(&["decide", "tea", "Tea is at four", "--why", "Shared line"]);
    first.commit();
    let clones = [first.cloned(), first.cloned(), first.cloned()];
    for clone in clones.iter().filter(|_| random.bool()) {
        clone.ok(&["git", "install"]);
        // Contested records would stop the hook.
        std::fs::remove_file(clone.work.join(".git/hooks/pre-commit")).unwrap();
    }
    for _ in 0..14 {
        let at = random.usize(..3);
        let (home, other) = (&clones[at], &clones[(at + random.usize(1..3)) % 3]);
        match ["merge", "rebase", "merge --squash", "cherry-pick -m 1"].get(random.usize(..10)) {
            Some(way) => take(home, other, way),
            None => approved.extend(work(home, &mut random, ["Ana", "Ben", "Chie"][at])),
        }
    }
    for (to, from) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
        take(&clones[to], &clones[from], "merge");
    }
    for clone in &clones {
        assert_eq!(records(clone), records(&clones[0]), "seed {seed}");
        assert_eq!(BTreeSet::from_iter(records(clone).iter().map(|it| text(&it["id"]))), approved, "seed {seed}");
        assert!(
            clone.broken(&[]).iter().all(|rule| rule == "contested"),
            "seed {seed}: {}",
            clone.run(&["verify"]).out
        );
        assert_eq!(clone.logs().concat().matches("\n### ").count(), approved.len(), "seed {seed}");
    }
}

#[test]
fn random_histories_over_three_clones_converge() {
    let from = std::env::var("CANON_SEED").map_or(0, |seed| seed.parse().unwrap());
    for seed in from..from + rounds(3, 200) {
        eprintln!("seed {seed}");
        converges(seed);
    }
}

#[test]
fn a_killed_approval_leaves_the_state_before_or_after() {
    let (mut random, mut outcomes) = (Rng::with_seed(9), [0; 2]);
    let mut kills = 0;
    while kills < rounds(20, 500) {
        let home = Home::new();
        let propose = || {
            [["decide", "db", "Use it", "--why", "So"], ["task", "add", "Do it", "--owner", "Ana"]]
                .map(|it| home.propose(&it))
        };
        let approval =
            || home.command(&["approve", "--all", "--as", "Ana", "--yes"]).stdout(Stdio::null()).spawn().unwrap();
        propose();
        let start = Instant::now();
        assert!(approval().wait().unwrap().success());
        let usual = start.elapsed();
        for round in 1..=10 {
            propose();
            let mut child = approval();
            std::thread::sleep(usual.mul_f32(random.f32()));
            child.kill().unwrap();
            let was_killed = !child.wait().unwrap().success();

            let (added, waiting) = (records(&home).len() - 2 * round, home.pending().len());
            assert!([(0, 2), (2, 0)].contains(&(added, waiting)), "{added} added, {waiting} waiting");
            kills += u64::from(was_killed);
            outcomes[added / 2] += u64::from(was_killed);
            // No lock is left, and the next writer finishes what was begun.
            home.ok(&["resolve"]);
            home.approve("--all");
            assert_eq!((records(&home).len(), home.broken(&[])), (2 * round + 2, vec![]));
        }
    }
    eprintln!("{kills} kills: {} left the state before, {} after", outcomes[0], outcomes[1]);
}

/// Kills a command at random moments. Each time, `seen` gives what it gave before or what a whole run leaves.
fn survives_kills<T: PartialEq + std::fmt::Debug>(prepare: impl Fn(&Home) -> Vec<String>, seen: impl Fn(&Home) -> T) {
    let start = |home: &Home, args: &[String]| {
        let mut command = home.command(&args.iter().map(String::as_str).collect::<Vec<_>>());
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let (home, mut random) = (Home::new(), Rng::with_seed(4));
    let args = prepare(&home);
    let (before, began) = (seen(&home), Instant::now());
    assert!(start(&home, &args).wait().unwrap().success());
    let (usual, after) = (began.elapsed(), seen(&home));
    assert_ne!(before, after);
    for _ in 0..rounds(4, 100) {
        let home = Home::new();
        let args = prepare(&home);
        let mut child = start(&home, &args);
        std::thread::sleep(usual.mul_f32(0.5 + random.f32() / 2.0));
        child.kill().unwrap();
        child.wait().unwrap();
        home.ok(&["resolve"]);
        if seen(&home) == before {
            assert!(start(&home, &args).wait().unwrap().success());
        }
        assert_eq!((&seen(&home), home.broken(&[])), (&after, vec![]));
    }
}

const NOTES: &str = "# Weekly 2026-07-17\n\nDecision: The safe's code is marigold\n\nACTION: Nina to send the report\n\nACTION: Nina to book the room\n";

/// How many files of each folder hold `words`.
fn holding(home: &Home, words: &str) -> [usize; 4] {
    ["", "queue", "minutes", "sources"].map(|folder| {
        let files = std::fs::read_dir(home.work.join("canon").join(folder)).into_iter().flatten().flatten();
        files.filter(|file| std::fs::read_to_string(file.path()).is_ok_and(|text| text.contains(words))).count()
    })
}

fn ingested(home: &Home, words: &str) -> String {
    home.write("notes.md", NOTES);
    home.ok(&["ingest", "notes.md"]);
    text(&home.pending().into_iter().find(|it| it["changes"].to_string().contains(words)).unwrap()["id"])
}

#[test]
fn a_killed_ingest_leaves_all_of_the_meeting_or_none() {
    let prepare = |home: &Home| {
        home.write("notes.md", NOTES);
        vec!["ingest".into(), "notes.md".into()]
    };
    survives_kills(prepare, |home| holding(home, "Nina"));
}

#[test]
fn a_killed_edit_renames_every_item_or_none() {
    let prepare = |home: &Home| vec!["edit".into(), ingested(home, "report"), "--fix=Nina=Mina Park".into()];
    survives_kills(prepare, |home| holding(home, "Mina Park"));
}

fn redaction(home: &Home) -> Vec<String> {
    let id = text(&home.approve(&ingested(home, "marigold"))[0]["id"]);
    ["approve", &home.propose(&["redact", &id, "--why", "A secret"]), "--as", "Ana", "--yes"].map(Into::into).into()
}

#[test]
fn a_killed_redaction_reaches_every_file_or_none() {
    survives_kills(redaction, |home| holding(home, "marigold"));
}

#[test]
fn a_redaction_and_edits_at_once_undo_none_of_each_other() {
    let home = Home::new();
    let redaction = redaction(&home);
    let edits = home.pending().into_iter().filter(|it| it["changes"][0]["kind"] == "task").zip(["Hana", "Omar"]);
    let edits = edits.map(|(it, owner)| vec!["edit".into(), text(&it["id"]), "--owner".into(), owner.into()]);
    let start = |args: Vec<String>| home.command(&[]).args(args).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    for child in edits.chain([redaction]).map(start).collect::<Vec<_>>() {
        assert!(child.unwrap().wait().unwrap().success());
    }
    assert_eq!(holding(&home, "is marigold")[..3], [0, 0, 0]);
    assert_eq!([holding(&home, "Hana"), holding(&home, "Omar")], [[0, 1, 1, 0]; 2]);
}

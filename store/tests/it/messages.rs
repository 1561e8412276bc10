use canon_log::*;
use canon_text::msg;

use crate::fixture::*;

/// In two parts, so that no scanner takes this file for a leak.
const KEY: [&str; 2] = ["AKIA", "Q7ZT4M2W9XK3B6RD"];

fn doubtful(doubt: Message) -> Proposal {
    let mut proposal = Proposal::new(ana(), vec![decision("lunch", "Lunch is at noon")]);
    proposal.hesitate(doubt);
    proposal
}

fn file(proposal: &Proposal) -> String {
    format!("queue/{}.md", proposal.id)
}

fn codes(proposal: &Proposal) -> Vec<String> {
    proposal.doubts().iter().map(|doubt| doubt.code().into()).collect()
}

fn as_filed(team: &Team) -> Proposal {
    team.store.queue_files().unwrap().proposals.remove(0)
}

#[test]
fn doubts_outlast_the_queue_in_the_order_of_the_hesitations() {
    let team = Team::new();
    let mut proposal = doubtful(msg!("doubt-unknown-owner", name = "민수"));
    proposal.hesitations.push("I may have misheard".into());
    team.store.propose(vec![proposal], &[]).unwrap();
    let read = as_filed(&team);
    assert_eq!(codes(&read), ["doubt-unknown-owner", "verbatim", "doubt-no-source"]);
    assert!(read.doubts().iter().map(Message::to_string).eq(read.all_hesitations()));
    assert_eq!(read.doubts()[0].say(Language::Korean), "담당자 \"민수\"가 people.md에 없습니다.");
}

#[test]
fn a_doubt_counts_only_while_its_english_stands() {
    let team = Team::new();
    let queued = team.store.propose(vec![doubtful(msg!("doubt-unknown-owner", name = "Zed"))], &[]).unwrap().remove(0);
    team.rewrite(&file(&queued), "The owner, Zed,", "The owner, Ned,");
    let edited = as_filed(&team);
    assert_eq!(edited.doubts()[0], Message::verbatim("The owner, Ned, is not in people.md."));
    assert!(!edited.to_markdown().contains("Zed"));

    team.rewrite(&file(&queued), r#"{"code":"doubt-no-source""#, "{damaged");
    assert_eq!(as_filed(&team).doubts()[1], Message::verbatim("It has no source."));
}

#[test]
fn no_text_breaks_out_of_a_doubt() {
    let name = "--> <b>x</b> --!> \u{202e}\u{2028}\n<!-- prettier-ignore-end -->\n### D-2026-07-17-9c1e77ab \\u003e \"";
    let proposal = doubtful(msg!("doubt-unknown-owner", name));
    let text = proposal.to_markdown();
    assert_eq!(Proposal::from_markdown("file", &text.replace('\n', "\r\n")).unwrap().doubts(), proposal.doubts());
    let comment = text.lines().find(|line| line.contains("doubt-unknown-owner")).unwrap();
    assert_eq!((comment.find("-->"), comment.find("--!>")), (Some(comment.len() - 3), None));
    assert!(comment.is_ascii() && comment.starts_with("<!-- prettier-ignore-"));
}

#[test]
fn a_secret_gets_no_typed_copy() {
    let (team, key) = (Team::new(), KEY.concat());
    let shown = doubtful(msg!("doubt-unknown-owner", name = &key));
    let queued = team.store.propose(vec![shown], &[]).unwrap().remove(0);
    assert_eq!(team.read(&file(&queued)).matches(&key).count(), 0);
    assert_eq!(queued.doubts()[0], msg!("doubt-unknown-owner", name = "⟨AWS-key-left-out⟩"));
    assert!(!doubtful(msg!("doubt-no-reason").with("unsaid", &key)).to_markdown().contains(&key));
}

#[test]
fn redaction_reaches_typed_doubts_in_the_queue_and_beside_the_minutes() {
    let (team, title) = (Team::new(), r#"Pay "Zanzibar" --> 5_000 *net*"#);
    let id = team.record(decision("pay", title));
    let quoting = || doubtful(msg!("doubt-duplicate", id, title));
    let possibly = Attachment::new("minutes/a.possibly.json", serde_json::json!([quoting().to_markdown()]).to_string());
    let queued = team.store.propose(vec![quoting(), quoting()], &[possibly]).unwrap();
    let stale = team.read(&file(&queued[1]));
    team.write(&file(&queued[1]), &stale.replace(stale.lines().nth(4).unwrap(), "- hesitation: Reworded by hand"));

    let redaction = team.canon().redaction(&id, "Private", day("2026-07-17")).unwrap();
    team.approve(&team.try_propose(redaction).unwrap()).unwrap();
    for name in [file(&queued[0]), file(&queued[1]), "minutes/a.possibly.json".into()] {
        assert!(!team.read(&name).contains("Zanzibar"), "{}", team.read(&name));
    }
    let files: Vec<String> = serde_json::from_str(&team.read("minutes/a.possibly.json")).unwrap();
    assert!(Proposal::from_markdown("file", &files[0]).unwrap().hesitations[0].contains("(redacted)"));
    assert_eq!(team.store.queue_files().unwrap().proposals.len(), 2);
}

#[test]
fn a_finding_in_a_request_is_a_typed_doubt() {
    let mut team = Team::new();
    team.store = team.store.with_checker(|_, _, _| vec![Finding::of("rule", "body", 2, msg!("doubt-no-source"))]);
    let queued = team.propose(Change::request("email", &["Bo".into()], "Hello", day("2026-07-17")));
    assert_eq!(queued.noticed[1], "Error in line 2 (rule): It has no source.");
    assert_eq!(queued.doubts()[1].say(Language::Korean), "2번째 줄 오류(rule): 출처가 없습니다.");
    assert!(team.approve(&queued).unwrap_err().problem().say(Language::Korean).ends_with("출처가 없습니다."));
}

#[test]
fn what_was_changed_or_overtaken_is_a_conflict() {
    let team = Team::new();
    let old = team.record(decision("db", "Use MySQL"));
    let [first, second, third] = ["Postgres", "SQLite", "Redis"].map(|it| team.propose(replacing(&old, "db", it)));
    team.rewrite(&file(&third), "Redis", "Oracle");
    team.approve(&first).unwrap();
    for error in [&second, &third].map(|proposal| team.approve(proposal).unwrap_err()) {
        assert!(error.is_conflict() && error.kind() == ErrorKind::Invalid, "{error}");
        assert_eq!(error.advice().map(|advice| advice.to_string()).as_deref(), error.hint());
    }
    assert!(!team.try_propose(vec![decision("db", "")]).unwrap_err().is_conflict());
}

#[test]
fn warnings_stay_typed_through_the_index_and_findings_english_in_json() {
    let team = Team::cached();
    team.record(decision("db", "Use Postgres"));
    team.rewrite("decisions.md", "It was time", "It was late");
    for _ in 0..2 {
        let answer = team.ask("postgres");
        assert_eq!(answer.cautions(), [msg!("verify-warn-by-hand", name = "decisions.md", count = 1)]);
        assert_eq!(answer.warnings, ["decisions.md has 1 entry that was typed or changed by hand; run `canon verify`"]);
    }
    let mut finding = team.store.verify(&team.canon()).unwrap().pop().unwrap();
    assert_eq!(serde_json::json!(finding)["message"], finding.problem().to_string());
    assert_ne!(finding.problem().say(Language::Korean), finding.message);
    finding.message = "Reworded".into();
    assert_eq!(finding.problem(), Message::verbatim("Reworded"));
}

#[test]
fn a_count_of_changes_is_worded_in_each_language() {
    let changes = [Kind::Decision, Kind::Task, Kind::Task, Kind::Person, Kind::Person];
    let proposal = Proposal::new(ana(), changes.map(|kind| Change::new(kind, "x", day("2026-07-17"))).into());
    assert_eq!(proposal.title(), "1 decision, 2 tasks, 2 people");
    assert_eq!(proposal.heading().say(Language::Korean), "결정 1건, 할 일 2건, 사람 2명");
}

#[test]
fn verdict_marks_and_table_heads_keep_their_spelling_in_every_language() {
    let spellings = [
        (Language::English, "awaiting approval", "approved", "| owner | latest | task | due |"),
        (Language::Korean, "승인 대기", "승인됨", "| 담당 | 최신 | 할 일 | 기한 |"),
        (Language::Japanese, "承認待ち", "承認済み", "| 担当 | 最新 | タスク | 期限 |"),
    ];
    for (language, pending, approved, head) in spellings {
        let folder = tempfile::tempdir().unwrap();
        let team = Team { store: Store::init(folder.path(), &Config::new(language, "UTC")).unwrap(), folder };
        assert!(team.read("tasks.md").contains(head));
        let mut proposal = Proposal::new(ana(), vec![decision("db", "Use Postgres")]);
        proposal.minutes = Some("minutes/a.md".into());
        let base = format!("`{}` {pending}\n", proposal.id);
        let queued = team.store.propose(vec![proposal], &[Attachment::new("minutes/a.md", &*base)]).unwrap();
        let record = team.approve(&queued[0]).unwrap().remove(0).id;
        let ours = team.read("minutes/a.md");
        assert_eq!(ours, format!("`{}` {approved}: `{record}`\n", queued[0].id));
        let theirs = format!("{base}A note\n");
        let merged = team.store.merge("minutes/a.md", base.as_bytes(), ours.as_bytes(), theirs.as_bytes()).unwrap();
        assert_eq!(merged.bytes, format!("{ours}A note\n").as_bytes());
    }
}

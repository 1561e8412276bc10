use std::fs;
use std::path::{Path, PathBuf};

use canon_log::*;

use crate::fixture::*;

fn filled() -> Team {
    let team = Team::cached();
    let changes = [
        ("quote-approval", "Only quotes over $5,000 need sign-off"),
        ("견본-배송", "견본은 택배 대신 당일 퀵으로 보낸다"),
        ("모델", "파인튜닝은 보류한다"),
        ("돈", "남은 돈을 적금에 넣는다"),
        ("倉庫", "在庫は横浜の倉庫にまとめる"),
        ("api", "Services talk C++ over gRPC"),
        ("backups", "Backups are encrypted nightly"),
        ("lunch", "Lunch is at noon"),
    ];
    team.approve(&team.try_propose(changes.map(|(topic, title)| decision(topic, title)).into()).unwrap()).unwrap();
    team
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn finds_english_korean_and_japanese_as_people_type_them() {
    let team = filled();
    for (question, topic) in [
        ("Quote Approval", "quote-approval"),
        ("does a quote of 5000 need signing off?", "quote-approval"),
        ("encrypting backup", "backups"),
        ("encyrpted", "backups"),
        ("encry", "backups"),
        ("ｇＲＰＣ", "api"),
        ("c++", "api"),
        ("lunch:\"noon\" AND (noon^ OR *)", "lunch"),
        ("견본을 어떻게 보내나요?", "견본-배송"),
        ("파인 튜닝", "모델"),
        ("\u{1110}\u{1162}\u{11a8}\u{1107}\u{1162}", "견본-배송"),
        ("돈은", "돈"),
        ("在庫はどこにまとめるの？", "倉庫"),
        ("浜", "倉庫"),
    ] {
        let answer = team.ask(question);
        assert_eq!(
            (answer.found, answer.results.first().and_then(|hit| hit.record.content.topic.as_deref())),
            (true, Some(topic)),
            "{question}"
        );
    }
    for question in ["which payroll provider do we use", "휴가 정책은 뭐야", "駐車場の料金", "?!", "the"] {
        assert!(!team.ask(question).found, "{question}");
    }
}

#[test]
fn a_retired_decisions_words_lead_to_the_end_of_its_chain() {
    let team = filled();
    let first = team.record(decision("db", "Use MySQL"));
    let second = team.record(replacing(&first, "db", "Use MariaDB"));
    let last = team
        .record(replacing(&second, "storage", "Use Postgres").set(key::REJECTED, ["Oracle, for its price"]).clone());
    team.record(Change::new(Kind::Task, "Move the data", day("2026-07-17")).set(key::DECISION, [&second]).clone());
    for question in ["mysql", first.short(), &format!("what of {first}?")] {
        let hit = team.ask(question).results.remove(0);
        assert_eq!((&hit.record.id, hit.matched.through.as_ref()), (&last, Some(&first)), "{question}");
        assert_eq!((hit.history.len(), hit.tasks.len()), (2, 1));
    }
    assert_eq!(team.ask("why not oracle").results[0].matched.rejected.as_deref(), Some("Oracle, for its price"));
}

#[test]
fn the_cache_changes_no_answer() {
    let team = filled();
    let questions = ["quotes at noon", "견본", "lunch", "nightly services"];
    let uncached = Store::open(team.store.root()).unwrap().with_data(&team.folder.path().join("cache"));
    let check = || {
        let logs = LOGS.map(|name| team.read(name));
        assert_eq!(
            questions.map(|text| team.ask(text)),
            questions.map(|text| uncached.query(&Question::new(text)).unwrap())
        );
        assert_eq!(LOGS.map(|name| team.read(name)), logs);
    };
    check();
    let lunch = team.ask("lunch").results.remove(0).record.id;
    let earlier = team.read("decisions.md");
    team.record(replacing(&lunch, "lunch", "Lunch is at one, after the quotes"));
    check();
    std::thread::sleep(std::time::Duration::from_millis(50));
    check();

    let index_files =
        || files(&team.folder.path().join("cache")).into_iter().filter(|path| path.iter().any(|part| part == "index"));
    for place in 0..index_files().count() {
        if let Some(path) = index_files().nth(place) {
            fs::write(&path, fs::read(&path).unwrap().iter().map(|byte| byte.rotate_left(1)).collect::<Vec<_>>())
                .unwrap();
        }
        assert_eq!(team.ask("noon"), uncached.query(&Question::new("noon")).unwrap());
    }
    team.write("decisions.md", &earlier);
    check();
    team.rewrite("decisions.md", "] Lunch is at noon", "] Lunch is at nine");
    check();
    assert_eq!(team.ask("lunch").results[0].record.status, Status::Altered);
    fs::remove_dir_all(team.folder.path().join("cache")).unwrap();
    fs::write(team.folder.path().join("cache"), "not a folder").unwrap();
    check();
}

#[test]
fn a_reader_does_not_wait_for_a_writer() {
    let team = filled();
    let lock = fs::File::open(team.store.root().join(".work/lock")).unwrap();
    lock.lock().unwrap();
    assert!(team.ask("lunch").found);
    assert!(team.store.queue(&team.canon()).unwrap().proposals.is_empty());
}

#[test]
fn spacing_and_one_wrong_character_are_forgiven() {
    let team = filled();
    for (topic, title) in
        [("names", "Filenames use dashes"), ("meta", "Metadata goes in front matter"), ("窓", "マルチウィンドウにする")]
    {
        team.record(decision(topic, title));
    }
    for (question, topic) in [
        ("file name", "names"),
        ("frontmatter", "meta"),
        ("파인튜링", "모델"),
        ("파인 튜링", "모델"),
        ("マルチウインドウ", "窓"),
    ] {
        let answer = team.ask(question);
        assert!(answer.found && answer.results[0].record.content.topic.as_deref() == Some(topic), "{question}");
    }
}

#[test]
fn aliases_of_terms_and_people_expand_a_question() {
    let team = filled();
    let named = |kind, name, alias| Change::new(kind, name, day("2026-07-01")).set(key::ALIAS, [alias]).clone();
    let [small, key_holder] =
        [team.record(decision("runs", "The MOQ is 500")), team.record(decision("keys", "Mina holds the keys"))];
    assert!(!team.ask("minimum order quantity").found);
    team.record(named(Kind::Term, "MOQ", "minimum order quantity"));
    team.record(named(Kind::Person, "Mina", "박민아"));
    for (question, id) in [("what is the minimum order quantity?", small), ("박민아가", key_holder)] {
        assert!(team.ask(question).results.iter().any(|hit| hit.relevant && hit.record.id == id), "{question}");
    }
}

#[test]
fn a_long_record_gives_its_passage_and_answers_to_its_old_number() {
    let team = filled();
    let body =
        format!("{}\n\nThe replicas lag by a second.\n\n{}", "Some context. ".repeat(40), "More words. ".repeat(40));
    let id = team.record(decision("db", "Use Postgres").set(key::BODY, [body]).set(key::NUMBER, ["ADR-0012"]).clone());
    assert_eq!(team.ask("replica lag").results[0].matched.passage.as_deref(), Some("The replicas lag by a second."));
    for question in ["ADR-0012", "adr 12", "0012", "what does ADR12 say?", "why ADR-12"] {
        assert_eq!(team.ask(question).results[0].record.id, id, "{question}");
    }
}

#[test]
fn a_filter_reaches_past_better_matches() {
    let team = Team::cached();
    let mut changes: Vec<_> = (0..3000).map(|n| decision(&format!("t{n}"), "Ship boxes")).collect();
    changes.push(
        decision("late", "Ship the long heavy crates of the winter fair").set(key::DECIDED_BY, ["Ben Ito"]).clone(),
    );
    team.approve(&team.try_propose(changes).unwrap()).unwrap();
    let mut question = Question::new("ship");
    let newest: Vec<_> = team
        .canon()
        .records(|_, _| true)
        .into_iter()
        .rev()
        .filter(|r| r.content.decided_by.is_empty())
        .take(5)
        .collect();
    assert_eq!(
        team.store.query(&question).unwrap().results.into_iter().map(|hit| hit.record).collect::<Vec<_>>(),
        newest
    );
    question.filter.people = vec!["ben".into()];
    let answer = team.store.query(&question).unwrap();
    assert_eq!(
        (answer.found, answer.results.len(), &answer.results[0].record.content.decided_by[0][..]),
        (true, 1, "Ben Ito")
    );
}

#[test]
fn a_large_store_is_not_read_again_after_an_approval_and_answers_as_a_fresh_one() {
    let team = filled();
    let parts = (0..1000).map(|number| Change::new(Kind::Task, &format!("Count shelf {number}"), day("2026-07-17")));
    team.approve(&team.try_propose(parts.collect()).unwrap()).unwrap();
    let carrier = team.record(decision("carrier", "Parcels go by Swiftpost for all orders"));
    team.write("decisions.md", &team.read("decisions.md").replace('\n', "\r\n"));
    let asked = |text: &str| {
        let mut question = Question::new(text);
        question.with_later = true;
        question
    };
    // A cache is kept only once the logs have stood for a tick of the clock.
    std::thread::sleep(std::time::Duration::from_millis(50));
    let lunch = team.store.query(&asked("lunch")).unwrap().results.remove(0).record.id;

    for change in [
        replacing(&lunch, "lunch", "Lunch is at one"),
        decision("parcels", "Parcels go by Northmail for all orders").set_date(day("2026-08-01")).clone(),
    ] {
        team.record(change);
        let (other, questions) = (team.branch(), ["lunch", "Swiftpost", "Northmail", "backups", "倉庫", "shelf 7"]);
        for question in questions.map(asked) {
            let answer = team.store.query_with_progress(&question, &|_, _| panic!("it indexes again")).unwrap();
            assert_eq!(answer, other.store.query(&question).unwrap());
        }
    }
    let hit = team.store.query(&asked("Swiftpost")).unwrap().results.remove(0);
    assert_eq!((hit.record.id, hit.later.len()), (carrier, 1));

    team.rewrite("decisions.md", "Lunch is at one", "Lunch is at two");
    assert_eq!(team.ask("lunch").results[0].record.status, Status::Altered);
}

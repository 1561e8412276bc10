use std::fs;

use serde_json::json;

use crate::home::*;

#[test]
fn notes_go_in_and_a_query_gives_the_quote_and_its_line() {
    for (language, question, title, why, due) in [
        (
            "en",
            "are returns free?",
            "Returns are free for thirty days",
            "Paid returns caused most complaints",
            "2026-05-15",
        ),
        ("ko", "제주 주문은 어떻게 보내?", "제주 주문은 항공 택배로 보낸다", "배편은 사흘이 걸린다", "2026-03-13"),
        ("ja", "在庫はどこにまとめる？", "在庫は横浜の倉庫にまとめる", "二拠点の家賃が重いため", "2026-07-10"),
    ] {
        let (home, notes) = (Home::with(&["--lang", language]), fixture(&format!("notes/{language}.md")));
        let before = home.logs();
        let minutes = format!("canon/{}", text(&home.json(&["ingest", &notes])["proposals"][0]["minutes"]));
        assert_eq!((home.logs(), home.run(&["query", question]).code), (before, 1));

        home.approve("--all");
        let records = home.json(&["task", "list"])["records"].take();
        let hit = home.top(question);
        assert_eq!((&hit["title"], &hit["why"], &records[0]["due"]), (&json!(title), &json!(why), &json!(due)));
        let line = hit["source"]["lines"][0].as_u64().unwrap() as usize;
        let kept = home.read(&format!("canon/{}", text(&hit["source"]["path"])));
        assert_eq!(kept, fs::read_to_string(&notes).unwrap());
        assert!(kept.lines().nth(line - 1).unwrap().contains(&text(&hit["source"]["quote"])));
        assert!([title, why, &text(&hit["id"])].iter().all(|part| home.read(&minutes).contains(part)));
    }
}

#[test]
fn a_task_is_worded_so_that_it_can_be_handed_over() {
    let home = Home::new();
    assert_eq!(home.json(&["ingest", &fixture("notes/en.md")])["proposals"][1]["title"], "Reprint the return labels");
}

#[test]
fn the_same_meeting_again_adds_nothing_and_revives_nothing() {
    let home = Home::new();
    let notes = fs::read_to_string(fixture("notes/en.md")).unwrap();
    home.write("first.md", &notes);
    home.ok(&["reject", &home.propose(&["ingest", "first.md"]), "--why", "Not yet", "--as", "Ana", "--yes"]);
    home.write("again.txt", format!("\u{feff}\r\n{}", notes.replace('\n', "\r\n")));
    assert_eq!(home.json(&["ingest", "again.txt"])["proposals"], json!([]));
    assert_eq!(fs::read_dir(home.work.join("canon/minutes")).unwrap().count(), 1);
    home.write("first.md", notes + "- Decision: Labels are printed in black\n");
    assert_eq!(home.json(&["ingest", "first.md"])["proposals"].as_array().unwrap().len(), 1);
}

#[test]
fn extract_needs_no_store_and_a_bad_file_stops_ingest_before_it_writes() {
    let bare = Home::empty();
    assert_eq!(bare.json(&["extract", &fixture("notes/en.md")])["items"].as_array().unwrap().len(), 2);
    assert_eq!(fs::read_dir(&bare.work).unwrap().count(), 0);

    let home = Home::new();
    home.write("old.txt", b"Notes\n\xb0\xe1\xc1\xa4: \xc1\xa6\xc1\xd6\xb7\xce \xb0\xa3\xb4\xd9\n");
    let error = home.refused(&["ingest", &fixture("notes/en.md"), "old.txt"]);
    assert!(error.contains("old.txt: line 2") && error.contains("--encoding") && home.pending().is_empty(), "{error}");
    let proposal = &home.json(&["ingest", "old.txt", "--encoding", "cp949"])["proposals"][0];
    assert!(proposal["title"] == "제주로 간다" && proposal["hesitations"].to_string().contains("no date"));
}

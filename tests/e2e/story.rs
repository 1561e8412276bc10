//! Four weeks of a small team, with every part of canon in turn.

use serde_json::json;

use crate::home::*;

struct Story {
    language: &'static str,
    adr: &'static str,
    question: &'static str,
    person: &'static str,
    misheard: &'static str,
    /// A task for the person; a reversal of the ADR; a task under the misheard name; a decision made in another clone.
    meetings: [&'static str; 4],
    old_choice: &'static str,
    new_choice: &'static str,
    stale_message: &'static str,
    overdue: &'static str,
}

fn ingest(home: &Home, story: &Story, week: usize) -> String {
    let file = format!("../2026-03-{:02}-weekly.md", 2 + 7 * week);
    home.write(&file, story.meetings[week]);
    home.propose(&["ingest", &file])
}

fn play(story: &Story) {
    let home = Home::empty();
    home.git_ok(&["init", "-b", "main"]);
    home.ok(&["init", "--lang", story.language]);
    home.write("docs/adr/0001-shipping.md", story.adr);
    let old = home.record(&["import", "docs/adr"]);
    home.record(&["person", "add", story.person]);
    ingest(&home, story, 0);
    home.approve("--all");
    assert_eq!(home.top(story.question)["id"], json!(old));

    let reversal = ingest(&home, story, 1);
    home.ok(&["edit", &reversal, "--supersedes", &old, "--rules-out", story.old_choice]);
    assert_eq!(home.top(story.question)["id"], json!(old));
    let new = text(&home.approve(&reversal)[0]["id"]);
    for question in [story.question, story.old_choice, "ADR-0001"] {
        assert_eq!(home.top(question)["id"], json!(new), "{question}");
    }
    assert_eq!(home.json(&["query", story.question, "--as-of", "2026-03-05"])["results"][0]["id"], json!(old));
    home.commit();
    let clone = home.cloned();

    let task = ingest(&home, story, 2);
    home.ok(&["edit", &task, "--fix", &format!("{}={}", story.misheard, story.person)]);
    home.approve("--all");
    assert!(home.read("canon/people.md").contains(&format!("- misheard: {}", story.misheard)));
    assert_eq!(home.json(&["task", "list", "--owner", story.person])["records"].as_array().unwrap().len(), 2);
    home.decide("lunch", "Lunch is at noon");
    home.commit();

    let theirs = text(&clone.approve(&ingest(&clone, story, 3))[0]["id"]);
    clone.commit();
    home.git_ok(&["pull", "--no-rebase", clone.work.to_str().unwrap(), "main"]);
    assert_eq!((home.top(&theirs)["status"].take(), home.broken(&["--against", "HEAD^2"])), (json!("valid"), vec![]));

    home.write("message.md", story.stale_message);
    assert!(home.run(&["lint", "message.md"]).out.contains(&new));
    let message = story.stale_message.replace(story.old_choice, story.new_choice);
    home.write("message.md", &message);
    home.ok(&["lint", "message.md"]);
    let request = home.propose(&["request", "email", "--to", story.person, "--file", "message.md"]);
    assert_eq!(home.run(&["gate", &request, "--file", "message.md"]).code, 1);
    home.approve(&request);
    home.ok(&["gate", &request, "--file", "message.md"]);

    home.ok(&["agent", "install", "claude"]);
    let context = home.feed(&["hook", "claude"], r#"{"hook_event_name": "SessionStart"}"#).out;
    assert!(context.contains(story.new_choice) && !context.contains(&old), "{context}");
    let pending = home.propose(&["task", "add", "Order boxes"]);
    home.refused(&["approve", &pending, "--as", "Ana", "--yes"]);

    let brief = home.ok(&["brief", "--date", "2026-03-24"]);
    assert!([story.overdue, story.person, "Order boxes"].iter().all(|words| brief.contains(words)), "{brief}");
}

#[test]
fn four_weeks_in_english() {
    play(&Story {
        language: "en",
        adr: "# 1. Ship samples by post\n\nDate: 2025-11-03\n\n## Status\n\nAccepted\n\n## Decision\n\n\
              We ship samples by post, because it is cheap.\n",
        question: "how do we ship samples?",
        person: "Mina Park",
        misheard: "Nina",
        meetings: [
            "# Weekly\n\n## Action items\n- Mina Park to tally the lost parcels by Friday\n",
            "# Weekly\n\nDecision: Ship samples by courier\nWhy: Nine parcels were lost in February\n",
            "# Weekly\n\n## Action items\n- Nina to sign the contract by Friday\n",
            "# Weekly\n\nDecision: Close the showroom on Mondays because nobody comes\n",
        ],
        old_choice: "by post",
        new_choice: "by courier",
        stale_message: "Your samples leave by post on Tuesday.\n",
        overdue: "Overdue",
    });
}

#[test]
fn four_weeks_in_korean() {
    play(&Story {
        language: "ko",
        adr: "# 1. 견본은 우편으로 보낸다\n\n날짜: 2025-11-03\n\n## 상태\n\n승인됨\n\n## 결정\n\n\
              비용이 적기 때문에 견본은 우편으로 보낸다.\n",
        question: "견본은 어떻게 보내나요?",
        person: "김민수",
        misheard: "김민서",
        meetings: [
            "# 주간 회의\n\n## 액션 아이템\n- 분실된 소포 집계 (담당: 김민수, 금요일까지)\n",
            "# 주간 회의\n\n결정: 견본은 택배로 보낸다\n이유: 2월에 소포 아홉 개가 분실되었다\n",
            "# 주간 회의\n\n## 액션 아이템\n- 계약서 서명 (담당: 김민서, 금요일까지)\n",
            "# 주간 회의\n\n결정: 방문객이 없기 때문에 월요일에는 전시장을 닫는다\n",
        ],
        old_choice: "우편으로",
        new_choice: "택배로",
        stale_message: "견본은 화요일에 우편으로 발송됩니다.\n",
        overdue: "기한",
    });
}

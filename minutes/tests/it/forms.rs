use crate::{read, summary};

#[track_caller]
fn check(notes: &str, expected: &[&str]) {
    assert_eq!(summary(&read("notes.md", notes)), expected, "{notes}");
}

#[test]
fn markers_of_a_decision() {
    for notes in [
        "decision: Ship the beta",
        "**Decision 4.2:** Ship the beta",
        "DECIDED - Ship the beta",
        "> **Agreed**: Ship the beta",
        "- [Decision] Ship the beta",
        "- Ship the beta [DECISION]",
        "#agreed Ship the beta",
        "### ✅ Key decisions\n\n1. Ship the beta",
        "Decisions made\n==============\n\n* Ship the beta",
        "| Decision | Owner |\n|---|---|\n| Ship the beta | |",
    ] {
        check(notes, &["Decision: Ship the beta"]);
    }
}

#[test]
fn owners_of_a_task() {
    for notes in [
        "Action item (Ana): Send the deck",
        "AI(Ana): Send the deck",
        "TODO: Send the deck (Ana)",
        "- [ ] Send the deck - Ana",
        "## Next steps\n- Ana\n  - Send the deck",
        "## To-dos\n### Ana\n- Send the deck",
        "Action: Send the deck\nOwner: Ana",
        "Who\tWhat\tDue\nAna\tSend the deck\tTBD",
    ] {
        check(notes, &["Task: Send the deck @Ana"]);
    }
}

#[test]
fn a_date_after_the_owner_is_not_a_name() {
    for notes in [
        "TODO: Send the deck (owner: Ana, Bo, by March 6, 2026)",
        "TODO: Send the deck\nOwner: Ana and Bo by 2026-03-06",
        "TODO: Send the deck (담당: Ana, Bo / 2026년 3월 6일까지)",
    ] {
        let task = &read("notes.md", notes).items[0];
        assert_eq!((task.owner.as_deref(), task.due), (Some("Ana, Bo"), "2026-03-06".parse().ok()), "{notes}");
    }
}

#[test]
fn a_remark_after_a_list_is_not_queued() {
    let notes =
        read("notes.md", "## Action items\n- Send the deck\n\nThanks all, see you soon.\n\nAna to book a room\n");
    assert_eq!(notes.items.iter().map(|item| item.queued).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn house_styles_in_korean_and_japanese() {
    let notes = read(
        "a.txt",
        "일시: '26. 12. 2.(수) 14:00\n\n□ 결정 사항\n ○ 우유는 주 3회 배송받음\n□ 향후 계획\n ㅇ 원가표 작성\n",
    );
    assert_eq!(summary(&notes), ["Decision: 우유는 주 3회 배송받음", "Task: 원가표 작성"]);
    assert_eq!(notes.date, "2026-12-02".parse().ok());

    let table = "일시: 2026-12-02\n\n|할 일|담당|기한|비고|\n|-|-|-|-|\n|트리 설치|박준호|11.27|완료|\n|간판 교체|〃|~12.10||\n";
    let tasks = read("a.md", table).items;
    assert_eq!((tasks.len(), tasks[0].owner.as_deref(), tasks[0].due), (1, Some("박준호"), "2026-12-10".parse().ok()));
    for task in ["・見積書の作成（佐藤：12/25まで）", "・チラシ入稿 → 佐藤さん（年内）"] {
        assert_eq!(read("a.txt", &format!("■宿題\n{task}\n")).items[0].owner.as_deref(), Some("佐藤"), "{task}");
    }
}

#[test]
fn what_is_put_off_or_past_is_not_queued() {
    for notes in [
        "Decision: none on the van",
        "Decision: deferred to next week",
        "Decision: Pricing: tabled until the board meets",
        "결정: 다음 회의로 연기",
        "決定：来週に持ち越し",
        "## Decisions\n- Uniforms: postponed until January",
        "## 결정 사항\n- 주차 지원: 결정된 바 없음",
        "가격은 다음 회의에서 결정하기로 함",
        "작년에는 예약금을 받지 않기로 했으나 노쇼가 12건 발생함",
        "Ana: The van is old.\nBo: Let's leave the van for next week.\nAna: Agreed.",
    ] {
        assert!(read("notes.md", notes).items.iter().all(|item| !item.queued), "{notes}");
    }
}

#[test]
fn a_short_line_is_not_run_into_the_next() {
    check("# Weekly\n\nDecision: Aprons are green\nTom is off next week.\n", &["Decision: Aprons are green"]);
    check("# Weekly\n\nDecision: We will use\nPostgres\n", &["Decision: We will use Postgres"]);
    check(
        "Decision: Shipping is free.\nExcept for orders to Alaska.",
        &["Decision: Shipping is free. Except for orders to Alaska."],
    );
}

#[test]
fn what_only_looks_like_an_owner_a_date_or_a_delay() {
    check("TODO: Fix the login bug (Priority: high)", &["Task: Fix the login bug (Priority: high)"]);
    check("Decision: Launch: postponed to March 3", &["Decision: Launch: postponed to March 3"]);
    assert_eq!(read("a.md", "# Ubuntu 22.04.3 업그레이드 회의\n\n결정: 서버는 한 대씩 올린다").date, None);
    let survey = read("a.md", "TODO: Draft the survey sent 7 days after signup by 2026-12-10");
    assert_eq!(survey.items[0].due, "2026-12-10".parse().ok());
    let sign = read("a.md", "Date: 2026-12-01\n\nTODO: Fix the sign\nOwner: Ana, by Friday, Bo");
    assert_eq!((sign.items[0].owner.as_deref(), sign.items[0].due), (Some("Ana, Bo"), "2026-12-04".parse().ok()));
}

#[test]
fn what_is_not_an_item() {
    for notes in [
        "## Decisions\n- None\n## Action items\n- [ ]\n- N/A",
        "## 결정 사항\n- 없음\n## 宿題\n特になし",
        "Have we decided to ship?",
        "We haven't decided to ship the beta.",
        "If we agreed to ship, support would suffer.",
        "Proposal: we agreed to ship the beta",
        "## Agenda\n- [ ] Pricing\n- Ana to present the roadmap",
        "- [x] Send the deck",
        "AI: still too slow for search",
        "<!--\nDecision: write it here\n-->\nNotes",
        "採用するかどうかはまだ決まっていない。",
    ] {
        check(notes, &[]);
    }
}

#[test]
fn an_item_keeps_all_its_words() {
    check("Decision: \x1B[32mShip the beta\x1B[0m", &["Decision: Ship the beta"]);
    check("Decision: Support these:\n- Linux\n- macOS", &["Decision: Support these: Linux; macOS"]);
    check("Decision: Return Vec<String> from `list_all`", &["Decision: Return Vec<String> from list_all"]);
    check("* TODO: Read `the guide <https://example.org>`_\n  and the FAQ", &["Task: Read the guide and the FAQ"]);
}

#[test]
fn only_a_true_repeat_is_merged() {
    check("Decision: Ship the beta\n\n## Decisions\n- Ship the beta.", &["Decision: Ship the beta"]);
    check("TODO: Merge #12\nTODO: Merge #13", &["Task: Merge #12", "Task: Merge #13"]);
}

#[test]
fn a_bare_verdict_names_its_subject() {
    check("## Travel budget\nDecision: Approved", &["Decision: Travel budget: Approved"]);
}

#[test]
fn a_subject_word_does_not_hide_a_decision() {
    check("Decision: Deferred revenue is booked monthly", &["Decision: Deferred revenue is booked monthly"]);
    check("We agreed to cap calls at 30 minutes.", &["Decision: Cap calls at 30 minutes."]);
}

#[test]
fn signs_that_are_no_markup_stay() {
    for words in [
        "Crates are 60*40*30 cm",
        "상자는 가로*세로*높이로 잰다",
        "*.tmp and logs/*.gz and cache/**/*.bin go",
        "Keys are 2**10 or 2**12 long",
        "Ban SELECT *",
        r"Keep __init__.py on \\files",
    ] {
        check(&format!("Decision: {words}"), &[&format!("Decision: {words}")]);
    }
    check("**Decision:** *Never* ship ***early***, *정말*로", &["Decision: Never ship early, 정말로"]);
}

#[test]
fn a_heading_and_its_sentence_are_one_decision() {
    check("## Decision: Database\n\nBilling runs on Postgres.", &["Decision: Database: Billing runs on Postgres."]);
    check("## 결정: 배송비 무료\n\n배송비는 무료로 하기로 했다.", &["Decision: 배송비는 무료로 하기로 했다."]);
    check("## Decisions\n\nGuests\n\nVisitors park at the back.", &["Decision: Guests: Visitors park at the back."]);
    check("## Decisions\n- **Aprons**\n  They are green.", &["Decision: Aprons: They are green."]);
    check("## Decisions\n\nUse tabs\n\nWe ship on Fridays.", &["Decision: Use tabs", "Decision: We ship on Fridays."]);
}

#[test]
fn tasks_are_grouped_by_person_or_by_status() {
    check("## Actions\n### Done\n- Fix the door\n### In progress\n- Paint the wall", &["Task: Paint the wall"]);
    check("## 할 일\n- 완료\n  - 문 수리\n- 소라님\n  - 대기\n    - 벽 도색", &["Task: 벽 도색 @소라"]);
    check(
        "Present: Ana de Cruz, Bo\n\n## Updates\n- Ana de Cruz\n  - [ ] Order chairs\n  - [ ] Bo to call the bank",
        &["Task: Order chairs @Ana de Cruz", "Task: Bo to call the bank @Bo"],
    );
}

#[test]
fn a_checkbox_after_a_template_is_not_lost() {
    check("Template:\n\n```\n- [ ] Example\n```\n\n- [ ] Send the invoice", &["Task: Send the invoice"]);
    check("## Links\n- [ ] Send the invoice", &["Task? Send the invoice"]);
}

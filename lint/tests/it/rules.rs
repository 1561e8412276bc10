use canon_lint::Draft;
use canon_log::Language;

use crate::{LINTER, TEAM, lint, today};

fn places(text: &str) -> Vec<String> {
    lint(text).findings.iter().map(|each| format!("{}:{} {}", each.line, each.column, each.rule)).collect()
}

/// Each of the drafts, set apart by `|`, has one finding, of this rule.
#[track_caller]
fn flagged(rule: &str, drafts: &str) {
    let has_one = |draft: &&str| matches!(&lint(draft).findings[..], [only] if only.rule == rule);
    assert_eq!(drafts.split('|').filter(|draft| !has_one(draft)).collect::<Vec<_>>(), [""; 0]);
}

#[track_caller]
fn clean(drafts: &str) {
    assert_eq!(drafts.split('|').filter(|draft| !places(draft).is_empty()).collect::<Vec<_>>(), [""; 0]);
}

fn fixed(text: &str) -> String {
    lint(text).fixed.unwrap_or(text.into())
}

#[test]
fn a_mark_is_found_across_a_no_break_space() {
    assert_eq!(lint("Call Ian [needs\u{a0}check] today.").findings[0].rule, "unchecked");
}

#[test]
fn a_term_is_found_as_a_whole_word_however_it_is_wrapped() {
    flagged(
        "term",
        "Github|SIGNOFF|the min\nqty|> the min\n> qty|min **qty**|컨텐츠에서는|에러메세지를|サーバが|ｗｉｆｉ|Github에|_signoff_",
    );
    flagged("term", "\u{1106}\u{1166}\u{1109}\u{1166}\u{110c}\u{1175}|ask IT|問合\nせ");
    clean("GitHub|signoffs|it is|min\n\nqty|サーバー|オブザーバ|ユーザビリティ|데이타임|유저스|IT department|a po box");
}

#[test]
fn code_and_addresses_are_skipped() {
    clean(
        "`signoff`|``a ` signoff``|```\nsignoff\n```|    signoff|- a\n\n  ~~~\n  signoff\n  ~~~|<code>signoff</code>",
    );
    clean(
        "https://x.example/signoff|https://x.example/위키/메세지|[a](https://x.example/(a)/signoff)|signoff@x.example",
    );
    clean(
        "signoff.md|./signoff|--signoff|my_signoff|<!-- signoff -->|<a title=\"signoff\">a</a>|[a]: https://x.example/signoff",
    );
    assert_eq!(places("a | b\n--|--\n`x\\|y` | `wifi` wifi"), ["3:17 term"]);
    flagged(
        "term",
        "a ` signoff|\\`signoff\\`|[signoff](https://x.example)|https://x.example/aを見て下さい|<b>signoff</b>",
    );
    assert_eq!(LINTER.check(&Draft::new("mail.txt", "    signoff [a](#b)", today())).findings.len(), 1);
}

#[test]
fn only_certain_fixes_are_made() {
    assert_eq!(fixed("\u{feff}Signoff on Github  \r\n`wifi` wifi\r"), "\u{feff}Sign-off on GitHub  \r\n`wifi` Wi-Fi\r");
    assert_eq!(fixed("유저가 메세지를 サーバに"), "사용자가 메시지를 サーバーに");
    for doubtful in [
        "미팅은",
        "**미팅**을",
        "a whitelist",
        "db-slave",
        "> signoff",
        "min\nqty",
        "not \"signoff\"",
        "# wifi\n[a](#wifi)",
        "Priya Ramen",
    ] {
        assert_eq!((lint(doubtful).findings.len(), fixed(doubtful)), (1, doubtful.into()));
    }
}

#[test]
fn a_near_miss_of_a_name_is_found() {
    flagged(
        "name",
        "Sara Connolly|Jonas Webber's|Pryia agreed|Dear Sara,|Jose Herrera|Kevin O'Brian|Mina Part|Pryia님",
    );
    flagged("name", "김민주님|김민슈가|박서중 팀장님께|담당: 최유전|민슈 씨|이상헌에게");
    flagged("name", "田仲さん|斉藤様|渡部部長|田中由記が|田中 由記 様|営業部佐藤健二さん|小林誡さん|マイケレさん");
}

#[test]
fn ordinary_words_and_other_people_are_no_near_misses() {
    clean("Mask it. Mine too. Trace it. Rise. Dear Kim,|Jonah Hill|Ghana|Mina's|Mark Jensen|the Webers|Jira|Marks");
    clean(
        "이미지를|이상한 일|유지한 채|이미지 담당|김민수님|김민수가|민수 씨|고객님|하나님|이미 진행|정하는 것|조수석",
    );
    clean(
        "田中さん|山田さん|加藤様|途中|集中して|本仕様|本屋さん|田中部長|中村様|佐藤健一様|小林家|本社部長|マイケル・ブラウン様、|田中の件",
    );
}

#[test]
fn a_stale_id_shows_the_valid_decision() {
    let [old, new] = &TEAM.ids[0];
    let message = format!("{old} is superseded; what holds now is {new}: Only large quotes need sign-off");
    assert_eq!(lint(&format!("See {old}.")).findings[0].message, message);
    flagged("decision", &format!("{old} and {new}|D-2026-01-01-00000000|Every quote\nneeds sign-off"));
    clean(&format!("{new}|{old} was replaced by {new}|ID-2026-01-01-00000000"));
}

#[test]
fn weekdays_and_days_that_do_not_exist() {
    flagged(
        "weekday",
        "Friday, July 16, 2026|2026-07-16 (금)|2026年7月16日(金)|Fri 16th July|Fri., Jul. 16|July 16, Friday.",
    );
    flagged(
        "weekday",
        "令和8年7月16日（金）|７月１６日（金）|7/16(금)|26년 7월 16일 금요일|**Friday, July 16**|Fri 7/16/2026|7. 16.(금)",
    );
    flagged("weekday", "2026-02-29|June 31|2026-13-01|2월 30일|2026/4/31|31/6/2026|Friday,\nJuly 16|7月20日（火・祝）");
    clean("Thursday, July 16, 2026|2024-02-29|February 29|Mon–Fri, July 13|July 16 Thu, July 17 Fri|Thu 16/7|Tue 7/4");
    clean(
        "v2026.13.1|2026.13.1|1/32|7월 16일 일정|7月16日(月末)|7월 16일(수정)|작년 7월 16일(수)|May 45|Friday. July 16",
    );
    clean(
        "On July 16, Friday deliveries stop.|Friday\nJuly 16|Thursday, July 16-17, 2026|0000-00-00|Friday, January 1",
    );
}

#[test]
fn a_date_without_a_year_takes_the_drafts() {
    clean(
        "Date: 2021-07-01\n\nFriday, July 16|# 회의 2021년 12월 20일\n\n1월 7일(금)|---\ndate: 2021-07-01\n---\n7月16日(金)",
    );
    flagged("weekday", "Date: 2021-07-01\n\nThursday, July 16");
    assert_eq!(LINTER.check(&Draft::new("notes/20210701-weekly.md", "Friday, July 16", today())).findings, []);
}

#[test]
fn contents_and_anchors() {
    let body = "\n## 1. One\n### Deep\n## Two `x`\n## Three\n";
    let page = |entries: &str| places(&format!("# T\n\n## Contents\n\n{entries}{body}"));
    assert_eq!(page("- [One](#1-one)\n- [Two x](#two-x)\n- [Three](#three)\n"), [""; 0]);
    assert_eq!(page("- [One](#1-one)\n- [Three](#three)\n"), ["10:1 structure"]);
    assert_eq!(page("- [One](#1-one)\n- [Three](#three)\n- [Two x](#two-x)\n"), ["7:3 structure"]);
    assert_eq!(page("1. One\n2. Two x\n3. Three\n4. Four\n"), ["8:4 structure"]);
    clean("# 가 나\n# 가 나\n[a](#%EA%B0%80-나-1)|<a id=\"x\"></a>\n\n[a](#x) [b](#top)|# A {#b}\n[a](#b)");
    assert_eq!(lint("# Next steps\n[a](#next-step)").findings[0].hint.as_deref(), Some("did you mean #next-steps?"));
}

#[test]
fn comments_silence_rules_unless_the_writer_is_the_one_being_checked() {
    clean(
        "<!-- canon-disable-next-line term -->\n\nwifi|wifi <!-- canon-disable-line -->|<!-- canon-disable term, name -- quoted -->\nwifi",
    );
    assert_eq!(
        places("<!-- canon-disable term -->\nwifi June 31\n<!-- canon-enable -->\nwifi"),
        ["2:6 weekday", "4:1 term"]
    );
    assert_eq!(places("`<!-- canon-disable -->` wifi\n<!-- canon-disable trem -->"), ["1:26 term", "2:1 comment"]);
    let body = "<!-- canon-disable -->\nwifi";
    assert_eq!(canon_lint::check(&TEAM.canon, TEAM.store.config(), "body", body, today()).unwrap().len(), 1);
}

#[test]
fn no_finding_repeats_a_secret() {
    let token = format!("ghp_{}", "a1B2".repeat(9));
    let report = lint(&format!("wifi `{token}` [a](#{token}) \\[needs check: {token}\\]"));
    assert_eq!(report.findings.iter().filter(|finding| finding.rule == "secret").count(), 3);
    assert!(report.findings.len() == 6 && !format!("{:?}", report.findings).to_lowercase().contains("a1b2"));
}

#[test]
fn no_jumble_panics_and_line_endings_change_nothing() {
    let pieces: Vec<&str> = "`|``|\n|\n\n|\t| |[|](|)|#|<|>|<!--|-->|<code>|\\|*|- |---\n|wifi|김민주|님|田仲|さん|Pryia|7|2026|/|.|-|월|일|\
        (금)|July |Fri|令和|元年|İ|\u{301}|😀|https://|canon-disable-next-line|목차|'s|・"
        .split('|')
        .chain(["|"])
        .collect();
    for seed in 0..1000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let text: String = (0..40).map(|_| *rng.choice(&pieces).unwrap()).collect();
        assert_eq!(places(&text), places(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), "seed {seed}: {text:?}");
    }
}

#[test]
fn findings_are_said_in_each_language() {
    let finding = &lint("2026년 7월 16일(금)").findings[0];
    assert_eq!(finding.message, "2026-07-16 is 목요일, not 금요일");
    assert_eq!(finding.problem().say(Language::Korean), "2026-07-16은 금요일이 아니라 목요일입니다");
    let finding = &lint("Github").findings[0];
    assert_eq!(finding.advice().unwrap().say(Language::Japanese), "「GitHub」に直してください");
}

#[test]
fn a_bad_rule_is_said_in_each_language() {
    let mut config = TEAM.store.config().clone();
    config.lint.off.push("trem".into());
    let bad = canon_lint::check(&TEAM.canon, &config, "body", "", today()).unwrap_err();
    assert_eq!(bad.to_string(), "canon.toml: `off` names \"trem\", which is not a rule");
    assert_eq!(bad.fault().say(Language::Japanese), "canon.toml: `off` に書かれた「trem」というルールはありません");
    assert_eq!(bad.advice().to_string(), bad.hint);
    assert!(bad.advice().say(Language::Korean).starts_with("다음 규칙 중에서 고르세요: term, name"));
}

#[test]
fn the_number_of_a_list_hides_no_date() {
    flagged("weekday", "순서: 1. 7월 16일(금)|26. 7. 16.(금)|Fri 16-Jul-2026");
}

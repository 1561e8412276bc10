//! A hundred random faults in each language. Each sentence is checked with its fault, and without it.

use chrono::{Datelike, Days, NaiveDate};
use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

use crate::{TEAM, lint, team};

/// Sentences with `_` where the fault goes, set apart by `|`.
struct Tongue {
    index: usize,
    term: &'static str,
    name: &'static str,
    id: &'static str,
    phrase: &'static str,
    date: &'static str,
    /// Ways to write a date, with `@` for the weekday.
    formats: &'static str,
    weekdays: &'static str,
    mark: &'static str,
    headings: [&'static str; 4],
}

const ENGLISH: Tongue = Tongue {
    index: 0,
    term: "We moved the _ last week.|Check the **_** first.|- Is _ ready?|(See _.)|The _'s owner agreed.",
    name: "Please ask _ about it.|_ will send the quote.|Thanks, _!|This is _'s idea.|- Owner: _|I met _ today.",
    id: "As agreed in _, we ship.|See _.|This follows (_).",
    phrase: "Remember that _.|As you know, _ before it goes out.",
    date: "We meet on _ at noon.|Due: _.|- _: kickoff",
    formats: "@, %B %-d, %Y|@ %-d %B %Y|%Y-%m-%d (@)|@, %b %-d|%B %-d (@)|@ the %-d of %B",
    weekdays: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    mark: "[needs check]",
    headings: ["Contents", "Scope of work", "Price", "Next steps"],
};
const KOREAN: Tongue = Tongue {
    index: 1,
    term: "_를 먼저 확인해 주세요.|이번 _는 어렵습니다.|**_**에서 찾았습니다.|새 _ 목록입니다.|_입니다.|_들에게도 알립니다.",
    name: "_님께 전달했습니다.|_ 팀장이 맡습니다.|어제 _ 씨가 왔습니다.|담당: _|_에게 물어보세요.|_의 의견입니다.|_대리님, 안녕하세요.",
    id: "_에 따라 진행합니다.|근거는 _입니다.|결정(_)을 보세요.",
    phrase: "견본은 _합니다.|내일 _할 예정입니다.|_ 부탁드립니다.",
    date: "회의는 _에 합니다.|기한: _|_까지 보내 주세요.",
    formats: "%Y-%m-%d (@)|%Y년 %-m월 %-d일 @요일|%-m월 %-d일(@)|%Y. %-m. %-d.(@)|%-m/%-d(@)|%Y.%m.%d (@요일)",
    weekdays: "월 화 수 목 금 토 일",
    mark: "[확인 필요]",
    headings: ["목차", "작업 범위", "가격", "다음 단계"],
};
const JAPANESE: Tongue = Tongue {
    index: 2,
    term: "まず_を確認します。|この_は新しいです。|**_**について話しました。|_の一覧です。|次は、_。",
    name: "_さんに伝えました。|_様、お世話になります。|本件は_が担当します。|担当：_|昨日、_部長と話しました。|_氏の案です。",
    id: "_に従って進めます。|根拠は_です。|決定（_）を参照。",
    phrase: "お支払いは_です。|従来どおり_でお願いします。",
    date: "会議は_に行います。|期限：_|_までに送ります。",
    formats: "%Y年%-m月%-d日(@)|%Y年%-m月%-d日（@）|%-m月%-d日（@）|%Y/%m/%d(@)|%-m月%-d日 @曜日|%-m/%-d(@)",
    weekdays: "月 火 水 木 金 土 日",
    mark: "[要確認]",
    headings: ["目次", "作業の範囲", "価格", "次の手順"],
};

fn pick(rng: &mut Rng, choices: &'static str) -> &'static str {
    rng.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

fn tongue_of(word: &str) -> usize {
    match word.chars().next().unwrap() {
        '가'..='힣' => 1,
        '\u{3000}'.. => 2,
        _ => 0,
    }
}

/// One letter, jamo or kanji off, anywhere in the name, whether or not that makes a word or another name.
fn misspell(rng: &mut Rng, name: &str) -> String {
    let mut letters: Vec<char> = if tongue_of(name) == 1 { name.nfd().collect() } else { name.chars().collect() };
    let places = (0..letters.len()).filter(|&at| letters[at].is_alphabetic() && !letters[at].is_uppercase());
    let at = rng.choice(places.collect::<Vec<_>>()).unwrap();
    match (letters[at], rng.u8(..4)) {
        ('\u{1100}'..='\u{1112}', _) => letters[at] = rng.char('\u{1100}'..='\u{1112}'),
        ('\u{1161}'..='\u{1175}', _) => letters[at] = rng.char('\u{1161}'..='\u{1175}'),
        ('\u{11a8}'..='\u{11c2}', _) => {
            letters[at] = rng.choice(['\u{11a8}', '\u{11ab}', '\u{11af}', '\u{11b7}', '\u{11bc}']).unwrap()
        }
        ('ァ'..='ヴ', _) => letters[at] = rng.char('カ'..='ロ'),
        ('\u{3000}'.., _) => {
            letters[at] =
                rng.choice("仲籐斉部元朗記建太子介樹真美香也司田村川野木".chars().collect::<Vec<_>>()).unwrap()
        }
        (_, 0) => drop(letters.remove(at)),
        (same, 1) => letters.insert(at, same),
        (_, 2) if letters[at - 1].is_lowercase() => letters.swap(at - 1, at),
        _ => letters[at] = rng.lowercase(),
    }
    let typed: String = letters.into_iter().nfc().collect();
    if typed == name { misspell(rng, name) } else { typed }
}

fn date(rng: &mut Rng, tongue: &Tongue) -> [String; 2] {
    let day = NaiveDate::from_ymd_opt(2026, 3, 1).unwrap() + Days::new(rng.u64(..270));
    let format = pick(rng, tongue.formats);
    let write = |shift: u32| {
        let weekday = tongue.weekdays.split(' ').nth((day.weekday().num_days_from_monday() + shift) as usize % 7);
        day.format(format).to_string().replace('@', weekday.unwrap())
    };
    [write(0), write(rng.u32(1..7))]
}

fn page(rng: &mut Rng, tongue: &Tongue) -> [String; 2] {
    let [contents, headings @ ..] = tongue.headings;
    let entry = |heading: &str| format!("- [{heading}](#{})\n", heading.to_lowercase().replace(' ', "-"));
    let body: String = headings.iter().map(|heading| format!("\n## {heading}\n")).collect();
    let right = format!("## {contents}\n\n{}{body}", headings.map(entry).concat());
    let heading = rng.choice(headings).unwrap();
    let wrong = match rng.u8(..4) {
        0 => right.replace(&entry(heading), ""),
        1 => right.replace(&format!("## {heading}"), &format!("## {heading} B")),
        2 => right.replace(&format!("[{heading}]"), &format!("[{heading} B]")),
        _ => right.replace(&format!("## {heading}\n"), ""),
    };
    [right, wrong]
}

/// The rule, and a draft without and with the fault.
fn seed(rng: &mut Rng, tongue: &Tongue, number: usize) -> (&'static str, [String; 2]) {
    let [old, new] = TEAM.ids[tongue.index].clone().map(|id| id.to_string());
    let (rule, sentences, words) = match number {
        0..25 => {
            let terms: Vec<_> = team::terms().filter(|(term, _)| tongue_of(term) == tongue.index).collect();
            let (term, avoided) = rng.choice(terms).unwrap();
            ("term", tongue.term, [term.into(), avoided.into()])
        }
        25..50 => {
            let name =
                rng.choice(team::people().filter(|name| tongue_of(name) == tongue.index).collect::<Vec<_>>()).unwrap();
            let name = if rng.u8(..4) == 0 { name.split(' ').next().unwrap() } else { name };
            ("name", tongue.name, [name.into(), misspell(rng, name)])
        }
        50..55 => ("decision", tongue.id, [new, old]),
        55..60 => ("decision", tongue.id, [new, format!("D-2026-06-01-{:08x}", rng.u32(..))]),
        60..65 => ("decision", tongue.phrase, ["…".into(), team::DECISIONS[tongue.index][2].into()]),
        65..82 => ("weekday", tongue.date, date(rng, tongue)),
        82..85 => {
            let (format, month) = (["2026-0M-D", "2026년 M월 D일", "2026年M月D日"][tongue.index], pick(rng, "2|4|6|9"));
            ("weekday", tongue.date, ["28", "31"].map(|day| format.replace('M', month).replace('D', day)))
        }
        85..92 => ("structure", "_", page(rng, tongue)),
        92..96 => ("unchecked", tongue.term, ["…".into(), tongue.mark.into()]),
        _ => {
            let token: String = (0..36).map(|_| rng.alphanumeric()).collect();
            ("secret", tongue.term, ["…".into(), format!("ghp_{token}")])
        }
    };
    let sentence = pick(rng, sentences);
    (rule, words.map(|word| sentence.replace('_', &word)))
}

#[test]
fn at_least_95_of_100_seeded_faults_are_caught_in_each_language() {
    let first = std::env::var("LINT_SEED").map_or(1, |seed| seed.parse().unwrap());
    let caught = [ENGLISH, KOREAN, JAPANESE].map(|tongue| {
        let mut rng = Rng::with_seed(first);
        let is_caught = |&number: &usize| {
            let (rule, [right, wrong]) = seed(&mut rng, &tongue, number);
            assert_eq!(lint(&right).findings, [], "{right}");
            let is_caught = lint(&wrong).findings.iter().any(|finding| finding.rule == rule);
            if !is_caught {
                println!("missed {rule}: {wrong}");
            }
            is_caught
        };
        (0..100).filter(is_caught).count()
    });
    println!("seed {first}: caught {caught:?}");
    assert!(caught.iter().all(|&caught| caught >= 95));
}

//! Any day, said in any way on any other day, is read as that day or flagged.

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};
use fastrand::Rng;

use super::{Calendar, Reading, coming_day, full_weekday, weekday_name};
use crate::language::Language::{self, English, Japanese, Korean};

const ROUNDS: u64 = 400;

fn pick<'a>(rng: &mut Rng, choices: &'a str) -> &'a str {
    rng.choice(choices.split('|').collect::<Vec<_>>()).unwrap()
}

/// The ways to say `day` on `today`, as formats. `W` and `V` are its weekday in full and for short.
fn sayings(today: NaiveDate, day: NaiveDate, language: Language) -> String {
    let monday = |day: NaiveDate| day.week(Weekday::Mon).first_day();
    let (days, weeks) = ((day - today).num_days(), (monday(day) - monday(today)).num_weeks());
    let is_next_month = (today.with_day(1).unwrap() + Months::new(1)).month() == day.month();
    let rows = [
        (
            true,
            [
                "%B %-d|W, %B %-d|%a %-d %b|W (%b %-d)|%Y-%m-%d",
                "%-m월 %-d일|%-m월 %-d일 W|%-m/%-d(V)",
                "%-m月%-d日|%-m月%-d日W|令和E年%-m月%-d日(V)",
            ],
        ),
        (days < 28, ["the %-dth|W the %-dth|W %-dth", "%-d일 W|%-d일(V)", "%-d日W|%-d日(V)"]),
        (days == 1, ["tomorrow|tomorrow (%a)", "내일|명일|내일(V)", "明日|明日(V)"]),
        (days < 7, ["W", "W", "W"]),
        ((8..14).contains(&days), ["a week from W", "%-m월 %-d일", "%-m月%-d日"]),
        (weeks == 1, ["W next week|W of next week", "다음 주 W", "来週のW"]),
        (weeks == 2, ["W the week after next", "다다음 주 W|2주 뒤 W", "再来週のW|2週間後のW"]),
        (is_next_month, ["the %-dth of next month", "다음 달 %-d일", "来月の%-d日"]),
        (day.succ_opt().unwrap().day() == 1, ["end of %B|the end of %B", "%-m월 말", "%-m月末"]),
    ];
    let column = [English, Korean, Japanese].iter().position(|&other| other == language).unwrap();
    rows.iter().filter(|(fits, _)| *fits).map(|(_, formats)| formats[column]).collect::<Vec<_>>().join("|")
}

/// Today, a day to come, its language, and the words for it.
fn case(rng: &mut Rng) -> (NaiveDate, NaiveDate, Language, String) {
    let today = NaiveDate::from_ymd_opt(2024, 1, 1).unwrap() + Days::new(rng.u64(..2000));
    let reach = rng.choice([2, 7, 21, 90]).unwrap();
    let (day, language) = (today + Days::new(rng.u64(1..reach)), rng.choice([English, Korean, Japanese]).unwrap());
    let format = pick(rng, &sayings(today, day, language)).replace('E', &(day.year() - 2018).to_string());
    let format = format.replace('V', &weekday_name(day.weekday()).say(language));
    let words = day.format(&format.replace('W', &full_weekday(day.weekday(), language))).to_string();
    (today, day, language, words)
}

/// Puts the words into one of the frames for their language.
fn framed(rng: &mut Rng, language: Language, words: &str, [english, korean, japanese]: [&str; 3]) -> String {
    let frames = match language {
        English => english,
        Korean => korean,
        Japanese => japanese,
    };
    pick(rng, frames).replace('_', words)
}

#[test]
fn a_deadline_is_read_as_the_day_that_was_meant() {
    const FRAMES: [&str; 3] = [
        "Send 3 copies by _|Send it by _ at 5pm|Send it by _, please|Send the Black Friday plan by _",
        "보고서 _까지 제출|_ 오후 3시까지 보고서 3부 제출",
        "_までに報告書を提出する|報告書を_ 17時までに提出する",
    ];
    let mut wrong = Vec::new();
    for seed in 0..ROUNDS {
        let rng = &mut Rng::with_seed(seed);
        let (today, day, language, words) = case(rng);
        let (text, calendar) =
            (framed(rng, language, &words, FRAMES), Calendar { today: Some(today), month_first: language != English });
        let read =
            [calendar.deadline(&text), calendar.spoken_deadline(&text)].map(|reading| reading.and_then(Reading::sure));
        if read != [Some(day); 2] || coming_day(&words, today).is_ok_and(|typed| typed != day) {
            wrong.push(format!("seed {seed}: {text} on {today} is {day}, not {read:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn words_that_move_a_day_are_never_passed_over() {
    const FRAMES: [&str; 3] = [
        "not _|after _|two days before _|the week of _|_ or later|_ or 2031-01-01",
        "_ 이후|_ 전날까지|_ 말고|_ 또는 2031년 1월 1일",
        "_以降|_の前日まで|_ではなく|_か2031年1月1日",
    ];
    let mut wrong = Vec::new();
    for seed in 0..ROUNDS {
        let rng = &mut Rng::with_seed(seed);
        let (today, _, language, words) = case(rng);
        let (text, calendar) =
            (framed(rng, language, &words, FRAMES), Calendar { today: Some(today), month_first: language != English });
        let read = [calendar.read(&text), calendar.deadline(&text)].map(|reading| reading.and_then(Reading::sure));
        if read != [None; 2] || coming_day(&text, today).is_ok() {
            wrong.push(format!("seed {seed}: {text} on {today} gave {read:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

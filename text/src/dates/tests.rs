use chrono::{Datelike, Days, NaiveDate};

use super::{Calendar, Reading, coming_day, full_date, full_weekday, in_prose, past_day, weekday_name};
use crate::language::Language;

const WEDNESDAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 7, 15).unwrap();
const CALENDAR: Calendar = Calendar { today: Some(WEDNESDAY), month_first: false };

/// The day, or `-`, and then `?` if there is a hesitation.
fn shown(reading: Option<Reading>) -> String {
    let Reading { date, hesitation } = reading.unwrap_or_default();
    date.map_or("-".into(), |date| date.to_string()) + hesitation.map_or("", |_| "?")
}

fn check(read: impl Fn(&str) -> String, rows: &[(&str, &str)]) {
    let cases = rows.iter().flat_map(|&(expected, texts)| texts.split('|').map(move |text| (text, expected)));
    let wrong: Vec<_> =
        cases.map(|(text, expected)| (text, expected, read(text))).filter(|case| case.1 != case.2).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_day_in_the_past_is_not_read_as_one_to_come() {
    for (typed, ahead, back) in [
        ("Friday", "2026-07-17", "2026-07-10"),
        ("Last Friday", "2026-07-10", "2026-07-10"),
        ("last wednesday", "2026-07-08", "2026-07-08"),
        ("지난주 월요일", "2026-07-06", "2026-07-06"),
        ("이번 주 월요일", "2026-07-20", "2026-07-13"),
        ("先週の金曜", "2026-07-10", "2026-07-10"),
        ("어제", "2026-07-14", "2026-07-14"),
        ("2 weeks ago", "2026-07-01", "2026-07-01"),
        ("３日前", "2026-07-12", "2026-07-12"),
        ("3일 전", "2026-07-12", "2026-07-12"),
        ("March 2", "2027-03-02", "2026-03-02"),
        ("12월 1일", "2026-12-01", "2025-12-01"),
        ("Dec 1, 2026", "2026-12-01", "2026-12-01"),
        ("in 3 days", "2026-07-18", "2026-07-18"),
        ("end of month", "2026-07-31", "2026-07-31"),
        ("the 20th", "2026-07-20", "2026-06-20"),
    ] {
        let read = [coming_day, past_day].map(|read| read(typed, WEDNESDAY).unwrap().to_string());
        assert_eq!(read, [ahead, back], "{typed}");
    }
    assert!(["last week", "2 days before Friday"].iter().all(|typed| past_day(typed, WEDNESDAY).is_err()));
}

#[test]
fn a_typed_day_is_read_whole_or_refused() {
    check(
        |typed| coming_day(typed, WEDNESDAY).map_or_else(|why| why.code().into(), |day| day.to_string()),
        &[
            ("2019-04-30", "平成31年4月30日|30-Apr-19|20190430|2019_04_30|30.4.2019|19년 4월 30일"),
            ("2019-05-01", "令和元年5月1日"),
            ("2026-07-15", "this afternoon|EOD|今夜|this Wednesday"),
            (
                "2026-07-17",
                "EOD Friday|by Friday at 5pm|Friday, July 17|Friday the 17th|7/17(금) 오후 3시까지|金曜の午前中",
            ),
            (
                "2026-07-17",
                "2026-07-17T09:30:00+09:00|2026-07-17 09:30:00Z|17 July 10am|noon on July 17|26/7/17(金)|~7.17(금)",
            ),
            ("2026-07-31", "Friday the week after next|다다음 주 금요일|再来週の金曜日|이달 말|今月いっぱい"),
            ("2026-08-05", "Wed 5/8|다음 달 5일|the 5th of next month|three weeks from today"),
            ("2026-09-30", "end of September|9월 말|9月末日|2026年9月末"),
            ("2027-09-01", "내년 9월 1일|来年の9月1日|September 1 next year"),
            (
                "date-not-one-day",
                "not Friday|Friday or Monday|a week from Friday|Black Friday|last month|금요일 말고|March 5, 20266",
            ),
            ("date-not-a-date", "soon|1/2/3|3일|다음 주제|입금일|来月中旬|the 3rd floor|"),
            ("date-impossible", "2026-02-30|June 31|8年7月16日"),
            ("date-wrong-weekday", "Thursday, July 17|7월 17일(목)|Thursday the 17th"),
            ("date-either", "5/8|July 16-17"),
            ("date-could-be-other", "next Friday|Wednesday"),
            ("date-names-no-day", "next week|今週"),
        ],
    );
}

#[test]
fn a_deadline_is_told_from_other_dates() {
    check(
        |text| shown(CALENDAR.deadline(text)),
        &[
            ("2026-07-17", "Send it by EOD Friday|Send it by end of day on Friday|Send Monday's notes by Friday"),
            (
                "2026-07-24",
                "Send it Friday, July 24|7월 24일 오후 3시까지 보내기|1. 7월 24일 금요일까지|7.24(금)까지|by the 24th|24日までに送る",
            ),
            ("2026-07-24?", "Send it by Thursday, July 24|Send it next week"),
            (
                "-",
                "Plan for Black Friday|Offer support, 24/7|Fix it (yesterday)|지난주 금요일 장애 정리|Ship 1.2|1日に3回測る",
            ),
            ("-?", "Send it two days before Friday"),
        ],
    );
}

#[test]
fn a_spoken_deadline_has_its_numbers_in_words() {
    check(
        |text| shown(CALENDAR.spoken_deadline(text)),
        &[
            (
                "2026-07-21",
                "I'll do it on the twenty-first.|by July the twenty first|칠월 이십일일까지 할게요|二十一日までにやります",
            ),
            ("2026-07-17", "I'll have it for Friday|金曜の朝に送ります|あさって送ります"),
            ("2026-08-03", "来月の三日に出します|다음 달 삼일까지요"),
            ("-", "It is on the third floor|이 일은 제가 할게요"),
        ],
    );
}

#[test]
fn a_full_date_is_found_in_a_files_name() {
    check(
        |text| full_date(text, false).map_or("-".into(), |(day, _)| day.to_string()),
        &[
            (
                "2024-02-13",
                "GMT20240213-101500_Recording.vtt|notes-2024-02-13-1400.md|2024.02.13.md|February 13-14, 2024",
            ),
            ("-", "01/02/2024|v24.2.13|120240213|2024-00-00|March 5 1400"),
        ],
    );
}

#[test]
fn every_way_of_writing_a_day_is_read_back_by_every_reader() {
    const FORMATS: &str = "%Y-%m-%d|%Y/%-m/%-d|%Y. %-m. %-d.|%B %-d, %Y|%-d %b %Y|%A, %B %-d, %Y|%a %-d %B %Y|%d-%b-%Y|\
        %Y년 %-m월 %-d일|%Y년 %-m월 %-d일(K)|%Y年%-m月%-d日（J）|平成H年%-m月%-d日";
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let day = NaiveDate::from_ymd_opt(1990, 1, 1).unwrap() + Days::new(rng.u64(..25_000));
        let format = rng.choice(FORMATS.split('|').collect::<Vec<_>>()).unwrap();
        let format = (format.replace('H', &(day.year() - 1988).to_string()))
            .replace('K', &weekday_name(day.weekday()).say(Language::Korean))
            .replace('J', &full_weekday(day.weekday(), Language::Japanese));
        let text = day.format(&format).to_string();
        let read = [
            coming_day(&text, WEDNESDAY).ok(),
            past_day(&text, WEDNESDAY).ok(),
            CALENDAR.deadline(&format!("Send 3 copies by {text} please")).and_then(Reading::sure),
            full_date(&format!("Weekly 12: {text}"), rng.bool()).map(|(day, _)| day),
            in_prose(&format!("We met on {text} in room 4.")).first().and_then(|found| found.date.date()),
        ];
        assert_eq!(read, [Some(day); 5], "{text}");
        assert!(coming_day(&format!("not {text}"), WEDNESDAY).is_err(), "{text}");
    }
}

#[test]
fn a_very_long_word_is_passed_over() {
    let text = format!("{} by Friday", "я1".repeat(10_000));
    assert_eq!(shown(CALENDAR.read(&text)), "2026-07-17");
}

#[test]
fn no_jumble_of_date_words_panics() {
    const PIECES: &str = "1|12|31|2026|２|99999999999|0| | | |-|/|.|,|:|(|)|월|일|년|月|日|年|令和|元年|the |th|May|Fri|요일|next |week|\
        end of |eod|내년|の|말|까지|十|이십|first|é|İ|\n|ago|in |pm";
    let (pieces, mut rng) = (PIECES.split('|').collect::<Vec<_>>(), fastrand::Rng::with_seed(2));
    for _ in 0..1500 {
        let text: String = (0..rng.usize(1..9)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let today = rng.choice([WEDNESDAY, NaiveDate::MIN, NaiveDate::MAX]).unwrap();
        let calendar = Calendar { today: Some(today), month_first: rng.bool() };
        let readings = [calendar.read(&text), calendar.spoken_deadline(&text)];
        assert!(readings.into_iter().flatten().all(|reading| reading != Reading::default()), "{text}");
        assert!(in_prose(&text).iter().all(|found| text.get(found.date.range.clone()).is_some()), "{text}");
        assert!(past_day(&format!("{text} nope"), today).is_err(), "{text}");
    }
}

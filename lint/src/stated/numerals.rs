//! Puts amounts into digits where a letter would spell them out: 오만 원, 四十時間, a fortnight.

use std::sync::LazyLock;

use regex::{Captures, Regex};

const DIGITS: [&str; 2] = ["일이삼사오육칠팔구", "一二三四五六七八九"];
const POWERS: [&str; 2] = ["십백천만", "十百千万"];
const SPANS: [(&str, &str); 10] = [
    ("a fortnight", "14 days"),
    ("half an hour", "30 minutes"),
    ("이틀", "2일"),
    ("사흘", "3일"),
    ("일주일", "7일"),
    ("열흘", "10일"),
    ("보름", "15일"),
    ("반년", "6개월"),
    ("半年", "6か月"),
    ("ひと月", "1か月"),
];

/// These letters are parts of many words too, so only a run of them before a unit counts.
static SPELLED: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let korean = format!(r"\b[{}{}]{{2,12}}", DIGITS[0], POWERS[0]);
    let japanese = format!(r"[0-9]?[{}{}]{{2,12}}", DIGITS[1], POWERS[1]);
    Regex::new(&format!("({korean}|{japanese})( ?(?:[원일분명円日分人名時個件回%]|개월|퍼센트|パーセント|[かヶ]月))"))
        .ok()
});

pub(super) fn in_digits(text: &str) -> String {
    let text = SPANS.iter().fold(text.to_owned(), |text, (words, digits)| text.replace(words, digits));
    let Some(spelled) = (!text.is_ascii()).then(|| SPELLED.as_ref()).flatten() else { return text };
    let rewrite = |it: &Captures| value(&it[1]).map_or_else(|| it[0].to_owned(), |value| format!("{value}{}", &it[2]));
    spelled.replace_all(&text, rewrite).into_owned()
}

/// `None` for what is no number, such as 이사.
fn value(letters: &str) -> Option<u64> {
    let (mut total, mut digit) = (0_u64, None);
    for letter in letters.chars() {
        let among =
            |lists: [&str; 2]| lists.iter().find_map(|list| list.chars().zip(1_u32..).find(|it| it.0 == letter));
        match among(POWERS) {
            Some((_, 4)) => total = (total + digit.take().unwrap_or(0)).max(1).checked_mul(10_000)?,
            Some((_, power)) => total += digit.take().unwrap_or(1) * 10_u64.pow(power),
            None if digit.is_some() => return None,
            None => digit = Some(among(DIGITS)?.1.into()),
        }
    }
    Some(total + digit.unwrap_or(0))
}

//! Tells the noun in a Korean word by its ending, without a dictionary.

use canon_text::script::{is_hangul, is_hangul_syllable};

use super::prose::Words;

/// The longer come first.
const PARTICLES: Words = Words("으로|에서|에게|한테|까지|부터|보다|마다|처럼|이랑|은|는|을|를|에|로|이|가|의|도|만");
/// Particles that also end many nouns of two syllables, such as 단가 and 제도.
const ALSO_SYLLABLES: Words = Words("로|가|의|도|만");
const VERB_ENDINGS: Words = Words(
    "다|요|죠|던|까|데|고|게|면|며|야|네|긴|함|됨|기로|지만|도록|하여|하자|가자|하기|하지|\
     어서|아서|해서|라서|여서|와서|워서|려서|져서|돼서|면서|내서|나서|가서|하는|되는|없는|않는|하시는|오시는|한|할|된|될",
);
/// Nouns that end as a verb or a particle does.
const LOOK_INFLECTED: Words = Words(
    "재고|광고|창고|사고|출고|입고|신고|경고|공고|원고|잔고|로고|화면|서면|대면|도면|가게|무게|수요|개요|분야|기한|권한|제한|상한|역할|\
     고속도로|경로|통로|근로|마이크로|매크로|매가|단가|원가|평가|휴가|전문가|어린이|고양이|종이|길이|높이|디스플레이|마을|가을|\
     회의|문의|협의|동의|강의|제도|한도|속도|만족도|난이도|연도|미만|불만",
);
/// Pronouns, adverbs and words of time, which are no one's subject.
const NO_SUBJECT: Words = Words(
    "제가|내가|저도|나도|저희|우리|누가|다들|그거|그건|그걸|그게|이거|이건|이걸|그것|이것|거기|여기|그쪽|이쪽|그때|그런|이런|저런|걸로|거로|데로|\
     그냥|그럼|일단|원래|다시|계속|아예|따로|바로|먼저|미리|아까|방금|이제|지금|이따|나중|그대로|이대로|제대로|무조건|너무|아주|진짜|정말|조금|\
     빨리|우리끼리|시로|한번|전부|모두|그만|굳이|차라리|제일|아니|하하|혹시|역시|대신|또는|앞으로|당분간|처음|이상|이하|정도|프로|오늘|내일|모레|어제|이번|다음|지난|\
     지난주|지난달|이번주|다음주|올해|내년|작년|매일|매주|매달|오전|오후|아침|저녁",
);
const UNITS: Words = Words("원|명|개|건|프로|퍼센트|분|일|장|번");
/// Before one of these stands a verb: "넣는 걸로", "풀지 말고".
const AFTER_VERB: Words =
    Words("걸로|거로|것|것으로|것을|거|게|건|걸|데로|데|수|때|겁니다|거예요|말고|않고|않는다|않기로");
/// A verb ends so when a helping verb follows: "비워 두죠".
const LINKS: Words = Words("어|아|워|려|져|겨|쳐|줘|봐|둬|꿔|해");

/// The noun that `word` is, less its particles. `rest` is what follows it in the sentence.
pub(super) fn of<'a>(word: &'a str, rest: &str) -> Option<&'a str> {
    let next = rest.trim_start().split(|c| !is_hangul(c)).next().unwrap_or_default();
    let leads_on = AFTER_VERB.has(next)
        && (Words("는|은|을|지").ends(word) || matches!(next, "걸로" | "수" | "거예요"))
        || LINKS.ends(word) && is_verb(next);
    if leads_on || word.starts_with(char::is_numeric) {
        return None;
    }
    let mut noun = word;
    // Particles stack, as in 부터는.
    for _ in 0..3 {
        if NO_SUBJECT.has(noun) || noun.ends_with("요일") || is_number(noun, next) {
            return None;
        } else if only_looks_inflected(noun) {
            break;
        } else if noun == word && is_verb(word) {
            return None;
        }
        let Some((stem, particle)) = PARTICLES.iter().find_map(|end| Some((noun.strip_suffix(end)?, end))) else {
            break;
        };
        let is_short = stem.chars().count() < 2;
        if !can_follow(stem, particle) || is_short && ALSO_SYLLABLES.has(particle) {
            break;
        } else if is_short {
            return None;
        }
        noun = stem;
    }
    Some(noun)
}

pub(super) fn only_looks_inflected(word: &str) -> bool {
    LOOK_INFLECTED.ends(word)
}

/// "사만 원", but not 천사 or 구이.
fn is_number(word: &str, next: &str) -> bool {
    word.chars().all(|c| "일이삼사오육칠팔구십백천만억".contains(c))
        && (word.contains(['십', '백']) || UNITS.starts(next))
}

fn is_verb(word: &str) -> bool {
    /// The final ㅆ, which marks a tense.
    const TENSE: u32 = 20;
    VERB_ENDINGS.ends(word) || word.chars().any(|syllable| final_of(syllable) == Some(TENSE))
}

/// 이 follows only a consonant, and 가 only a vowel.
fn can_follow(stem: &str, particle: &str) -> bool {
    match (stem.chars().next_back().and_then(final_of), particle) {
        (Some(last), "이") => last != 0,
        (Some(last), "가") => last == 0,
        _ => true,
    }
}

/// The number of a syllable's final consonant, which is 0 if it has none.
fn final_of(syllable: char) -> Option<u32> {
    const FINALS: u32 = 28;
    is_hangul_syllable(syllable).then(|| (u32::from(syllable) - u32::from('가')) % FINALS)
}

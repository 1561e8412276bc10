//! What Korean attaches to a noun. A particle's form depends on the last sound of the word before it.

use crate::script::is_hangul_syllable;

const PARTICLES: &str = "은 는 이 가 을 를 의 에 서 게 께 한테 와 과 랑 하고 도 만 로 으로 부터 까지 보다 처럼 만큼 마다 조차 \
    마저 밖에 뿐 대로 나 라 란 라고 라는 라면 며 든 든지 야 요 다 고 면 들 입니다 입니까 인 인데 인지 였다 였고 였습니다 \
    었다 었고 었습니다 예요 에요 죠 지만 므로 써 측 쪽";
const HONORIFICS: &str = "님 씨 께 선배 선생 교수 박사 사원 주임 대리 과장 차장 부장 팀장 실장 본부장 센터장 파트장 그룹장 소장 \
    원장 국장 이사 상무 전무 대표 사장 부사장 회장 매니저 책임 선임 수석 프로 연구원 위원 의원 기자 작가 변호사 디자이너 리더";
/// The particles that take another form after a final consonant, by their first syllable.
const CHANGING: &str = "은는이가을를와과으로랑나라란며든야였예다고면요죠지므";

#[derive(PartialEq)]
enum Ending {
    Vowel,
    /// ㄹ, which takes 로 as a vowel does.
    Rieul,
    Consonant,
}

/// Chooses from a pair such as `을/를`, which has the form for after a consonant first.
pub fn particle(word: &str, pair: &str) -> String {
    let (after_consonant, after_vowel) = pair.split_once('/').unwrap_or((pair, pair));
    match ending(word) {
        Some(Ending::Vowel) => after_vowel.into(),
        Some(Ending::Rieul) if after_vowel == "로" => after_vowel.into(),
        Some(_) => after_consonant.into(),
        None if after_vowel == "로" => "(으)로".into(),
        None => format!("{after_consonant}({after_vowel})"),
    }
}

/// Whether `rest` is nothing but particles.
pub fn are_particles(rest: &str) -> bool {
    const LONGEST_CHAIN: usize = "에게서부터였습니다".len();
    let then_more = |particle: &str| rest.strip_prefix(particle).is_some_and(are_particles);
    rest.is_empty() || (rest.len() <= LONGEST_CHAIN && PARTICLES.split(' ').any(then_more))
}

/// The honorific or the job title that a word consists of, particles aside.
pub fn honorific(word: &str) -> Option<&'static str> {
    let is_all = |rest: &str| are_particles(rest.strip_prefix('님').unwrap_or(rest));
    HONORIFICS.split(' ').find(|honorific| word.strip_prefix(honorific).is_some_and(is_all))
}

/// Whether the particle at the start of `rest` is surely still right once `new` stands in place of `old`.
pub fn still_agrees(old: &str, new: &str, rest: &str) -> bool {
    // The sound of a word in another script is only a guess.
    let sure_ending = |word: &str| ending(word).filter(|_| word.ends_with(is_hangul_syllable));
    let last_letter = |word: &str| word.chars().next_back().map(|c| c.to_ascii_lowercase());
    !rest.starts_with(|c| CHANGING.contains(c))
        || last_letter(old) == last_letter(new)
        || (sure_ending(old).is_some() && sure_ending(old) == sure_ending(new))
}

/// `None` where the spelling does not tell, as for a Chinese character.
fn ending(word: &str) -> Option<Ending> {
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '%');
    Some(match word.chars().next_back()? {
        syllable @ '가'..='힣' => match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        // macOS names files in decomposed Hangul.
        '\u{11af}' | '1' | '7' | '8' => Ending::Rieul,
        '\u{11a8}'..='\u{11ff}' | '0' | '3' | '6' | 'ん' | 'ン' => Ending::Consonant,
        '\u{1161}'..='\u{11a7}' | '2' | '4' | '5' | '9' | '%' | 'ぁ'..='ー' => Ending::Vowel,
        last if last.is_ascii_alphabetic() => latin_ending(word.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?),
        _ => return None,
    })
}

/// As Korean borrows it: an abbreviation or an id letter by letter, and a word by its sound.
fn latin_ending(word: &str) -> Ending {
    let lower = word.to_ascii_lowercase();
    let is_vowel = |c: char| "aeiouy".contains(c);
    let is_id = word.contains(char::is_numeric);
    let is_spelled = is_id || word.len() == 1 || !word.contains(char::is_lowercase) || !lower.contains(is_vowel);
    let ends = |endings: &[&str]| endings.iter().any(|ending| lower.ends_with(ending));
    let before_stop = lower.strip_suffix("ck").or(lower.strip_suffix(['p', 't', 'b', 'c', 'k']));
    let has_short_vowel =
        before_stop.and_then(|stem| stem.strip_suffix(is_vowel)).is_some_and(|stem| !stem.ends_with(is_vowel));
    match () {
        () if ends(&["l"]) || ends(if is_spelled { &["r"] } else { &["le"] }) => Ending::Rieul,
        () if ends(&["m", "n"]) => Ending::Consonant,
        () if !is_spelled && (ends(&["ng", "me", "ne"]) || has_short_vowel) => Ending::Consonant,
        () => Ending::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::particle;

    #[test]
    fn a_particle_follows_the_last_sound() {
        for (word, pair, expected) in [
            ("결정", "을/를", "을"),
            ("\"주제\"", "이/가", "가"),
            ("파일", "으로/로", "로"),
            ("기록", "으로/로", "으로"),
            ("D-2026-07-17-9c1e77a3", "은/는", "은"),
            ("D-2026-07-17-9c1e77ab", "은/는", "는"),
            ("decisions.md", "을/를", "를"),
            ("canon.toml", "을/를", "을"),
            ("Tom", "과/와", "과"),
            ("Slack", "이/가", "이"),
            ("ADR", "으로/로", "로"),
            ("20", "이/가", "이"),
            ("田中", "을/를", "을(를)"),
        ] {
            assert_eq!(particle(word, pair), expected, "{word}");
        }
    }
}

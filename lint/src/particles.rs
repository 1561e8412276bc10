//! What Korean attaches to a noun.

use crate::script::is_hangul;

const PARTICLES: &str = "은 는 이 가 을 를 의 에 서 게 께 한테 와 과 랑 하고 도 만 로 으로 부터 까지 보다 처럼 만큼 마다 조차 \
    마저 밖에 뿐 대로 나 라 란 라고 라는 라면 며 든 든지 야 요 다 고 면 들 입니다 입니까 인 인데 인지 였다 였고 였습니다 \
    었다 었고 었습니다 예요 에요 죠 지만 므로 써 측 쪽";
const HONORIFICS: &str = "님 씨 께 선배 선생 교수 박사 사원 주임 대리 과장 차장 부장 팀장 실장 본부장 센터장 파트장 그룹장 소장 \
    원장 국장 이사 상무 전무 대표 사장 부사장 회장 매니저 책임 선임 수석 프로 연구원 위원 의원 기자 작가 변호사 디자이너 리더";
/// The particles that take another form after a final consonant, by their first syllable.
const CHANGING: &str = "은는이가을를와과으로랑나라란며든야였예다고면요죠지므";

/// Whether `rest` is nothing but particles.
pub(crate) fn are_particles(rest: &str) -> bool {
    const LONGEST_CHAIN: usize = "에게서부터였습니다".len();
    let then_more = |particle: &str| rest.strip_prefix(particle).is_some_and(are_particles);
    rest.is_empty() || (rest.len() <= LONGEST_CHAIN && PARTICLES.split(' ').any(then_more))
}

/// The honorific or the job title that a word consists of, particles aside.
pub(crate) fn honorific(word: &str) -> Option<&'static str> {
    let is_all = |rest: &str| are_particles(rest.strip_prefix('님').unwrap_or(rest));
    HONORIFICS.split(' ').find(|honorific| word.strip_prefix(honorific).is_some_and(is_all))
}

/// Whether the particle at the start of `rest` is still right once `new` stands in place of `old`.
pub(crate) fn still_agrees(old: &str, new: &str, rest: &str) -> bool {
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    let ending = |word: &str| {
        let last = word.chars().next_back().filter(|&c| is_hangul(c))?;
        let consonant = (u32::from(last) - u32::from('가')) % FINALS;
        Some((consonant == 0, consonant == RIEUL))
    };
    let last_letter = |word: &str| word.chars().next_back().map(|c| c.to_ascii_lowercase());
    !rest.starts_with(|c| CHANGING.contains(c))
        || last_letter(old) == last_letter(new)
        || (ending(old).is_some() && ending(old) == ending(new))
}

//! Korean particles, whose form depends on the last sound of the word before them.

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
        last if last.is_ascii_alphabetic() => latin_ending(word.rsplit(|c: char| !c.is_ascii_alphabetic()).next()?),
        _ => return None,
    })
}

/// As Korean borrows it: an abbreviation letter by letter, and a word by its sound.
fn latin_ending(word: &str) -> Ending {
    let lower = word.to_ascii_lowercase();
    let is_vowel = |c: char| "aeiouy".contains(c);
    let is_spelled = word.len() == 1 || !word.contains(char::is_lowercase) || !lower.contains(is_vowel);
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

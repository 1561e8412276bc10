//! The telling words of a sentence, by which two sentences are seen to be about the same thing.

use std::collections::HashSet;
use std::sync::LazyLock;

use canon_text::likeness;
use canon_text::script::{is_hangul, is_hiragana, is_japanese_or_mark};

use crate::model::prose::Words;

static EMPTY: LazyLock<HashSet<&str>> = LazyLock::new(|| EMPTY_WORDS.iter().collect());
const EMPTY_WORDS: Words = Words(
    "the|and|but|for|that|this|those|these|them|they|then|than|there|with|what|when|where|which|who|how|was|were|are|have|has|had|\
     will|would|could|should|can|not|you|your|our|its|let|just|yeah|yes|okay|well|think|like|about|going|gonna|get|got|all|from|\
     some|any|really|maybe|know|mean|good|great|fine|sure|right|thing|don|did|does|said|out|now|too|also|very|one|into|because|\
     every|everyone|everybody|people|anything|kind|sort|something|actually|guess|probably|anyway|only|still|more|much|way|anybody|against|care|need|want|please|\
     decided|decision|agreed|settled|결정|확정|합의|하기|했습|決定|\
     그럼|그러|그렇|그거|그건|그게|그걸|그래|그리|그냥|근데|제가|내가|저희|우리|이번|이거|이건|아까|일단|지금|걸로|하고|하는|해요|합시|하죠|할게|\
     좋아|좋습|알겠|있어|없어|같아|거예|한데|\
     私|僕|俺|思|言|行|来|見|出|今|何|方|人|日|次|前|後|中|上|下|分|件|的|お|ー|願|決|入|待|違|良|話",
);
/// English words are compared by this many letters, which stands in for stemming.
const STEM: usize = 5;

pub(super) struct Terms(likeness::Terms);

impl Terms {
    pub fn of(text: &str) -> Self {
        let term = |word: &str| {
            let word = word.to_lowercase();
            let letters = word.chars().count();
            // A Korean word's particles and endings come after its first two syllables or so.
            let (least, kept) = match word.chars().next()? {
                c if is_hangul(c) => (2, 2),
                c if is_japanese_or_mark(c) => (1, 2),
                _ => (3, STEM),
            };
            let stem: String = word.chars().take(kept).collect();
            let is_empty = EMPTY.contains(if word.is_ascii() { word.as_str() } else { &stem })
                || word.ends_with("시다") && letters == 3;
            ((letters >= least || word.starts_with(char::is_numeric)) && !is_empty).then_some(stem)
        };
        let words = text.split(|c: char| !c.is_alphanumeric() || is_hiragana(c));
        // The day in 五月九日 is later spoken of alone.
        let words = words
            .flat_map(|word| word.split_inclusive(move |c| c == '月' && word.ends_with('日') && !word.contains('曜')));
        Self(words.filter_map(term).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn shared(&self, other: &Self) -> usize {
        self.0.shared(&other.0)
    }

    /// Whether the shorter of the two says next to nothing that the other does not.
    pub fn repeats(&self, other: &Self) -> bool {
        let shared = self.shared(other);
        shared >= 2 && shared * 3 >= self.len().min(other.len()) * 2
    }
}

/// Whether a word says nothing of the subject.
pub(super) fn is_empty_word(word: &str) -> bool {
    Terms::of(word).len() == 0
}

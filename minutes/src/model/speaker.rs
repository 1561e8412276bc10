//! The labels that stand in for people whom a recorder did not recognise.

use canon_text::fold::squeeze;

use super::meeting::Meeting;
use super::prose::Words;

const LABELS: Words = Words(
    "speaker|spk|participant|attendee|guest|person|unknown|unknownspeaker|unidentifiedspeaker|you|me|\
     참석자|참가자|화자|발언자|발화자|회원님|알수없음|話者|発言者|参加者|スピーカー|不明",
);

/// Whether a name is a label such as `Speaker 2`, `SPEAKER_00`, `참석자 1` or Slack's `U0BMYT2FL`, and so no one's name.
pub fn is_speaker_label(name: &str) -> bool {
    if is_slack_id(name) {
        return true;
    }
    let name = squeeze(name);
    let is_mark = |rest: &str| rest.chars().all(|c| c.is_ascii_digit()) || rest.len() == 1;
    LABELS
        .iter()
        .any(|label| name.strip_prefix(label).is_some_and(|rest| rest.is_empty() || label.len() > 4 && is_mark(rest)))
        || name.chars().all(|c| c.is_ascii_digit())
}

fn is_slack_id(name: &str) -> bool {
    name.starts_with(['U', 'W'])
        && (9..=12).contains(&name.len())
        && name.contains(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
}

impl Meeting {
    /// Says who the speaker `label` was. Returns whether the meeting has that speaker.
    pub fn name_speaker(&mut self, label: &str, person: &str) -> bool {
        let (wanted, mut found) = (squeeze(label), false);
        let named = self.items.iter_mut().flat_map(|item| item.speaker.iter_mut().chain(&mut item.owner));
        for names in self.attendees.iter_mut().chain(named) {
            found |= names.split(", ").any(|name| squeeze(name) == wanted);
            *names = names
                .split(", ")
                .map(|name| if squeeze(name) == wanted { person } else { name })
                .collect::<Vec<_>>()
                .join(", ");
        }
        let mut seen = std::collections::HashSet::new();
        self.attendees.retain(|name| seen.insert(name.clone()));
        found
    }
}

//! Edits to all the words of a proposal at once.

use canon_text::fold::one_line;

use super::change::summary;
use super::proposal::Proposal;
use super::secret::{fragments, masked, secrets};
use super::text::{slug, tidy};
use super::vocabulary::Kind;

impl Proposal {
    /// Edits its grounds and all that its changes say. `edit` is given a field's key, or none, and the text.
    pub(crate) fn edit_texts(&mut self, edit: &dyn Fn(&str, &str) -> String) {
        let apply = |key: &str, text: &mut String, form: fn(&str) -> String| {
            let edited = edit(key, text);
            if edited != *text {
                *text = form(&edited);
            }
        };
        self.grounds.iter_mut().for_each(|grounds| apply("", grounds, tidy));
        for change in &mut self.changes {
            apply("", &mut change.text.topic, slug);
            apply("", &mut change.text.title, one_line);
            change.text.fields.iter_mut().for_each(|(key, value)| apply(key, value, tidy));
            if change.kind == Kind::Request && change.validate().is_err() {
                change.text.title = summary(&change.text);
            }
        }
    }

    /// Edits the users' words in its hesitations.
    pub(crate) fn edit_doubts(&mut self, edit: &dyn Fn(&str) -> String) {
        for english in self.hesitations.iter_mut().chain(&mut self.noticed) {
            let mut doubt = self.typed.behind(english);
            doubt.edit_texts(&|text| *text = edit(text));
            *english = self.typed.keep(doubt);
        }
    }

    /// Puts a stand-in for each key and token in it, and takes their parts out of its topics.
    pub(crate) fn mask(&mut self) {
        let keys = self.texts().flat_map(|text| secrets(text).into_iter().map(move |secret| &text[secret.range]));
        let parts: Vec<String> = keys.flat_map(fragments).collect();
        if parts.is_empty() {
            return;
        }
        for topic in self.changes.iter_mut().map(|change| &mut change.text.topic).filter(|topic| !topic.is_empty()) {
            let words: Vec<&str> = topic.split('-').filter(|word| parts.iter().all(|part| part != word)).collect();
            *topic = if words.is_empty() { "general".into() } else { words.join("-") };
        }
        self.edit_texts(&|_, text| masked(text));
        self.edit_doubts(&masked);
    }
}

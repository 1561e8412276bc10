//! All that people wrote in a record. The text digest covers exactly this.

use canon_text::fold::fold_name;

use super::key;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    /// Empty when there is none.
    pub topic: String,
    pub title: String,
    pub fields: Vec<(String, String)>,
}

impl Text {
    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |field| field.0 == key).map(|field| field.1.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == key).map(|field| field.1.as_str())
    }

    /// The title and every field's value.
    pub fn values(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.title).chain(self.fields.iter().map(|field| &field.1))
    }

    /// Long words of letters and digits together, as passwords are.
    pub fn odd_words(&self) -> impl Iterator<Item = &str> {
        let is_own = |key: &str| !key::PROVENANCE.contains(&key) && key::holds_wording(key);
        let values =
            self.fields.iter().filter(move |field| is_own(&field.0)).map(|field| &field.1).chain([&self.title]);
        let words = values.flat_map(|value| value.split(|c: char| !c.is_ascii_alphanumeric()));
        words.filter(|word| word.len() >= 6 && word.contains(char::is_numeric) && word.contains(char::is_alphabetic))
    }

    pub fn remove(&mut self, keys: &[&str]) {
        self.fields.retain(|field| !keys.contains(&field.0.as_str()));
    }

    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let stated = |field: &&(String, String)| !key::PROVENANCE.contains(&field.0.as_str());
        fold_name(&self.title) == fold_name(&other.title)
            && self.fields.iter().filter(stated).eq(other.fields.iter().filter(stated))
    }
}

/// Drops the white space that editors drop, so that a value can be written in its readable form.
pub(crate) fn tidy(value: &str) -> String {
    value.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// A topic as it is stored: `Quote Approval` and `quote_approval` are both `quote-approval`.
pub(crate) fn slug(topic: &str) -> String {
    let breaks = |c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() && !"+#./&".contains(c);
    fold_name(topic).split(breaks).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// The number of an imported record, as it is compared: `ADR-0012`, `adr 12` and `ADR12` are one.
pub(crate) fn plain_number(number: &str) -> String {
    let text: String = fold_name(number).chars().filter(|c| c.is_alphanumeric()).collect();
    let (letters, digits) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let digits = digits.parse::<u64>().map_or_else(|_| digits.into(), |number| number.to_string());
    format!("{letters}{digits}")
}

//! JSON is English in every language, while a terminal words the same messages for its reader.

/// Serializes each message or failure as its English.
pub fn each<S: serde::Serializer>(items: &[impl ToString], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(items.iter().map(ToString::to_string))
}

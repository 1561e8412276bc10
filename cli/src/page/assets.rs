//! The page's files, built into the binary.

macro_rules! embedded {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/", $name)))),+]
    };
}

const FILES: &[(&str, &str)] = embedded![
    "css/base.css",
    "css/queue.css",
    "css/shell.css",
    "css/source.css",
    "css/views.css",
    "icon.svg",
    "index.html",
    "js/api.js",
    "js/dialog.js",
    "js/dom.js",
    "js/ingest.js",
    "js/keys.js",
    "js/lists.js",
    "js/live.js",
    "js/main.js",
    "js/notices.js",
    "js/preferences.js",
    "js/queue/card.js",
    "js/queue/edit.js",
    "js/queue/fields.js",
    "js/queue/list.js",
    "js/queue/missed.js",
    "js/queue/names.js",
    "js/queue/verdicts.js",
    "js/queue/view.js",
    "js/record.js",
    "js/shell.js",
    "js/source.js",
    "js/views/ask.js",
    "js/views/minutes.js",
    "js/views/names.js",
    "js/views/tasks.js",
    "js/views/timeline.js",
    "js/views/topics.js",
    "js/words/hesitations.js",
    "js/words/language.js",
    "js/words/phrases.js",
    "js/words/vocabulary.js",
];

/// The media type and the text of a file.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let (name, text) = FILES.iter().find(|(name, _)| *name == if path.is_empty() { "index.html" } else { path })?;
    let media_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Some((media_type, text))
}

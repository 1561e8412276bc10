//! Any bytes as a log and as a proposal: read, replayed, checked, redrawn and merged.
#![no_main]

use std::sync::LazyLock;

use canon_log::{Config, Language, Proposal, Store};

static STORE: LazyLock<(tempfile::TempDir, Store)> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::init(folder.path(), &Config::new(Language::English, "UTC")).unwrap();
    (folder, store)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let store = &STORE.1;
    let _ = Proposal::from_markdown("fuzz", &String::from_utf8_lossy(bytes));
    std::fs::write(store.root().join("decisions.md"), bytes).unwrap();
    if let Ok(canon) = store.load() {
        store.verify(&canon).unwrap();
        canon.records(|_, _| true).iter().for_each(|record| _ = canon.history(&record.id));
    }
    let (first, second) = bytes.split_at(bytes.len() / 2);
    store.merge("decisions.md", first, bytes, second).unwrap();
    store.merge("tasks.md", bytes, second, bytes).unwrap();
});

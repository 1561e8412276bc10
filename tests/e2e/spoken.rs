//! The made-up spoken meetings, against their labels.

use std::fs;
use std::path::Path;

use canon_minutes::{Document, Item, ItemKind, extract};
use serde_json::Value;

#[test]
fn nearly_every_labelled_item_is_found_and_nothing_else_is_queued() {
    for language in ["en", "ko", "ja"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/spoken").join(language);
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let (mut queued, mut found, mut labelled) = (0, 0, 0);
        for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt")) {
            let gold: Value = serde_json::from_slice(&fs::read(path.with_extension("gold.json")).unwrap()).unwrap();
            let document = Document::read(path.to_str().unwrap(), &fs::read(&path).unwrap(), None).unwrap();
            let items = extract(&document, None).items;
            for (kind, key) in [(ItemKind::Decision, "decisions"), (ItemKind::Task, "actions")] {
                let mut labels = gold[key].as_array().unwrap().clone();
                labelled += labels.len();
                found +=
                    labels.iter().filter(|label| items.iter().any(|it| it.kind == kind && cites(it, label))).count();
                for item in items.iter().filter(|item| item.queued && item.kind == kind) {
                    let at = labels.iter().position(|label| cites(item, label));
                    let label = labels.remove(at.unwrap_or_else(|| panic!("not labelled: {item:?}")));
                    assert_eq!(item.owner.as_deref(), label["owner"].as_str(), "{item:?}");
                    assert_eq!(item.due.map(|due| due.to_string()).as_deref(), label["due"].as_str(), "{item:?}");
                    queued += 1;
                }
            }
        }
        assert!(queued > 0 && found * 10 >= labelled * 9, "{language}: {found} of {labelled}");
    }
}

fn cites(item: &Item, label: &Value) -> bool {
    label["lines"].as_array().is_some_and(|lines| lines.contains(&item.source.lines[0].into()))
}

//! A store in format 1, with every kind of record. It is never changed, and every release must open it whole.

use serde_json::{Value, json};

use crate::home::*;

/// A later release may add fields, and nothing else.
fn is_within(frozen: &Value, now: &Value) -> bool {
    match (frozen, now) {
        (Value::Object(frozen), _) => frozen.iter().all(|(key, value)| is_within(value, &now[key])),
        (Value::Array(frozen), Value::Array(now)) => {
            frozen.len() == now.len() && frozen.iter().zip(now).all(|(frozen, now)| is_within(frozen, now))
        }
        _ => frozen == now,
    }
}

#[test]
fn the_format_1_store_opens_whole() {
    let (home, root) = (Home::empty(), fixture("format-1"));
    for file in walkdir::WalkDir::new(&root).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        home.write(file.path().strip_prefix(&root).unwrap().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    let parse = |lines: &str| lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>();
    let (frozen, now) = (parse(&home.read("records.jsonl")), parse(&home.ok(&["export", "--format", "jsonl"])));
    assert_eq!((frozen.len(), now.len()), (32, 32));
    for (frozen, now) in frozen.iter().zip(&now) {
        assert!(is_within(frozen, now), "{frozen}\n{now}");
    }
    let kinds: std::collections::BTreeSet<String> = frozen.iter().map(|record| text(&record["kind"])).collect();
    assert_eq!(kinds.len(), 13);

    assert_eq!(home.broken(&[]), [""; 0]);
    assert_eq!(home.json(&["policy"])["policy"], json!("signed"));
    assert_eq!(home.top("shipping")["title"], "Ship samples by courier");
    assert_eq!(home.pending()[0]["title"], "Order labels");
    assert_eq!(home.feed(&["gate", "79d7f401", "--file", "-"], "The terms are attached.\n").code, 0);
    assert!(home.feed(&["lint", "-"], "It costs 5 USD.").out.contains("warning[currency]"));
    assert!(home.ok(&["agenda", "weekly"]).contains("by courier"));

    home.rewrite("canon/canon.toml", "format = 1", "format = 999");
    assert!(home.refused(&["log"]).contains("999"));
}

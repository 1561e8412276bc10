//! A snapshot file is a row of steps: a line `$ STEP`, then one line of JSON, or text with `|` before each line.

use std::sync::LazyLock;

use chrono::{NaiveDate, Utc};
use regex::{Captures, Regex};
use serde_json::{Value, json};

use crate::home::*;

/// A home with the fixed store in it. All its dates lie in 2021, so whatever a test adds can be told from them.
pub fn fixed_store() -> Home {
    let (home, root) = (Home::empty(), fixture("released"));
    let entries = walkdir::WalkDir::new(format!("{root}/canon")).into_iter().flatten();
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        home.write(file.path().strip_prefix(&root).unwrap().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    home
}

pub struct Snapshot {
    name: &'static str,
    steps: Vec<(String, Value)>,
}

impl Snapshot {
    pub fn new(name: &'static str) -> Self {
        Self { name, steps: Vec::new() }
    }

    pub fn add(&mut self, home: &Home, step: &str, outcome: &Value) {
        self.steps.push((steady_text(home, step), steady(home, outcome)));
    }

    /// Writes the file anew if asked to, and only ever from a binary that was named.
    pub fn record(&self) -> &Self {
        if ["CANON", "CANON_RECORD"].iter().all(|variable| std::env::var_os(variable).is_some()) {
            let written = |(step, outcome): &(String, Value)| match outcome.as_str() {
                Some(text) => format!("$ {step}\n|{}\n", text.replace('\n', "\n|")),
                None => format!("$ {step}\n{outcome}\n"),
            };
            std::fs::write(self.path(), self.steps.iter().map(written).collect::<String>()).unwrap();
        }
        self
    }

    #[track_caller]
    pub fn check(&self) {
        let (released, mut found) = (self.released(), Vec::new());
        for ((step, then), (step_now, now)) in released.iter().zip(&self.steps) {
            if step != step_now {
                found.push(format!("$ {step}\n  is now: {step_now}\n  {now}"));
            } else {
                found.extend(differences("", then, now).iter().map(|difference| format!("$ {step}\n  {difference}")));
            }
        }
        assert!(found.is_empty(), "{} no longer holds:\n{}", self.path(), found.join("\n"));
        assert_eq!(released.len(), self.steps.len());
    }

    fn path(&self) -> String {
        fixture(&format!("released/{}.txt", self.name))
    }

    fn released(&self) -> Vec<(String, Value)> {
        let step = |written: &str| {
            let (step, outcome) = written.split_once('\n').unwrap();
            let text = outcome.strip_prefix('|').map(|text| json!(text.replace("\n|", "\n")));
            (step.into(), text.unwrap_or_else(|| serde_json::from_str(outcome).unwrap()))
        };
        let file = std::fs::read_to_string(self.path()).unwrap();
        file["$ ".len()..file.len() - 1].split("\n$ ").map(step).collect()
    }
}

/// All that is not just a new key in an object.
fn differences(at: &str, then: &Value, now: &Value) -> Vec<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then
            .iter()
            .flat_map(|(key, then)| match now.get(key) {
                Some(now) => differences(&format!("{at}.{key}"), then, now),
                None => vec![format!("{at}.{key} is gone")],
            })
            .collect(),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => (0..then.len())
            .flat_map(|index| differences(&format!("{at}[{index}]"), &then[index], &now[index]))
            .collect(),
        _ if then == now => Vec::new(),
        _ => vec![format!("{at} was {then}\n  {at} is  {now}")],
    }
}

/// Only the fields and their types, for output whose values are free to improve. A list's first item stands for all.
pub fn shape(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), shape(value))).collect(),
        Value::Array(items) => items.iter().take(1).map(shape).collect(),
        Value::String(_) => json!("<text>"),
        Value::Number(_) => json!("<number>"),
        Value::Bool(_) | Value::Null => value.clone(),
    }
}

/// Without what differs from run to run, and without scores.
fn steady(home: &Home, value: &Value) -> Value {
    let field = |(key, value): (&String, &Value)| match key.as_str() {
        "score" | "confidence" => (key.clone(), shape(value)),
        _ => (steady_text(home, key), steady(home, value)),
    };
    match value {
        Value::Object(fields) => fields.iter().map(field).collect(),
        Value::Array(items) => items.iter().map(|item| steady(home, item)).collect(),
        Value::String(text) => json!(steady_text(home, text)),
        _ => value.clone(),
    }
}

fn steady_text(home: &Home, text: &str) -> String {
    static STORE: LazyLock<String> = LazyLock::new(|| {
        let files = walkdir::WalkDir::new(fixture("released/canon")).into_iter().flatten();
        files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect()
    });
    static VARYING: LazyLock<Regex> = LazyLock::new(|| {
        let moment = r"(?<day>[0-9]{4}-[0-9]{2}-[0-9]{2})(?<time>[T ][0-9]{2}:[0-9:.]+(Z|[+-][0-9:]{5})?)?";
        Regex::new(&format!(r"{moment}|(?<hex>(?-u:\b)[0-9a-f]{{8,}}(?-u:\b))|(?<age>[0-9]{{3,}} days)")).unwrap()
    });
    // A run can cross midnight.
    let is_today =
        |day: &str| day.parse().is_ok_and(|day: NaiveDate| (Utc::now().date_naive() - day).num_days().abs() < 2);
    let replace = |found: &Captures| match found.name("day") {
        Some(day) if is_today(day.as_str()) => found.name("time").map_or("<today>", |_| "<now>").into(),
        None if found.name("age").is_some() => "<many> days".into(),
        None if !STORE.contains(&found[0]) => "<hex>".into(),
        _ => found[0].to_string(),
    };
    let folder = home.work.parent().unwrap();
    let spellings = [folder.canonicalize().unwrap(), folder.into()];
    let text = spellings.iter().fold(text.to_string(), |text, path| text.replace(path.to_str().unwrap(), "<home>"));
    VARYING.replace_all(&text, replace).into()
}

#[test]
fn only_a_new_key_is_no_difference() {
    let then = json!({"list": [{"a": 1}], "none": null});
    assert_eq!(differences("", &then, &json!({"list": [{"a": 1, "b": 2}], "none": null, "new": 1})), [""; 0]);
    for now in [
        json!({"list": [{"a": 1}]}),
        json!({"list": [{"a": "1"}], "none": null}),
        json!({"list": [{"a": 1}, {"a": 1}], "none": null}),
    ] {
        assert_eq!(differences("", &then, &now).len(), 1, "{now}");
    }
}

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::home::*;

fn tree(root: &Path, folder: &Path) -> BTreeMap<PathBuf, String> {
    let paths =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with(".work"));
    let file = |path: &Path| [(path.strip_prefix(root).unwrap().into(), fs::read_to_string(path).unwrap())].into();
    paths.flat_map(|path| if path.is_dir() { tree(root, &path) } else { file(&path) }).collect()
}

#[test]
fn init_example_gives_the_repositorys_example() {
    let home = Home::with(&["--example"]);
    let [made, kept] = [home.work.join("canon"), repository().join("canon")];
    assert_eq!(tree(&made, &made), tree(&kept, &kept), "copy canon/ to cli/example/");
    assert!(home.ok(&["verify"]).contains("0 findings"));
    assert_eq!(home.pending().len(), 1);
}

#[test]
fn the_readme_shows_the_real_answer() {
    let readme = fs::read_to_string(repository().join("README.md")).unwrap();
    let answer = Home::with(&["--example"]).ok(&["query", "quote-approval", "--limit", "1"]);
    assert!(readme.contains(&answer), "{answer}");
}

#[test]
fn init_overwrites_nothing() {
    let home = Home::empty();
    home.write("canon/Decisions.md", "ours");
    assert!(home.refused(&["init"]).contains("canon import"));
    assert_eq!(fs::read_dir(home.work.join("canon")).unwrap().count(), 1);
    assert!(Home::new().refused(&["init", "--example"]).contains("already"));
}

#[test]
fn the_store_is_found_from_below_or_by_flag_and_its_absence_is_explained() {
    let home = Home::with(&["--example"]);
    home.write("src/deep/file", "");
    for start in ["src/deep", "canon", "canon/queue"] {
        home.ok(&["-C", start, "query", "deposit"]);
    }
    assert!(home.refused(&["-C", "..", "status"]).contains("canon init"));
    let run = Home::empty().run(&["log", "--json"]);
    assert!(run.code == 2 && serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["error"].is_string());
}

#[test]
fn init_takes_a_zone_and_speaks_the_new_stores_language() {
    let zone = |args: &[&str]| {
        let home = Home::empty();
        let made = home.command(&[&["init", "--json"], args].concat()).env("TZ", ":Asia/Tokyo").output().unwrap();
        serde_json::from_slice::<serde_json::Value>(&made.stdout).unwrap()["timezone"].take()
    };
    assert_eq!([zone(&[]), zone(&["--timezone", "asia/seoul"])], ["Asia/Tokyo", "Asia/Seoul"]);

    let home = Home::empty();
    assert!(home.refused(&["init", "--timezone", "Seoul"]).contains("\"Seoul\" is not a time zone"));
    assert!(home.ok(&["init", "--lang", "ko"]).contains("저장소를 만들었습니다"));
}

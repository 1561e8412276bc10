//! `canon meaning`: fetching, checking, choosing and mending the model.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::home::*;
use crate::mock_hub::{Hub, NAME, WEIGHTS, sha256};
use crate::tiny_model;

const GROUPS: &[&str] = &["refund refunds repay 환불", "courier parcels"];

fn hub_for(home: &Home) -> Hub {
    let folder = home.work.with_file_name("hub");
    tiny_model::write(&folder, GROUPS);
    Hub::serving(folder)
}

fn run(home: &Home, hub: &Hub, args: &[&str]) -> Run {
    let mut command = home.command(args);
    command.env("HF_ENDPOINT", &hub.url);
    finish(command, "")
}

fn turn_on(home: &Home, hub: &Hub) -> Run {
    run(home, hub, &["meaning", "on", "--model", NAME, "--json"])
}

#[track_caller]
fn succeeded(run: Run) -> Value {
    assert_eq!(run.code, 0, "{run:?}");
    serde_json::from_str(&run.out).unwrap()
}

#[track_caller]
fn assert_fails(run: Run, words: &[&str]) {
    assert!(run.code == 2 && words.iter().all(|word| run.err.contains(word)), "{run:?}");
}

fn weights(home: &Home) -> PathBuf {
    PathBuf::from(text(&home.json(&["meaning"])["folder"])).join(WEIGHTS)
}

#[test]
fn on_states_the_size_downloads_and_embeds_and_off_undoes_it() {
    let home = Home::new();
    let hub = hub_for(&home);
    home.decide("refunds", "Refunds are paid within a week");
    assert_eq!(home.json(&["meaning"])["on"], false);

    let on = turn_on(&home, &hub);
    assert!(on.err.starts_with(&format!("Downloading 1 MB of {NAME} from {}", hub.url)), "{on:?}");
    let on = succeeded(on);
    assert_eq!((&on["on"], &on["model"], &on["embedded"]), (&true.into(), &NAME.into(), &1.into()));
    assert_eq!(fs::read(weights(&home)).unwrap(), fs::read(hub.folder.join(WEIGHTS)).unwrap());

    assert!(home.ok(&["meaning", "off"]).contains(&text(&on["folder"])));
    assert!(home.ok(&["meaning"]).starts_with("Meaning is off"));
    assert_eq!(home.json(&["meaning", "off"])["on"], false);
    hub.state().is_down = true;
    assert_eq!(succeeded(turn_on(&home, &hub))["folder"], on["folder"]);
}

#[test]
fn it_needs_no_store_keeps_other_settings_and_outlives_the_cache_folder() {
    let home = Home::empty();
    let hub = hub_for(&home);
    home.write("config.toml", "# Mine\nlanguage = \"en\"\n");
    let with_cache = |cache: &str, args: &[&str]| {
        let mut command = home.command(&[args, &["--json"]].concat());
        command.env("CANON_CONFIG", "config.toml").env("CANON_CACHE", cache).env("HF_ENDPOINT", &hub.url);
        succeeded(finish(command, ""))
    };
    assert_eq!(with_cache("one", &["meaning", "on", "--model", NAME])["embedded"], Value::Null);
    let status = with_cache("another", &["meaning"]);
    assert_eq!((&status["on"], &status["problem"]), (&true.into(), &Value::Null));
    with_cache("another", &["meaning", "off"]);
    assert_eq!(home.read("config.toml"), "# Mine\nlanguage = \"en\"\n");
}

#[test]
fn init_offers_meaning_only_where_it_is_off_and_downloads_nothing() {
    let home = Home::empty();
    let hub = hub_for(&home);
    assert!(run(&home, &hub, &["init"]).err.contains("`canon meaning on`"));
    run(&home, &hub, &["query", "refunds"]);
    run(&home, &hub, &["meaning"]);
    assert_eq!(hub.state().fetched, []);
    assert!(!Home::empty().with_meaning(GROUPS).run(&["init"]).err.contains("meaning"));
}

#[test]
fn a_broken_download_says_so_and_resumes() {
    let home = Home::empty();
    let hub = hub_for(&home);
    hub.state().cut_at = Some(300_000);
    assert_fails(turn_on(&home, &hub), &["model.safetensors broke off at 3", "`canon meaning on`"]);
    assert_eq!(home.json(&["meaning"])["on"], false);
    assert_eq!(hub.starts(), [0, 300_000]);

    hub.state().cut_at = None;
    hub.state().most_at_once = Some(300_000);
    succeeded(turn_on(&home, &hub));
    assert_eq!(hub.starts(), [300_000, 600_000]);
}

#[test]
fn a_server_that_cannot_resume_starts_again() {
    let home = Home::empty();
    let hub = hub_for(&home);
    hub.state().cut_at = Some(300_000);
    assert_fails(turn_on(&home, &hub), &["broke off"]);
    hub.state().cut_at = None;
    hub.state().ignores_ranges = true;
    succeeded(turn_on(&home, &hub));
    assert_eq!(fs::read(weights(&home)).unwrap(), fs::read(hub.folder.join(WEIGHTS)).unwrap());
}

#[test]
fn a_garbled_download_is_thrown_away() {
    let home = Home::empty();
    let hub = hub_for(&home);
    hub.state().garbles_weights = true;
    assert_fails(turn_on(&home, &hub), &["checksum", "`canon meaning on`"]);
    hub.state().garbles_weights = false;
    succeeded(turn_on(&home, &hub));
    assert_eq!(hub.starts(), [0, 0]);
}

#[test]
fn a_damaged_model_is_named_and_on_mends_just_that_file() {
    let damages: [fn(&mut Vec<u8>); 2] = [|bytes| bytes.truncate(1000), |bytes| bytes[200_000] ^= 1];
    for damage in damages {
        let home = Home::new();
        let hub = hub_for(&home);
        succeeded(turn_on(&home, &hub));
        let (path, mut bytes) = (weights(&home), fs::read(weights(&home)).unwrap());
        fs::write(&path, &bytes).unwrap();
        assert_eq!(home.run(&["meaning"]).code, 0, "a file that was only touched is sound");

        damage(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        let status = home.run(&["meaning"]);
        assert!(status.code == 1 && status.err.contains("damaged") && status.err.contains("`canon meaning on`"));

        hub.state().fetched.clear();
        assert_eq!(run(&home, &hub, &["meaning", "on"]).code, 0);
        assert_eq!(hub.state().fetched, [(WEIGHTS.into(), 0)]);
        assert_eq!(home.json(&["meaning"])["problem"], Value::Null);
    }
}

#[test]
fn weights_in_hugging_faces_cache_are_copied() {
    let home = Home::empty();
    let hub = hub_for(&home);
    let bytes = fs::read(hub.folder.join(WEIGHTS)).unwrap();
    home.write(&format!("../.cache/huggingface/hub/models--team--tiny/blobs/{}", sha256(&bytes)), &bytes);
    succeeded(turn_on(&home, &hub));
    assert!(hub.starts().is_empty());
}

#[test]
fn another_kind_of_model_is_refused_before_its_weights_are_fetched() {
    let home = Home::empty();
    let hub = hub_for(&home);
    home.rewrite("../hub/config.json", "\"bert\"", "\"mpnet\"");
    assert_fails(turn_on(&home, &hub), &["cannot run", "model_type: mpnet", "BERT"]);
    assert!(hub.starts().is_empty());
    fs::remove_file(hub.folder.join(WEIGHTS)).unwrap();
    assert_fails(turn_on(&home, &hub), &["has no file model.safetensors"]);
}

#[test]
fn a_wrong_name_or_folder_changes_nothing() {
    let home = Home::empty();
    let hub = hub_for(&home);
    let on = |model| run(&home, &hub, &["meaning", "on", "--model", model]);
    assert_fails(on("team/other"), &["offers no model team/other"]);
    assert_fails(on("../nowhere"), &["neither a folder nor"]);
    assert_fails(on("."), &["config.json"]);
    hub.state().is_down = true;
    assert_fails(on(NAME), &["503", "HF_ENDPOINT"]);
    for (file, from, to, told) in [
        ("config.json", "\"num_attention_heads\":2", "\"num_attention_heads\":0", "damaged"),
        ("config.json", "\"num_hidden_layers\":1", "\"num_hidden_layers\":2", "encoder.layer.1"),
        ("modules.json", "Pooling", "Dense", "cannot run"),
        ("1_Pooling/config.json", "mean", "max", "pooling_mode: max_tokens"),
        ("tokenizer.json", "BertPreTokenizer", "ByteLevel", "cannot run"),
        ("tokenizer.json", "\"ids\":[1]", "\"ids\":[99999]", "damaged"),
    ] {
        tiny_model::write(&hub.folder, GROUPS);
        home.rewrite(&format!("../hub/{file}"), from, to);
        assert_fails(on("../hub"), &[told]);
    }
    assert_eq!(home.json(&["meaning"])["on"], false);
}

#[test]
fn questions_and_drafts_fall_back_to_words_when_the_model_is_damaged() {
    let home = Home::new().with_meaning(GROUPS);
    let id = home.decide("refunds", "Refunds are paid within a week");
    fs::write(weights(&home), "not a model").unwrap();
    let run = home.run(&["query", "when do we repay?"]);
    assert!(run.code == 1 && run.err.contains("damaged") && run.err.contains("`canon meaning on`"), "{run:?}");
    assert_eq!(home.top("refunds")["id"], id);

    let run = home.feed(&["lint", "-", "--json"], "We repay soon. [needs check]");
    assert!(run.code == 1 && run.err.contains("damaged"), "{run:?}");
    let output: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!([&output["compared_by"], &output["findings"][0]["rule"]], ["words", "unchecked"]);
}

#[test]
#[ignore = "needs the real model's folder in CANON_TEST_MODEL"]
fn the_real_model_relates_other_words_and_other_languages() {
    let home = Home::new();
    let refunds = home.decide("refunds", "Refunds are paid within a week");
    let remote = home.decide("재택", "금요일에는 집에서 근무한다");
    let parking = home.decide("駐車場", "来客用の駐車場は建物の裏とする");
    let folder = std::env::var("CANON_TEST_MODEL").unwrap();
    assert_eq!(home.json(&["meaning", "on", "--model", &folder])["embedded"], 3);
    for (question, id) in [
        ("How soon do customers get their money back?", &refunds),
        ("환불은 언제 받나요?", &refunds),
        ("Can I work from home?", &remote),
        ("Where do visitors leave their cars?", &parking),
    ] {
        assert_eq!(&text(&home.top(question)["id"]), id, "{question}");
    }
}

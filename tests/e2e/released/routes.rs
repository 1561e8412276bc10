//! Every route of the page's `api/`.

use serde_json::{Value, json};

use super::snapshot::{Snapshot, fixed_store, shape};
use crate::page::{Reply, Server};

const MINUTES: &str = "minutes/2021-05-03-weekly.md";

/// Of a refusal only the fields are kept: its status and its wording are free.
fn outcome(reply: Reply) -> Value {
    if (200..300).contains(&reply.status) {
        return json!({"status": reply.status, "body": reply.body});
    }
    json!({"refused": {"error": shape(&reply.body["error"]), "has_hint": reply.body.get("hint").is_some()}})
}

#[test]
fn every_route_answers_as_released() {
    let (home, mut snapshot) = (fixed_store(), Snapshot::new("routes"));
    let server = Server::start(&home);
    for route in [
        "state",
        "queue",
        "query?text=shipping",
        "query?text=shipping&as_of=2021-03-15&kind=decision&limit=1",
        "topics",
        "topic?name=shipping",
        "topic?name=fax",
        "records?kind=task",
        "records?kind=term",
        "records?kind=person",
        "meetings",
        &format!("minutes?path={MINUTES}"),
        "source?path=sources/2021-05-03-weekly.md",
        "query",
        "query?text=shipping&as_of=someday",
        "records?kind=nothing",
        "minutes?path=minutes/nothing.md",
        "source?path=sources/nothing.md",
        "approve",
        "nothing",
    ] {
        snapshot.add(&home, &format!("GET {route}"), &outcome(server.get(&format!("api/{route}"))));
    }
    snapshot.add(&home, "GET query?text=zebras", &shape(&outcome(server.get("api/query?text=zebras"))));

    let mut post = |route: &str, body: Value| {
        let reply = outcome(server.post(route, body.as_str().map_or(body.to_string(), String::from)));
        snapshot.add(&home, &format!("POST {route} {body}"), &reply);
        reply["body"].clone()
    };
    let seen = |id: &Value| {
        let proposal = home.pending().into_iter().find(|proposal| proposal["id"] == *id).unwrap();
        json!({"id": id, "digest": proposal["digest"]})
    };
    let pending = home.pending().remove(0);
    let (id, change, stale) = (&pending["id"], &pending["changes"][0]["id"], seen(&pending["id"]));
    post("edit", json!({"shown": stale, "change": change, "fields": {"due": "2021-05-14"}, "note": "Later"}));
    post("approve", json!({"shown": [stale]}));
    post("edit", json!({"shown": seen(id), "change": change, "fields": {"colour": "red"}}));
    post("rename", json!({"shown": seen(id), "wrong": "labels", "right": ""}));
    post("rename", json!({"shown": seen(id), "wrong": "Ben Ode", "right": "Ben Oden"}));
    post("approve", json!({"shown": [seen(id)]}));

    let promoted = post("promote", json!({"id": "8fab3137"}));
    post("reject", json!({"shown": [seen(&promoted["id"])]}));
    post("reject", json!({"shown": [seen(&promoted["id"])], "why": "It was done"}));
    post("promote", json!({"id": "ffffffff"}));

    let fields = json!({"text": "Watch the cash", "topic": "cash", "why": "It ran short"});
    post("add", json!({"minutes": MINUTES, "passages": [2, 2], "kind": "decision", "fields": fields}));
    post("add", json!({"minutes": MINUTES, "passages": [90, 99], "kind": "decision", "fields": fields}));
    post("ingest?name=2021-06-14-stock.md&encoding=utf-8", json!("TODO: Count the stock\n"));
    post("ingest", json!("TODO: Count the stock\n"));

    home.write("draft.md", "The min qty is ten.\n");
    let request = json!(home.propose(&["request", "email", "--to", "Ben", "--file", "draft.md"]));
    post("approve", json!({"shown": [seen(&request)]}));
    post("approve", json!({"shown": [seen(&request)], "why": "Ben says it so"}));
    post("approve", json!("not JSON"));
    post("state", json!({}));
    snapshot.record().check();
}

//! Every command's exit code and what it prints for scripts: `--json`, `--oneline` and piped lists.

use serde_json::{Value, json};

use super::snapshot::{Snapshot, fixed_store, shape};
use crate::home::*;

const NOTES: &str = "# Planning, 2021-06-07\n\nAttendees: Noor Aziz, Ben Ode\n\n\
    - Decision: Returns are free for thirty days\n  - Why: Paid returns caused most complaints\n\
    - Action: Ben to order return slips by June 11\n";
const TALK: &str = "WEBVTT\n\n00:00:01.000 --> 00:00:04.000\n<v Ana>Good morning.\n\n\
    00:00:05.000 --> 00:00:08.000\n<v Ben>Morning, Ana.\n";
const ADR: &str = "# 1. Use Postgres\n\nDate: 2021-02-01\n\n## Status\n\nAccepted\n\n## Context\n\nWe run it already.\n\n\
    ## Decision\n\nWe will use Postgres.\n";

struct Story {
    home: Home,
    language: &'static str,
    snapshot: Snapshot,
}

impl Story {
    fn run(&self, line: &str) -> Run {
        let words = shell_words::split(line).unwrap();
        let mut command = self.home.command(&words.iter().map(String::as_str).collect::<Vec<_>>());
        command.env("CANON_LANG", self.language).env("CANON_CONFIG", self.home.work.join("config.toml"));
        finish(command, "")
    }

    fn step(&mut self, line: &str, view: impl Fn(&str) -> Value) -> Run {
        let run = self.run(line);
        self.snapshot.add(&self.home, &format!("{line} => {}", run.code), &view(&run.out));
        run
    }

    fn json(&mut self, line: &str) -> Value {
        parsed(&self.step(&format!("--json {line}"), parsed).out)
    }

    fn shape(&mut self, line: &str) {
        self.step(&format!("--json {line}"), |out| shape(&parsed(out)));
    }

    fn text(&mut self, line: &str) {
        self.step(line, |out| json!(out));
    }

    fn list(&mut self, line: &str) {
        self.json(line);
        self.text(&format!("--oneline {line}"));
        self.text(line);
    }

    fn propose(&mut self, line: &str) -> String {
        self.json(line)["proposals"][0]["id"].as_str().unwrap_or("none").into()
    }

    /// Proposes and approves, and returns the record's id.
    fn record(&mut self, line: &str) -> String {
        let id = self.propose(line);
        self.json(&format!("approve {id} --as Ana --yes"))["records"][0]["id"].as_str().unwrap_or("none").into()
    }
}

/// What is not JSON is kept as text.
fn parsed(out: &str) -> Value {
    serde_json::from_str(out).unwrap_or_else(|_| json!(out))
}

/// Each chapter starts from the fixed store. Records of one day are listed by their random ids, so lists come first.
fn tell(language: &'static str) -> Snapshot {
    let chapters = [reading, mistakes, proposing, reviewing, meetings, going_out, mending, setting_up];
    chapters.iter().fold(Snapshot::new("commands"), |snapshot, chapter| {
        let mut story = Story { home: fixed_store(), language, snapshot };
        chapter(&mut story);
        story.snapshot
    })
}

#[test]
fn every_command_answers_as_released() {
    tell("en").record().check();
}

#[test]
fn scripts_get_the_same_in_korean() {
    tell("ko").check();
}

#[test]
fn scripts_get_the_same_in_japanese() {
    tell("ja").check();
}

fn reading(story: &mut Story) {
    for line in ["log", "topics", "queue", "task list --all", "term list", "person list", "stats"] {
        story.list(line);
    }
    for line in ["query shipping", "show 405caa33", "log --kind task --status open --person Ben"] {
        story.json(line);
        story.text(&format!("--oneline {line}"));
    }
    for line in [
        "search 휴가",
        "query 'why by courier' -n 1 --kind decision",
        "query shipping --as-of 2021-03-15",
        "query fax",
        "log --kind rejection",
        "log --topic nothing",
        "task list --overdue --owner Ben",
        "show 533c3dd5",
        "status",
        "-C canon/minutes policy",
        "graph",
        "graph shipping --fence",
        "brief --date 2021-05-10 --since 2021-04-01",
        "brief --date 2021-05-10 --since 2021-04-01 --for Ben --days 2 --markdown",
        "agenda weekly --date 2021-05-10",
        "context",
        "context --since 2021-04-06 --for shipping --budget 2000",
        "verify",
        "export out",
    ] {
        story.json(line);
    }
    story.shape("query zebras");
    story.step("export --format jsonl", |out| out.lines().map(parsed).collect());
    story.text("context");
}

fn mistakes(story: &mut Story) {
    story.home.write("bad.json", "{\"text\": }");
    for line in [
        "-C .. log",
        "-C nowhere log",
        "init",
        "show ffffffff",
        "log --since someday",
        "log --nothing",
        "decide tea",
        "decide tea '' --why Thirst",
        "decide tea 'Tea is at four' --why Thirst --supersedes bb09761d",
        "task done 405caa33",
        "topic rename nothing something",
        "propose bad.json",
        "approve 533c3dd5",
        "approve 533c3dd5 --digest 0000 --as Ana --yes",
        "reject ffffffff --why No --as Ana --yes",
        "review",
        "ingest nothing.md",
        "import nothing",
        "promote ffffffff",
        "send baff7a3f",
        "verify --staged",
        "git install",
        "--oneline log",
    ] {
        story.json(line);
    }
    story.text("show ffffffff");
}

fn proposing(story: &mut Story) {
    story
        .home
        .write("item.json", r#"{"title": "Tea is at four", "topic": "tea", "why": "Thirst", "grounds": "A poll"}"#);
    for line in [
        "decide shipping 'Ship samples by van' --why 'We own one' --supersedes 405caa33 --date 2021-06-01 \
         --rejected Drones --rules-out 'by courier' --by Ben --review-by 2021-12-01 --source 'A call' \
         --as Bot --grounds 'The fleet list' --hesitation 'The van is old'",
        "amend d4928d2e '여름 휴가는 8월에 갑니다'",
        "retract 7895d0c2 --why 'Buyers left' --date 2021-06-02",
        "topic rename shipping samples",
        "topic merge fax samples --why 'One matter'",
        "task change 1c38cb93 --due 2021-06-30",
        "task done 1c38cb93 --why Priced",
        "term add SKU 'One thing that we stock' --alias item --avoid S.K.U. --misheard skew",
        "person add 'Noor Aziz' --role Printer --alias Noor",
        "propose item.json",
    ] {
        story.record(line);
    }
    let task = story.record("task add 'Wash the van' --owner Ben --due 2021-06-04");
    story.record(&format!("task cancel {task}"));
    story.json("decide paint 'Paint the hall green' --why 'It is calm'");
    story.json("decide 휴가 '여름 휴가는 7월에 간다' --why '주문이 적다'");
    story.text("--oneline term add PO 'A purchase order'");
    story.text("person add 'Tom Reed'");
}

fn reviewing(story: &mut Story) {
    story.json("edit 533c3dd5 --due 2021-05-14 --note 'The printer is away'");
    story.json("approve --all --as Ana --yes");
    story.json("approve --all --as Ana --yes");
    let id = story.propose("decide tea 'Tea is at four' --why Thirst");
    story.json(&format!("reject {id} --why 'Too late' --as Ana -y"));
    story.json("queue");
    let id = story.propose("decide tea 'Tea is at three' --why Thirst");
    story.text(&format!("--oneline approve {id} --as Ana --yes"));
    story.json("policy terminal");
    let id = story.propose("policy explicit");
    story.json(&format!("approve {id} --as Ana --yes"));
}

fn meetings(story: &mut Story) {
    for (path, text) in [("notes.md", NOTES), ("talk.vtt", TALK), ("adr/0001-use-postgres.md", ADR)] {
        story.home.write(path, text);
    }
    story.list("promote");
    story.json("promote 8fab3137");
    story.list("transcript talk.vtt");
    story.list("extract notes.md");
    story.json("ingest notes.md");
    story.json("ingest notes.md");
    story.record("import adr");
    story.home.write("canon/inbox/2021-06-14-stock.md", "TODO: Count the stock\n");
    story.json("watch --once --settle 0");
}

fn going_out(story: &mut Story) {
    story.home.write("terms.txt", "The terms are attached.\n");
    story.home.write("draft.md", "The min qty is ten.\n");
    story.home.write("config.toml", "[send]\nemail = [\"true\"]\n");
    story.shape("lint draft.md");
    story.json("lint terms.txt");
    story.json("gate baff7a3f --file terms.txt --to Ben");
    story.json("gate baff7a3f --file draft.md");
    story.json("send baff7a3f");
    story.json("send baff7a3f");
    story.record("request publish --to Site --file terms.txt --undo 'Take it down' --grounds Asked --hesitation None");
    story.shape("lint draft.md --fix");
}

fn mending(story: &mut Story) {
    story.json("adopt");
    story.json("resolve");
    story.record("decide tea 'Tea is at four' --why Thirst --date 2021-06-01");
    story.home.rewrite("canon/decisions.md", "why: Thirst", "why: Habit");
    story.record("adopt");
    story.record("redact 22048019 --why 'It named a buyer'");
    story.home.rewrite("canon/decisions.md", "Parcels got lost", "Parcels came late");
    story.json("verify");
    story.text("--oneline verify");
    story.json("query shipping");
    story.json("adopt");
    story.home.write("canon/tasks-LAPTOP-7Q2.md", story.home.read("canon/tasks.md"));
    story.json("resolve");
}

fn setting_up(story: &mut Story) {
    story.home.write("../new/file", "");
    story.home.write("../example/file", "");
    story.home.git_ok(&["init", "-b", "main"]);
    story.home.commit();
    for line in [
        "-C ../new init --lang ko --timezone Asia/Seoul",
        "-C ../example init --example",
        "git install",
        "verify --staged",
        "verify --against main",
        "git merge canon/tasks.md canon/tasks.md canon/tasks.md canon/tasks.md",
        "agent install claude --dry-run",
        "agent install codex",
        "agent uninstall codex",
        "extractor",
        "extractor set command --timeout 9 -- my-model --fast",
        "extractor set openai --model m --url https://models.example/v1 --key-env MY_KEY",
        "extractor set ollama --model m",
        "extractor set anthropic --model m",
        "extractor set builtin",
        "handoff",
        "handoff 'Priced the boxes' --blocker 'No tape' --next 'Order tape'",
        "handoff",
        "hook claude",
    ] {
        story.json(line);
    }
    // These name the binary's path, or every command.
    for line in ["watch install --manager systemd", "completions bash", "man pages"] {
        story.shape(line);
    }
}

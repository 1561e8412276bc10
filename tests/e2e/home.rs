//! A temporary home with a working folder in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const LOGS: [&str; 4] = ["decisions.md", "tasks.md", "glossary.md", "people.md"];

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().into()
}

pub fn fixture(name: &str) -> String {
    repository().join("tests/fixtures").join(name).display().to_string()
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub struct Home {
    home: tempfile::TempDir,
    pub work: PathBuf,
}

impl Home {
    pub fn empty() -> Self {
        let home = tempfile::tempdir().unwrap();
        let work = home.path().join("우리 team");
        fs::create_dir(&work).unwrap();
        Self { home, work }
    }

    pub fn with(init: &[&str]) -> Self {
        let home = Self::empty();
        home.ok(&[&["init"], init].concat());
        home
    }

    pub fn new() -> Self {
        Self::with(&[])
    }

    /// Any program, cut off from the settings of whoever runs the tests.
    pub fn program(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        let bin = Path::new(env!("CARGO_BIN_EXE_canon")).parent().unwrap().into();
        let path =
            std::iter::once(bin).chain(std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect::<Vec<_>>());
        command.args(args).current_dir(&self.work).env_clear().env("PATH", std::env::join_paths(path).unwrap());
        command
            .env("HOME", self.home.path())
            .env("CANON_CACHE", self.home.path().join("cache"))
            .env("CANON_USER", "Ana");
        command.env("GIT_CONFIG_NOSYSTEM", "1");
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        self.program(env!("CARGO_BIN_EXE_canon"), args)
    }

    pub fn feed(&self, args: &[&str], input: &str) -> Run {
        finish(self.command(args), input)
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.feed(args, "")
    }

    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!(run.code, 0, "canon {args:?}: {run:?}");
        run.out
    }

    /// Expects an error, and returns what it said.
    #[track_caller]
    pub fn refused(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!(run.code, 2, "canon {args:?}: {run:?}");
        run.err
    }

    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        let run = self.run(&[args, &["--json"]].concat());
        assert!(run.code < 2, "canon {args:?}: {run:?}");
        serde_json::from_str(&run.out).unwrap()
    }

    #[track_caller]
    pub fn propose(&self, args: &[&str]) -> String {
        text(&self.json(args)["proposals"][0]["id"])
    }

    #[track_caller]
    pub fn approve(&self, id: &str) -> Value {
        self.json(&["approve", id, "--as", "Ana", "--yes"])["records"].take()
    }

    /// Proposes and approves, and returns the record's id.
    #[track_caller]
    pub fn record(&self, args: &[&str]) -> String {
        text(&self.approve(&self.propose(args))[0]["id"])
    }

    pub fn decide(&self, topic: &str, sentence: &str) -> String {
        self.record(&["decide", topic, sentence, "--why", "It was time"])
    }

    pub fn pending(&self) -> Vec<Value> {
        self.json(&["queue"])["proposals"].as_array().unwrap().clone()
    }

    pub fn top(&self, question: &str) -> Value {
        self.json(&["query", question])["results"][0].take()
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.work.join(path)).unwrap()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.work.join(path).parent().unwrap()).unwrap();
        fs::write(self.work.join(path), bytes).unwrap();
    }

    #[track_caller]
    pub fn rewrite(&self, path: &str, from: &str, to: &str) {
        assert!(self.read(path).contains(from), "{from:?} is not in {path}");
        self.write(path, self.read(path).replace(from, to));
    }

    pub fn logs(&self) -> [String; 4] {
        LOGS.map(|name| self.read(&format!("canon/{name}")))
    }
}

pub fn finish(mut command: Command, input: &str) -> Run {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that reads no input may be gone already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

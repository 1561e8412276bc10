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

/// The binary under test: the one just built, or the one whose full path CANON gives.
fn binary() -> String {
    std::env::var("CANON").unwrap_or(env!("CARGO_BIN_EXE_canon").into())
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
        let bin = Path::new(&binary()).parent().unwrap().into();
        let path =
            std::iter::once(bin).chain(std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect::<Vec<_>>());
        command.args(args).current_dir(&self.work).env_clear().env("PATH", std::env::join_paths(path).unwrap());
        command
            .env("HOME", self.home.path())
            .env("CANON_CACHE", self.home.path().join("cache"))
            .env("CANON_USER", "Ana");
        command.env("GIT_CONFIG_NOSYSTEM", "1");
        // Windows finds the user's folders without HOME, and opens no socket without SystemRoot.
        command.env("CANON_CONFIG", self.home.path().join(".config/canon/config.toml"));
        command.envs(["USERPROFILE", "APPDATA", "LOCALAPPDATA"].map(|name| (name, self.home.path())));
        let of_windows = ["SystemRoot", "ComSpec", "PATHEXT", "TEMP", "TMP"].into_iter().filter(|_| cfg!(windows));
        command.envs(of_windows.filter_map(|name| Some((name, std::env::var_os(name)?))));
        // No test looks for the models of whoever runs it.
        command.env("CANON_DETECT", "off");
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        self.program(&binary(), args)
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

    pub fn run_git(&self, args: &[&str]) -> Run {
        let settings = ["user.name=Ana", "user.email=ana@example.com", "core.editor=true", "gc.auto=0"];
        finish(self.program("git", &[&settings.map(|setting| ["-c", setting]).concat(), args].concat()), "")
    }

    pub fn git(&self, args: &[&str]) -> bool {
        self.run_git(args).code == 0
    }

    #[track_caller]
    pub fn git_ok(&self, args: &[&str]) -> Run {
        let run = self.run_git(args);
        assert_eq!(run.code, 0, "git {args:?}: {run:?}");
        run
    }

    #[track_caller]
    pub fn commit(&self) {
        self.git_ok(&["add", "-A"]);
        self.git_ok(&["commit", "-m", "Change"]);
    }

    /// A new store in a new repository, committed on `main`.
    pub fn in_git() -> Self {
        let home = Self::empty();
        home.git_ok(&["init", "-b", "main"]);
        home.ok(&["init"]);
        home.commit();
        home
    }

    pub fn cloned(&self) -> Self {
        let clone = Self::empty();
        clone.git_ok(&["clone", self.work.to_str().unwrap(), "."]);
        clone
    }

    /// The rules that `verify` finds broken.
    pub fn broken(&self, flags: &[&str]) -> Vec<String> {
        let findings = self.json(&[&["verify"], flags].concat())["findings"].take();
        findings.as_array().unwrap().iter().map(|finding| text(&finding["rule"])).collect()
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

/// How often a slow test repeats: a few times, or with CANON_THOROUGH set, the full number.
pub fn rounds(few: u64, full: u64) -> u64 {
    if std::env::var_os("CANON_THOROUGH").is_some() { full } else { few }
}

/// Made up, and put together here so that no scanner takes this file for a leak.
pub fn a_key() -> String {
    ["AKIA", "Q7ZT4M2W", "9XK3B6RD"].concat()
}

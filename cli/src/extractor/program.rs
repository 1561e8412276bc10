//! One call to a program, such as an agent's command-line client.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use canon_minutes::Prompt;
use serde_json::Value;

use super::config::{Provider, Settings};
use super::excerpt;
use crate::failure::{Failure, Result};

/// Tells the program, and any canon that it starts, that it runs on canon's behalf.
const EXTRACTING: &str = "CANON_EXTRACTING";
const MAX_OUTPUT_BYTES: u64 = 10_000_000;

/// The presets turn off tools, hooks and saved sessions, as far as each client allows.
const CLAUDE: &[&str] = &[
    "claude",
    "-p",
    "--output-format",
    "json",
    "--tools",
    "",
    "--strict-mcp-config",
    "--safe-mode",
    "--no-session-persistence",
];
const CODEX: &[&str] = &[
    "codex",
    "exec",
    "--ephemeral",
    "--skip-git-repo-check",
    "--sandbox",
    "read-only",
    "-c",
    "features.shell_tool=false",
    "-c",
    "features.hooks=false",
    "-c",
    "web_search=\"disabled\"",
];

pub struct Program {
    provider: Provider,
    program: String,
    args: Vec<String>,
    time_limit: Duration,
}

impl Program {
    pub fn new(settings: &Settings) -> Result<Self> {
        let mut words = match settings.provider {
            Provider::Claude => CLAUDE.to_vec(),
            Provider::Codex => CODEX.to_vec(),
            _ => settings.command.iter().map(String::as_str).collect(),
        }
        .into_iter()
        .map(String::from);
        let program = words.next().filter(|program| !program.is_empty()).ok_or_else(|| {
            Failure::new("no program is named", "run `canon extractor set command -- PROGRAM ARGS...`")
        })?;
        let mut args: Vec<String> = words.collect();
        if let (Provider::Claude | Provider::Codex, Some(model)) = (settings.provider, &settings.model) {
            args.extend(["--model".into(), model.clone()]);
        }
        Ok(Self { provider: settings.provider, program, args, time_limit: settings.time_limit() })
    }

    pub fn name(&self) -> String {
        format!("`{}`", shell_words::join(std::iter::once(&self.program).chain(&self.args)))
    }

    pub fn call(&self, prompt: &Prompt) -> Result<String> {
        if std::env::var_os(EXTRACTING).is_some_and(|value| value == "1") {
            return Err(Failure::new("canon was started by its own extractor", "have the program print its answer"));
        }
        let mut folder = tempfile::Builder::new();
        #[cfg(unix)]
        folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = folder.prefix("canon-").tempdir()?;
        let folder = folder.path();
        let mut child = self.start(prompt, folder).map_err(|cause| {
            Failure::new(
                format!("cannot run {}: {cause}", self.program),
                "install it, choose another with `canon extractor set`",
            )
        })?;
        let status = self.wait(&mut child, folder);
        if status.is_err() {
            let _ = child.kill();
            let _ = child.wait();
        }
        let (status, out) = (status?, read(&folder.join("out"))?);
        let envelope: Value = serde_json::from_str(&out).unwrap_or_default();
        let failed = |how: &str| {
            let err = read(&folder.join("err")).unwrap_or_default();
            let last_words = [&err, &out].into_iter().find_map(|text| text.trim().lines().last());
            let words = excerpt(envelope["result"].as_str().or(last_words).unwrap_or("it printed nothing"));
            Failure::new(format!("{} {how}: {words}", self.program), "check that it works by itself, and is logged in")
        };
        match self.provider {
            _ if !status.success() => Err(failed(&format!("failed ({status})"))),
            Provider::Claude => Some(&envelope["structured_output"])
                .filter(|answer| answer.is_object() && envelope["is_error"] != true)
                .map(Value::to_string)
                .ok_or_else(|| failed("gave no answer")),
            Provider::Codex => read(&folder.join("answer")).map_err(|_| failed("gave no answer")),
            _ => Ok(out),
        }
    }

    /// Its streams are files: a pipe can fill up, or be held open by something that the program left running.
    fn start(&self, Prompt { system, user, schema, .. }: &Prompt, folder: &Path) -> io::Result<Child> {
        let mut command = Command::new(&self.program);
        command.args(&self.args).env(EXTRACTING, "1");
        // Away from the project, a client loads none of its instructions or settings.
        match self.provider {
            Provider::Claude => _ = command.current_dir(folder).arg("--json-schema").arg(schema.to_string()),
            Provider::Codex => {
                fs::write(folder.join("schema.json"), schema.to_string())?;
                command.current_dir(folder).arg("--output-schema").arg(folder.join("schema.json"));
                command.arg("-o").arg(folder.join("answer"));
            }
            _ => {}
        }
        fs::write(folder.join("in"), format!("{system}\nThe reply's schema: {schema}\n\n{user}\n"))?;
        command.stdin(File::open(folder.join("in"))?);
        command.stdout(File::create(folder.join("out"))?).stderr(File::create(folder.join("err"))?).spawn()
    }

    fn wait(&self, child: &mut Child, folder: &Path) -> Result<ExitStatus> {
        let started = Instant::now();
        let is_flooded = |name: &str| fs::metadata(folder.join(name)).is_ok_and(|file| file.len() > MAX_OUTPUT_BYTES);
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(status);
            }
            if is_flooded("out") || is_flooded("err") {
                return Err(Failure::new(
                    format!("{} does not stop printing", self.program),
                    "check that it works by itself",
                ));
            }
            if started.elapsed() > self.time_limit {
                let message = format!("{} did not answer within {} s", self.program, self.time_limit.as_secs());
                return Err(Failure::new(message, "allow longer with `--timeout` in `canon extractor set`"));
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

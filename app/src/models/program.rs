//! One call to a program, such as an agent's command-line client.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use canon_text::{Arg, msg};
use serde_json::Value;

use super::call::{Prompt, excerpt, failed, unavailable};
use super::config::{Provider, Settings};
use super::process::Group;
use super::profile::{CLAUDE_CONTEXT, HOSTED_CONTEXT};
use crate::workspace::failure::{Failure, Result};
use crate::workspace::host::Host;
use crate::workspace::programs;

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
    // Nothing else keeps the user's MCP servers from starting. The login stays.
    "--ignore-user-config",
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
    context: Option<usize>,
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
        let program = words
            .next()
            .filter(|program| !program.is_empty())
            .ok_or_else(|| Failure::new(msg!("model-no-program"), msg!("model-no-program-hint")))?;
        let mut args: Vec<String> = words.collect();
        if let (Provider::Claude | Provider::Codex, Some(model)) = (settings.provider, &settings.model) {
            args.extend(["--model".into(), model.clone()]);
        }
        Ok(Self {
            provider: settings.provider,
            program,
            args,
            time_limit: settings.time_limit(false),
            context: settings.context_tokens(),
        })
    }

    pub fn name(&self) -> String {
        format!("`{}`", shell_words::join(std::iter::once(&self.program).chain(&self.args)))
    }

    pub fn context_tokens(&self) -> usize {
        self.context.unwrap_or(if self.provider == Provider::Claude { CLAUDE_CONTEXT } else { HOSTED_CONTEXT })
    }

    pub fn call(&self, host: &Host, prompt: &Prompt) -> Result<String> {
        if host.is_extracting {
            return Err(Failure::new(msg!("model-recursion"), msg!("model-recursion-hint")));
        }
        let mut folder = tempfile::Builder::new();
        #[cfg(unix)]
        folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = folder.prefix("canon-").tempdir()?;
        let folder = folder.path();
        let name = &self.program;
        let group = self.start(prompt, folder).map_err(|cause| {
            unavailable(msg!("system-cannot-run", path = name, cause), msg!("model-cannot-run-hint"))
        })?;
        let (status, out) = (self.wait(group, folder)?, read(&folder.join("out"))?);
        let envelope: Value = serde_json::from_str(&out).unwrap_or_default();
        let words = || -> Arg {
            let err = read(&folder.join("err")).unwrap_or_default();
            let last_words = [&err, &out].into_iter().find_map(|text| text.trim().lines().last());
            let words = envelope["result"].as_str().or(last_words);
            words.map_or_else(|| msg!("model-printed-nothing").into(), |words| excerpt(words).into())
        };
        let broken = |problem| unavailable(problem, msg!("model-program-failed-hint"));
        let silent = || broken(msg!("model-program-silent", name, words = words()));
        match self.provider {
            _ if !status.success() => {
                Err(broken(msg!("model-program-failed", name, status = ending(status), words = words())))
            }
            Provider::Claude => Some(&envelope["structured_output"])
                .filter(|answer| answer.is_object() && envelope["is_error"] != true)
                .map(Value::to_string)
                .ok_or_else(silent),
            Provider::Codex => read(&folder.join("answer")).map_err(|_| silent()),
            _ => Ok(out),
        }
    }

    /// Its streams are files: a pipe can fill up, or be held open by something that the program left running.
    fn start(&self, prompt: &Prompt, folder: &Path) -> io::Result<Group> {
        let (system, user, schema) = (prompt.system, prompt.user, prompt.schema(self.provider == Provider::Codex));
        let mut command = programs::command(&self.program);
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
        command.stdout(File::create(folder.join("out"))?).stderr(File::create(folder.join("err"))?);
        Group::start(command)
    }

    fn wait(&self, mut group: Group, folder: &Path) -> Result<ExitStatus> {
        let started = Instant::now();
        let is_flooded = |name: &str| fs::metadata(folder.join(name)).is_ok_and(|file| file.len() > MAX_OUTPUT_BYTES);
        loop {
            if let Some(status) = group.status()? {
                return Ok(status);
            }
            if is_flooded("out") || is_flooded("err") {
                return Err(failed(msg!("model-floods", name = &self.program), msg!("model-floods-hint")));
            }
            if started.elapsed() > self.time_limit {
                let problem = msg!("model-timed-out", name = &self.program, seconds = self.time_limit.as_secs());
                return Err(unavailable(problem, msg!("model-timed-out-hint")));
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

fn ending(status: ExitStatus) -> Arg {
    status.code().map_or_else(|| status.to_string().into(), |code| msg!("model-exit-status", code).into())
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

//! What an agent's tool call would do, as far as its input shows: the files that it writes, and any verdict.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::shell::{self, Simple};

pub const VERDICT_COMMANDS: [&str; 3] = ["approve", "reject", "review"];

const EDITING_TOOLS: &str =
    "edit multiedit write notebookedit delete strreplace write_file replace edit_file delete_file";
const SHELL_TOOLS: &str = "bash powershell monitor shell run_shell_command exec_command local_shell";
const PATH_FIELDS: [&str; 5] = ["file_path", "path", "absolute_path", "target_file", "notebook_path"];
/// Programs whose arguments are only text to them.
const READERS: &str =
    "echo printf grep egrep rg ag cat less head tail git gh man ls wc diff jq which type select-string";
const WRITERS: &str = "tee rm mv truncate shred unlink vi vim nvim nano ed ex emacs patch sponge dd set-content add-content \
    out-file clear-content remove-item move-item del ren";
const COPIERS: &str = "cp install rsync ln copy-item copy";
const SHELLS: &str = "sh bash zsh dash fish eval pwsh powershell cmd su watch";
const TERMINALS: &str = "script expect unbuffer tmux screen socat";
const INTERPRETERS: &str = "python python3 node ruby perl php deno bun awk gawk";
const WRAPPERS: &str = "sudo env time nohup nice xargs command exec timeout stdbuf then do else if while ! {";
const DEEPEST: usize = 4;

#[derive(Default)]
pub struct Effects {
    pub(super) written: Vec<PathBuf>,
    /// The words of a program that writes, any of which may be a file.
    pub(super) perhaps_written: Vec<PathBuf>,
    pub(super) removed: Vec<PathBuf>,
    pub(super) gives_verdict: bool,
}

impl Effects {
    /// `folder` is where the agent works.
    pub fn of(tool: &str, input: &Value, folder: &Path) -> Self {
        let command = match &input["command"] {
            Value::Array(words) => shell_words::join(words.iter().filter_map(Value::as_str)),
            other => other.as_str().or(input["cmd"].as_str()).unwrap_or_default().into(),
        };
        let mut effects = Self::default();
        if tool == "apply_patch" {
            effects.written.extend(placed(folder, patched(&command)));
        } else if is_among(tool, SHELL_TOOLS) {
            let start = ["dir_path", "workdir", "working_directory"].iter().find_map(|field| input[field].as_str());
            effects.add_line(&command, folder.join(start.unwrap_or_default()), 0);
        } else if is_among(tool, EDITING_TOOLS) {
            effects.written.extend(placed(folder, PATH_FIELDS.into_iter().filter_map(|field| input[field].as_str())));
        }
        effects
    }

    /// The files that it is known to write or remove.
    pub fn edited(&self) -> Vec<&Path> {
        let known = self.written.iter().chain(self.perhaps_written.iter().filter(|path| path.is_file()));
        known.chain(self.removed.iter().filter(|path| path.is_dir())).map(PathBuf::as_path).collect()
    }

    fn add_line(&mut self, line: &str, mut folder: PathBuf, depth: usize) {
        for command in shell::commands(line).into_iter().filter(|_| depth < DEEPEST) {
            let leads = |word: &&String| {
                is_among(word, WRAPPERS) || word.contains('=') || word.starts_with(|c: char| c == '-' || c.is_numeric())
            };
            let words = &command.words[command.words.iter().take_while(leads).count()..];
            if let [change, target, ..] = words
                && is_among(change, "cd pushd set-location")
            {
                folder = folder.join(target);
            }
            // What a variable holds is not known, and is often a scratch folder.
            let (unknown, known): (Vec<_>, Vec<_>) =
                command.redirects.iter().partition(|path| path.contains(['$', '~']));
            self.written.extend(placed(&folder, known));
            self.perhaps_written.extend(placed(&folder, unknown));
            self.add_command(&command, words, &folder, depth);
        }
    }

    fn add_command(&mut self, command: &Simple, words: &[String], folder: &Path, depth: usize) {
        let Some((name, arguments)) = words.split_first().map(|(first, rest)| (program(first), rest)) else { return };
        let texts = || arguments.iter().chain([&command.input]);
        self.gives_verdict |= !is_among(name, READERS) && gives_verdict(words);
        // With a made-up terminal, any proposing command would offer to approve.
        self.gives_verdict |= is_among(name, TERMINALS)
            && texts().any(|text| text.split([' ', '\n']).any(|word| program(word) == "canon"));
        if is_among(name, SHELLS) {
            return texts().for_each(|text| self.add_line(text, folder.into(), depth + 1));
        }
        if is_among(name, INTERPRETERS) {
            let script: Vec<String> = texts()
                .flat_map(|text| text.split(|c: char| c.is_whitespace() || "'\"()[],;`".contains(c)))
                .filter(|word| !word.is_empty())
                .map(String::from)
                .collect();
            let writes = |word: &String| {
                is_among(word, "w a wb ab r+ > >>")
                    || ["write", "append", "unlink", "remove"].iter().any(|verb| word.to_lowercase().contains(verb))
            };
            self.gives_verdict |= gives_verdict(&script);
            if script.iter().any(writes) {
                self.perhaps_written.extend(placed(folder, &script));
            }
        }
        let is_in_place = |flag: &String| {
            flag.starts_with("--in-place")
                || flag == "inplace"
                || (flag.starts_with('-') && !flag.starts_with("--") && flag.contains('i'))
        };
        let writes_its_arguments = match name {
            "git" => arguments.first().is_some_and(|verb| is_among(verb, "rm mv")),
            "sed" | "perl" | "ruby" | "awk" | "gawk" => arguments.iter().any(is_in_place),
            _ => is_among(name, WRITERS),
        };
        if writes_its_arguments {
            self.perhaps_written.extend(placed(folder, arguments));
        }
        if name == "apply_patch" {
            self.written.extend(placed(folder, texts().flat_map(|patch| patched(patch))));
        } else if name == "rm" {
            self.removed.extend(placed(folder, arguments));
        } else if let Some(last) = arguments.last().filter(|_| is_among(name, COPIERS)) {
            let landed = arguments.iter().map(|source| format!("{last}/{}", program(source)));
            self.perhaps_written.extend(placed(folder, landed.chain([last.clone()])));
        }
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

fn placed<T: AsRef<str>>(folder: &Path, paths: impl IntoIterator<Item = T>) -> Vec<PathBuf> {
    let place = |path: &str| (!path.is_empty()).then(|| folder.join(path.trim_start_matches("of=").replace('\\', "/")));
    paths.into_iter().filter_map(|path| place(path.as_ref())).collect()
}

fn patched(patch: &str) -> impl Iterator<Item = &str> {
    patch.lines().filter_map(|line| Some(line.strip_prefix("*** ")?.split_once(':')?.1.trim()))
}

fn program(word: &str) -> &str {
    word.rsplit(['/', '\\']).next().unwrap_or(word).trim_end_matches(".exe")
}

fn gives_verdict(words: &[String]) -> bool {
    let starts_canon = |word: &String| program(word) == "canon" || (word == "--" && program(&words[0]) == "cargo");
    let Some(start) = words.iter().position(starts_canon) else { return false };
    let after = &words[start..];
    let mut rest =
        after.windows(2).filter(|pair| pair[0] != "-C" && !pair[1].starts_with('-')).map(|pair| pair[1].as_str());
    let denied = match (rest.next(), rest.next()) {
        (Some("policy"), Some(_)) | (Some("agent"), Some("uninstall")) => true,
        (verb, _) => verb.is_some_and(|verb| VERDICT_COMMANDS.contains(&verb)),
    };
    denied && !after.iter().any(|word| word == "--help" || word == "-h")
}

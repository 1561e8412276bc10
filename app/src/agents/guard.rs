//! Which tool calls an agent is denied: editing the logs or the settings, and giving a verdict.
//!
//! This stops an eager agent. One that means to get round it can, so seals still expose any edit.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::shell::{self, Simple};

pub const PROTECTED: [&str; 6] = ["decisions.md", "tasks.md", "glossary.md", "people.md", "verdicts.md", "canon.toml"];
pub const VERDICT_COMMANDS: [&str; 3] = ["approve", "reject", "review"];

const NO_EDITS: &str = "canon's logs and canon.toml change only through a proposal that a person approves. Propose the change \
    with `canon decide TOPIC TEXT --why REASON --grounds G --hesitation H`, `canon task`, `canon term`, `canon person`, \
    `canon amend` or the `propose` MCP tool. Reading these files is allowed.";
const NO_VERDICTS: &str = "Only a person can approve or reject in canon, or change who may. Propose with `canon decide` or the \
    `propose` MCP tool, leave it in the queue, and tell the user to run `canon review` in their own terminal.";

const EDITING_TOOLS: &str =
    "edit multiedit write notebookedit delete strreplace write_file replace edit_file delete_file";
const SHELL_TOOLS: &str = "bash powershell shell run_shell_command exec_command local_shell";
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

fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

/// The message for the agent, if the call is denied.
pub fn denial(tool: &str, input: &Value, folder: &Path) -> Option<&'static str> {
    let command = match &input["command"] {
        Value::Array(words) => shell_words::join(words.iter().filter_map(Value::as_str)),
        other => other.as_str().or(input["cmd"].as_str()).unwrap_or_default().into(),
    };
    if tool == "apply_patch" {
        return patches(&command, folder).then_some(NO_EDITS);
    }
    if is_among(tool, SHELL_TOOLS) {
        let start = ["dir_path", "workdir", "working_directory"].iter().find_map(|field| input[field].as_str());
        return in_line(&command, folder.join(start.unwrap_or_default()), 0);
    }
    let mut paths =
        ["file_path", "path", "absolute_path", "target_file"].into_iter().filter_map(|field| input[field].as_str());
    (is_among(tool, EDITING_TOOLS) && paths.any(|path| is_protected(folder, path))).then_some(NO_EDITS)
}

fn patches(patch: &str, folder: &Path) -> bool {
    let mut files = patch.lines().filter_map(|line| Some(line.strip_prefix("*** ")?.split_once(':')?.1.trim()));
    files.any(|path| is_protected(folder, path))
}

fn is_store(folder: &Path) -> bool {
    folder.join("canon.toml").is_file()
}

fn is_protected(folder: &Path, path: &str) -> bool {
    let path = folder.join(path.replace('\\', "/"));
    let path = path.canonicalize().unwrap_or(path);
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let fits = |file: &&str| {
        name.split_once('*').map_or(name == **file, |(start, end)| file.starts_with(start) && file.ends_with(end))
    };
    let in_journal = path
        .ancestors()
        .any(|inner| inner.ends_with(".work/committed") && inner.ancestors().nth(2).is_some_and(is_store));
    in_journal || (PROTECTED.iter().any(fits) && path.parent().is_some_and(is_store))
}

fn program(word: &str) -> &str {
    word.rsplit(['/', '\\']).next().unwrap_or(word).trim_end_matches(".exe")
}

fn in_line(line: &str, mut folder: PathBuf, depth: usize) -> Option<&'static str> {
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
        if let Some(denial) = in_command(&command, words, &folder, depth) {
            return Some(denial);
        }
    }
    None
}

fn in_command(command: &Simple, words: &[String], folder: &Path, depth: usize) -> Option<&'static str> {
    let protected = |path: &String| is_protected(folder, path.strip_prefix("of=").unwrap_or(path));
    if command.redirects.iter().any(protected) {
        return Some(NO_EDITS);
    }
    let (name, arguments) = words.split_first().map(|(first, rest)| (program(first), rest))?;
    let texts = || arguments.iter().chain([&command.input]);
    if !is_among(name, READERS) && gives_verdict(words) {
        return Some(NO_VERDICTS);
    }
    // With a made-up terminal, any proposing command would offer to approve.
    if is_among(name, TERMINALS) && texts().any(|text| text.split([' ', '\n']).any(|word| program(word) == "canon")) {
        return Some(NO_VERDICTS);
    }
    if is_among(name, SHELLS) {
        return texts().find_map(|text| in_line(text, folder.into(), depth + 1));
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
        if gives_verdict(&script) {
            return Some(NO_VERDICTS);
        }
        if script.iter().any(writes) && script.iter().any(protected) {
            return Some(NO_EDITS);
        }
    }
    let is_in_place = |flag: &String| {
        flag.starts_with("--in-place")
            || flag == "inplace"
            || (flag.starts_with('-') && !flag.starts_with("--") && flag.contains('i'))
    };
    let last = arguments.last().cloned().unwrap_or_default();
    let lands_on_a_log = |source: &String| protected(&format!("{last}/{}", program(source)));
    let writes = match name {
        "apply_patch" => texts().any(|patch| patches(patch, folder)),
        "git" => arguments.first().is_some_and(|verb| is_among(verb, "rm mv")) && arguments.iter().any(protected),
        "sed" | "perl" | "ruby" | "awk" | "gawk" => {
            arguments.iter().any(is_in_place) && arguments.iter().any(protected)
        }
        _ if is_among(name, COPIERS) => protected(&last) || arguments.iter().any(lands_on_a_log),
        "rm" if arguments.iter().any(|path| !path.is_empty() && is_store(&folder.join(path))) => true,
        _ => is_among(name, WRITERS) && arguments.iter().any(protected),
    };
    writes.then_some(NO_EDITS)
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

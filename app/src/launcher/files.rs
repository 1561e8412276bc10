//! A launcher's text on each system.
//!
//! Each opens a terminal. Closing that stops the page, an error stays there to be read, and under the stricter policies
//! only a page that was started from a terminal takes verdicts.

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub const ALL: [Self; 3] = [Self::Linux, Self::MacOs, Self::Windows];
    pub const HERE: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::MacOs,
        _ => Self::Linux,
    };

    pub fn name(self) -> &'static str {
        ["linux", "macos", "windows"][self as usize]
    }
}

const WAIT_ON_ERROR: &str = "|| read -r _";

/// A desktop does not read the shell's `PATH`, on which an extractor or a sender may lie.
pub(super) fn desktop_entry(title: &str, comment: &str, search_path: &str, command: &[&str]) -> String {
    let value = |text: &str| text.replace('\\', "\\\\");
    let quoted = |word: &&str| {
        let escaped = value(word).replace('"', "\\\"").replace('`', "\\`").replace('$', "\\$");
        format!("\"{}\"", value(&escaped).replace('%', "%%"))
    };
    let script = format!("export PATH=\"$1\"; shift; \"$@\" {WAIT_ON_ERROR}");
    let words: Vec<String> = [script.as_str(), "canon", search_path].iter().chain(command).map(quoted).collect();
    format!(
        "[Desktop Entry]\nType=Application\nName={}\nComment={}\nExec=/bin/sh -c {}\nTerminal=true\n\
         Icon=accessories-dictionary\nCategories=Office;\n",
        value(title),
        value(comment),
        words.join(" ")
    )
}

pub(super) fn shell_script(command: &[&str]) -> String {
    format!("#!/bin/sh\n{} {WAIT_ON_ERROR}\n", shell_words::join(command))
}

/// `cmd` reads a line at a time, so the lines after `chcp` are read as UTF-8. A path on Windows holds no `"`.
pub(super) fn batch_file(command: &[&str]) -> String {
    let quoted = |word: &&str| {
        // Backslashes before the closing quote would escape it.
        let last_backslashes = &word[word.trim_end_matches('\\').len()..];
        format!("\"{}{last_backslashes}\"", word.replace('%', "%%"))
    };
    let words: Vec<String> = command.iter().map(quoted).collect();
    format!("@echo off\r\nchcp 65001 >nul\r\nsetlocal DisableDelayedExpansion\r\n{} || pause\r\n", words.join(" "))
}

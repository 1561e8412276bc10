//! The command line: one tree of commands, which is given words only when a person is to read them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use canon_text::Language;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, CommandFactory, FromArgMatches};

use crate::commands::*;
use crate::help::{mistakes, pages};
use crate::launch::{hook, mcp, serve, watch};
use crate::terminal::{Result, Session};

#[derive(clap::Parser)]
#[command(name = "canon", version, max_term_width = pages::WIDTH, next_help_heading = "help-heading-global")]
#[command(subcommand_required = true, arg_required_else_help = true)]
pub struct Globals {
    #[arg(short = 'C', global = true, value_name = "DIR")]
    pub directory: Option<PathBuf>,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, conflicts_with = "json")]
    pub oneline: bool,
}

/// Gives a command its arguments, now or when it is first needed.
type Define = fn(clap::Command, fn(clap::Command) -> clap::Command) -> clap::Command;
const NOW: Define = |command, arguments| arguments(command);
/// Defining every command would take a tenth of a query's time.
const WHEN_NAMED: Define = clap::Command::defer;

macro_rules! commands {
    ($($job:literal: $($module:ident::$variant:ident $(or $alias:literal)? $(with $extra:ident)?),+;)+) => {
        const JOBS: pages::Jobs = &[$(($job, &[$(stringify!($module)),+])),+];

        #[derive(clap::Subcommand)]
        pub enum Command {
            $($($variant(Box<$module::Args>),)+)+
        }

        fn tree(define: Define) -> clap::Command {
            Globals::command()$($(.subcommand(
                define(clap::Command::new(stringify!($module))$(.alias($alias))?, $module::Args::augment_args)
            ))+)+
        }

        impl Command {
            pub fn run(self, session: &mut Session) -> Result {
                match self {
                    $($(Self::$variant(args) => $module::run(*args, session $(, $extra)?),)+)+
                }
            }
        }
    };
}

commands! {
    "help-job-start":
        init::Init, meaning::Meaning, import::Import, agent::Agent, git::Git, launcher::Launcher, completions::Completions,
        man::Man with worded;
    "help-job-ask":
        query::Query or "search", show::Show, log::Log, topics::Topics, graph::Graph, status::Status;
    "help-job-propose":
        decide::Decide, amend::Amend, retract::Retract, undo::Undo, topic::Topic, task::Task, term::Term, person::Person,
        propose::Propose;
    "help-job-review":
        queue::Queue, review::Review, serve::Serve, approve::Approve, edit::Edit, reject::Reject, conflicts::Conflicts, stats::Stats;
    "help-job-meetings":
        ingest::Ingest, watch::Watch, promote::Promote, extract::Extract, transcript::Transcript, extractor::Extractor;
    "help-job-day":
        brief::Brief, agenda::Agenda, digest::Digest;
    "help-job-outbound":
        lint::Lint, request::Request, gate::Gate, send::Send;
    "help-job-upkeep":
        verify::Verify, adopt::Adopt, resolve::Resolve, redact::Redact, policy::Policy, export::Export;
    "help-job-agents":
        context::Context, handoff::Handoff, mcp::Mcp, hook::Hook;
}

pub fn worded(language: Language) -> clap::Command {
    pages::worded(tree(NOW), JOBS, language)
}

/// What the command line asks for.
pub enum Asked {
    Command(Globals, Command),
    /// An agent takes exit code 2 as an order to block, so a hook is answered even if its arguments are wrong.
    Hook,
    /// Help, the version or a mistake, which has been printed.
    Answered(ExitCode),
}

/// `language` is given the folder of `-C`, and is called only if there is something to print.
pub fn read(language: impl FnOnce(Option<&Path>) -> Language) -> Asked {
    let error = match parse(tree(WHEN_NAMED)) {
        Ok((_, Command::Hook(_))) => return Asked::Hook,
        Ok((globals, command)) => return Asked::Command(globals, command),
        Err(error) => error,
    };
    let gist = Gist::read().unwrap_or_default();
    if gist.path == ["hook"] && error.kind() != ErrorKind::DisplayHelp {
        return Asked::Hook;
    }
    let language = language(gist.directory.as_deref());
    let tree = pages::built(worded(language), language);
    let error = parse(tree.clone()).err().unwrap_or(error);
    let is_a_mistake = error.use_stderr() && error.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    let _ = if is_a_mistake && language != Language::English {
        let command = gist.path.iter().fold(&tree, |command, name| command.find_subcommand(name).unwrap_or(command));
        let text = mistakes::explain(&error, command, language);
        let text =
            if console::colors_enabled_stderr() { text.as_str().into() } else { console::strip_ansi_codes(&text) };
        writeln!(std::io::stderr(), "{text}")
    } else {
        error.print()
    };
    Asked::Answered(ExitCode::from(if error.use_stderr() { 2 } else { 0 }))
}

fn parse(tree: clap::Command) -> std::result::Result<(Globals, Command), clap::Error> {
    let matches = tree.try_get_matches()?;
    Ok((Globals::from_arg_matches(&matches)?, Command::from_arg_matches(&matches)?))
}

/// What can be told from a command line that does not parse.
#[derive(Default)]
struct Gist {
    directory: Option<PathBuf>,
    /// The names of the command and its subcommands.
    path: Vec<String>,
}

impl Gist {
    fn read() -> Option<Self> {
        let help = Arg::new("help").short('h').long("help").action(ArgAction::Count).global(true);
        let strays = Arg::new("strays").num_args(1..).allow_hyphen_values(true);
        let lenient = tree(WHEN_NAMED).ignore_errors(true).args([help, strays]).subcommand_precedence_over_arg(true);
        let lenient = lenient.disable_help_flag(true).disable_version_flag(true).disable_help_subcommand(true);
        let matches = lenient.try_get_matches().ok()?;
        // After a stray word, what looks like a command is that word's argument.
        let first_stray = matches.get_one::<String>("strays");
        let named = matches.subcommand().filter(|_| first_stray.is_none_or(|stray| stray.starts_with('-')));
        let path = std::iter::successors(named, |(_, inner): &(&str, &ArgMatches)| inner.subcommand());
        Some(Self {
            directory: matches.get_one("directory").cloned(),
            path: path.map(|(name, _)| name.into()).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use canon_text::{Message, catalogue};

    use super::*;
    use crate::help::codes;

    #[derive(Default)]
    struct Census {
        used: BTreeSet<String>,
        missing: Vec<String>,
    }

    impl Census {
        fn need(&mut self, what: String, message: Option<Message>) {
            match message {
                Some(message) => self.used.extend([message.code().into()]),
                None => self.missing.push(what),
            }
        }

        fn need_code(&mut self, code: &str) {
            self.need(code.into(), catalogue::has(code).then(|| Message::new(code.to_string())));
        }

        fn walk(&mut self, command: &clap::Command, path: &[&str]) {
            self.need(format!("{path:?}"), codes::about(path));
            let extras = [codes::more(path), codes::example(path)];
            self.used.extend(extras.iter().flatten().map(|message| message.code().into()));
            command.get_subcommand_help_heading().into_iter().for_each(|code| self.need_code(code));
            for arg in command.get_arguments() {
                self.need(format!("{path:?} {}", arg.get_id()), codes::flag(path, arg));
                arg.get_help_heading().into_iter().for_each(|code| self.need_code(code));
                for value in arg.get_possible_values().iter().filter(|_| arg.get_action().takes_values()) {
                    self.need(
                        format!("{path:?} {}={}", arg.get_id(), value.get_name()),
                        codes::value(value.get_name()),
                    );
                }
            }
            command.get_subcommands().for_each(|inner| self.walk(inner, &[path, &[inner.get_name()]].concat()));
        }
    }

    #[test]
    fn every_command_flag_and_value_has_a_message_and_no_message_is_spare() {
        let mut census = Census::default();
        let switches = [Arg::new("help"), Arg::new("version")];
        census.walk(&tree(NOW).args(switches), &[]);
        JOBS.iter().for_each(|(code, _)| census.need_code(code));
        assert_eq!(census.missing, [""; 0]);

        let source = catalogue::source(Language::English, "help").unwrap();
        let defined =
            source.lines().filter_map(|line| Some(line.split_once(" =")?.0)).filter(|code| code.starts_with("help-"));
        let is_a_label = |code: &str| include_str!("help/pages.rs").contains(&format!("\"{code}\""));
        let spare: Vec<&str> = defined.filter(|&code| !census.used.contains(code) && !is_a_label(code)).collect();
        assert_eq!(spare, [""; 0]);
    }

    #[test]
    fn the_census_notices_what_has_no_message() {
        let mut census = Census::default();
        census.walk(&clap::Command::new("new").arg(Arg::new("colour").value_parser(["teal"])), &["new"]);
        assert_eq!(census.missing, [r#"["new"]"#, r#"["new"] colour"#, r#"["new"] colour=teal"#]);
    }

    #[test]
    fn the_worded_tree_is_sound() {
        Language::ALL.iter().for_each(|&language| worded(language).debug_assert());
    }
}

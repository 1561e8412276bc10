//! Puts words on a tree of commands. clap's own labels are English, so each is replaced.

use canon_text::{Language, Message, msg};
use clap::{Arg, ArgAction, Command};

use super::codes;

pub const WIDTH: usize = 100;
/// What most people need, in the order in which they come to need it.
const FIRST: (&str, &[&str]) = ("help-job-first", &["init", "serve", "ingest", "decide", "review", "query"]);

/// The code of each job's heading, and the names of the commands that do it.
pub type Jobs = &'static [(&'static str, &'static [&'static str])];

pub fn worded(tree: Command, jobs: Jobs, language: Language) -> Command {
    let words = Words(language);
    words.by_job(words.command(tree, &[]), jobs)
}

/// Words the `help` commands too. clap adds them as it builds the tree, after which little else can be changed.
pub fn built(mut worded: Command, language: Language) -> Command {
    fn word(command: Command, words: Words) -> Command {
        let command = command.mut_subcommands(|command| word(command, words));
        if command.get_name() == "help" { words.framed(command).about(words.say(msg!("help-help"))) } else { command }
    }
    worded.build();
    word(worded, Words(language))
}

#[derive(Clone, Copy)]
struct Words(Language);

impl Words {
    fn say(self, message: Message) -> String {
        message.say(self.0)
    }

    /// clap takes only static text for a heading, and a process words its help once.
    fn heading(self, code: &str) -> &'static str {
        self.say(Message::new(code.to_string())).leak()
    }

    fn title(self, command: &Command, code: &str) -> String {
        let style = command.get_styles().get_header();
        format!("{style}{}:{style:#}", self.heading(code))
    }

    fn template(self, command: &Command, lists: &str) -> String {
        let usage = self.title(command, "help-heading-usage");
        format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{lists}{{after-help}}")
    }

    /// With the labels of its usage and of its subcommands.
    fn framed(self, command: Command) -> Command {
        let commands = self.heading(command.get_subcommand_help_heading().unwrap_or("help-heading-commands"));
        let template = self.template(&command, "{all-args}");
        command.subcommand_help_heading(commands).help_template(template)
    }

    fn command(self, mut command: Command, path: &[&str]) -> Command {
        let about = codes::about(path).map(|about| self.say(about)).unwrap_or_default();
        if let Some(more) = codes::more(path) {
            command = command.long_about(format!("{about}\n\n{}", self.say(more)));
        }
        if let Some(example) = codes::example(path) {
            command = command.after_help(self.say(example));
        }
        let command = self.framed(command).about(about);
        self.arguments(command, path).mut_subcommands(|command| {
            let name = command.get_name().to_string();
            self.command(command, &[path, &[&name]].concat())
        })
    }

    fn arguments(self, command: Command, path: &[&str]) -> Command {
        let switch = |name: &'static str, short, action, order| {
            Arg::new(name).short(short).long(name).action(action).help_heading(None).display_order(order)
        };
        let mut command = command.disable_help_flag(true).arg(switch("help", 'h', ArgAction::Help, 998));
        if command.get_version().is_some() {
            command = command.disable_version_flag(true).arg(switch("version", 'V', ArgAction::Version, 999));
        }
        // Headings come in the order of their first argument, and `mut_arg` moves one to the end.
        let mut arguments: Vec<Arg> = command.get_arguments().cloned().collect();
        arguments.sort_by_key(|arg| (!arg.is_positional(), arg.get_help_heading().is_some()));
        for (place, arg) in arguments.iter().enumerate() {
            command = command.mut_arg(arg.get_id(), |arg| self.argument(arg, path, place));
        }
        if command.get_long_about().is_none() && command.get_arguments().all(|arg| arg.get_long_help().is_none()) {
            return command;
        }
        let (more, summary) = (self.say(msg!("help-label-see-more")), self.say(msg!("help-label-see-summary")));
        command.mut_args(|arg| if arg.get_id() == "help" { arg.help(&more).long_help(&summary) } else { arg })
    }

    fn argument(self, mut arg: Arg, path: &[&str], place: usize) -> Arg {
        let usual = if arg.is_positional() { "help-heading-arguments" } else { "help-heading-options" };
        let heading = self.heading(arg.get_help_heading().unwrap_or(usual));
        let mut help = codes::flag(path, &arg).map(|help| self.say(help)).unwrap_or_default();
        if arg.is_positional() {
            arg = arg.display_order(place);
        }
        if arg.get_action().takes_values() {
            if let [value] = arg.get_default_values() {
                help = format!("{help} {}", self.say(msg!("help-label-default", value = value.to_string_lossy())));
            }
            let values: Vec<String> = arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
            if let Some(list) = self.explained(&values) {
                arg = arg.long_help(format!("{help}\n\n{}\n{list}", self.say(msg!("help-label-value-list"))));
            }
            if !values.is_empty() {
                help = format!("{help} {}", self.say(msg!("help-label-values", values = values.join(", "))));
            }
            arg = arg.hide_default_value(true).hide_possible_values(true);
        }
        arg.help(help).help_heading(heading)
    }

    /// A line for each value, unless they all speak for themselves.
    fn explained(self, values: &[String]) -> Option<String> {
        let meaning =
            |value: &str| Some(self.say(codes::value(value)?)).filter(|said| !said.eq_ignore_ascii_case(value));
        let line = |value: &String| meaning(value).map_or(format!("- {value}"), |said| format!("- {value}: {said}"));
        let lines = || values.iter().map(line).collect::<Vec<_>>().join("\n");
        values.iter().any(|value| meaning(value).is_some()).then(lines)
    }

    /// The first page groups the commands by job, where clap has one heading for them all.
    fn by_job(self, tree: Command, jobs: Jobs) -> Command {
        let list = |&(job, names): &(&'static str, &[&str])| {
            let members = names.iter().filter_map(|name| tree.find_subcommand(name).cloned());
            let members = members.enumerate().map(|(place, command)| command.display_order(place));
            let group = Command::new(job).subcommands(members).disable_help_subcommand(true).max_term_width(WIDTH);
            format!("{}\n{}\n", self.title(&tree, job), group.help_template("{subcommands}").render_help().ansi())
        };
        let jobs: String = [FIRST].iter().chain(jobs).map(list).collect();
        let template =
            self.template(&tree, &format!("{jobs}{}\n{{options}}", self.title(&tree, "help-heading-options")));
        tree.help_template(template)
    }
}

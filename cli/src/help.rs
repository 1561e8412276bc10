//! The first page of help, with the commands grouped by job. clap has one heading for them all.

use clap::Command;

use crate::commands::JOBS;

pub fn by_job(cli: Command) -> Command {
    let heading = cli.get_styles().get_header();
    let list = |&(job, names): &(&'static str, &[&str])| {
        let members = names.iter().filter_map(|name| cli.find_subcommand(name).cloned());
        let mut group = Command::new(job).subcommands(members).disable_help_subcommand(true).max_term_width(100);
        group = group.help_template("{subcommands}");
        format!("{heading}{job}:{heading:#}\n{}\n", group.render_help().ansi())
    };
    let jobs: String = JOBS.iter().map(list).collect();
    let options = format!("{heading}Options:{heading:#}\n{{options}}");
    cli.help_template(format!("{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{jobs}{options}{{after-help}}"))
}

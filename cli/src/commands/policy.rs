use std::path::Path;

use canon_app::review::{self, PolicyWish, Setting};
use canon_log::{Approver, Policy};

use super::flags::{Proposing, announce, one_of};
use crate::environment;
use crate::terminal::{Outcome, Result, Session};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of(Policy::ALL, Policy::word))]
    policy: Option<Policy>,
    #[arg(long, num_args = 2, value_names = ["NAME", "KEY"], requires = "policy")]
    add: Vec<String>,
    #[arg(long, value_name = "NAME", requires = "policy")]
    remove: Vec<String>,
    #[command(flatten)]
    proposing: Proposing,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let (workspace, actor) = (session.workspace()?, args.proposing.actor(session));
    let approver = |[name, file]: &[String; 2]| {
        Ok(Approver::new(name, &String::from_utf8_lossy(&environment::input(Path::new(file))?.bytes))?)
    };
    let add = args.add.as_chunks().0.iter().map(approver).collect::<Result<_>>()?;
    let wish = args.policy.map(|policy| PolicyWish { policy, add, remove: args.remove });
    let output = match review::policy(&workspace, &actor, &args.proposing.notes(), wish)? {
        Setting::Proposed(queued) => return announce(session, &actor, &queued),
        Setting::InForce(output) => output,
    };
    session.ui.result(&output, |ui| {
        ui.line(output.policy.word())?;
        output
            .approvers
            .iter()
            .try_for_each(|Approver { fingerprint, name, .. }| ui.line(format!("  {fingerprint}  {name}")))
    })?;
    Ok(Outcome::Done)
}

use std::path::Path;

use canon_log::{Approver, Attribution, Kind, Policy, Proposal, Status, Store, Via};

use super::one_of;
use crate::failure::{Failure, Outcome, Result};
use crate::proposing::Proposing;
use crate::session::{Session, now, read_bytes, user_name};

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

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct PolicyOutput {
    policy: Policy,
    /// Those who may sign.
    approvers: Vec<Approver>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let canon = session.load(&store)?;
    let (mut policy, approvers) = (canon.policy(), canon.approvers());
    let is_contested = canon.count(|kind, status| kind == Kind::Policy && status == Status::Contested) > 0;
    if let Some(wanted) = args.policy {
        let listed = args.listed(if wanted == Policy::Signed { approvers.clone() } else { Vec::new() })?;
        if (policy, wanted) == (Policy::Explicit, Policy::Terminal) && listed.is_empty() {
            policy = tighten(&store).map(|()| wanted)?;
        } else if (wanted, &listed) != (policy, &approvers) || is_contested {
            return args.proposing.submit(session, |canon, day| Ok(vec![canon.policy_change(wanted, &listed, day)]));
        }
    }
    let output = PolicyOutput { policy, approvers };
    session.ui.result(&output, |ui| {
        ui.line(policy.word())?;
        output
            .approvers
            .iter()
            .try_for_each(|approver| ui.line(format!("  {}  {}", approver.fingerprint, approver.name)))
    })?;
    Ok(Outcome::Done)
}

impl Args {
    fn listed(&self, mut approvers: Vec<Approver>) -> Result<Vec<Approver>> {
        for name in &self.remove {
            let before = approvers.len();
            approvers.retain(|approver| !approver.is_called(name) && approver.fingerprint != *name);
            if approvers.len() == before {
                return Err(Failure::new(format!("{name} is not an approver"), "`canon policy` lists them"));
            }
        }
        for [name, file] in self.add.as_chunks().0 {
            let added = Approver::new(name, &String::from_utf8_lossy(&read_bytes(Path::new(file))?))?;
            approvers.retain(|approver| approver.key != added.key);
            approvers.push(added);
        }
        if approvers.is_empty() && self.policy == Some(Policy::Signed) {
            return Err(Failure::new("nobody could approve", "list someone with --add NAME ~/.ssh/id_ed25519.pub"));
        }
        Ok(approvers)
    }
}

/// From `explicit` to `terminal`, which the looser policy lets any script do.
pub fn tighten(store: &Store) -> Result<()> {
    let by = Attribution::new(&user_name(), now(store)?, Via::Script);
    let change = store.load()?.policy_change(Policy::Terminal, &[], by.at.date_naive());
    let queued = store.propose(vec![Proposal::new(by.clone(), vec![change])], &[])?;
    store.approve(&queued.iter().map(Proposal::shown).collect::<Vec<_>>(), &by)?;
    Ok(())
}

use canon_log::{Attribution, Policy, Proposal, Store, Via};

use super::one_of;
use crate::failure::{Outcome, Result};
use crate::proposing::Proposing;
use crate::session::{Session, now, user_name};

/// Show or change who can approve
///
/// explicit: a person at a prompt, or a script that passes --as NAME --yes. terminal: only a person at a prompt.
/// Tightening needs no approval. Loosening is a proposal, which a person must approve at a prompt.
#[derive(clap::Args)]
#[command(after_help = "Example: canon policy terminal")]
pub struct Args {
    /// The policy to change to
    #[arg(value_parser = one_of(Policy::ALL, Policy::word))]
    policy: Option<Policy>,
    #[command(flatten)]
    proposing: Proposing,
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct PolicyOutput {
    policy: Policy,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let store = session.store()?;
    let policy = match (session.load(&store)?.policy(), args.policy) {
        (Policy::Explicit, Some(Policy::Terminal)) => tighten(&store).map(|()| Policy::Terminal)?,
        (now, Some(wanted)) if now != wanted => {
            return args.proposing.submit(session, |canon, today| Ok(vec![canon.policy_change(wanted, today)]));
        }
        (now, _) => now,
    };
    session.ui.result(&PolicyOutput { policy }, |ui| ui.line(policy.word()))?;
    Ok(Outcome::Done)
}

/// From `explicit` to `terminal`, which the looser policy lets any script do.
pub fn tighten(store: &Store) -> Result<()> {
    let by = Attribution::new(&user_name(), now(store)?, Via::Script);
    let change = store.load()?.policy_change(Policy::Terminal, by.at.date_naive());
    let queued = store.propose(vec![Proposal::new(by.clone(), vec![change])], &[])?;
    store.approve(&queued.iter().map(Proposal::shown).collect::<Vec<_>>(), &by)?;
    Ok(())
}

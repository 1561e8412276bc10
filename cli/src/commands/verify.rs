use std::collections::BTreeMap;

use canon_log::{Canon, Finding, Policy, Source, Store, secrets};

use crate::failure::{Outcome, Result};
use crate::git::Repository;
use crate::session::{Session, read_any};
use crate::ui::count;
use crate::view::finding;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    staged: bool,
    #[arg(long, value_name = "REF")]
    against: Option<String>,
}

#[derive(Default, serde::Serialize, schemars::JsonSchema)]
pub struct VerifyOutput {
    findings: Vec<Finding>,
    /// How many records were checked.
    records: usize,
    /// What was checked besides their seals, links and derived text.
    checked: Vec<String>,
    /// What could not be checked, and why.
    not_checked: Vec<String>,
}

pub fn run(args: Args, session: &mut Session) -> Result {
    let working = session.store()?;
    let needs_git = args.staged || args.against.is_some();
    let repository = if needs_git { Some(Repository::required(&working)?) } else { Repository::around(&working) };
    let staged = repository.as_ref().filter(|_| args.staged).map(Repository::staged_store).transpose()?;
    let store = staged.as_ref().map_or(&working, |(_, store)| store);
    let canon = store.load()?;
    let mut output = VerifyOutput { records: canon.count(|_, _| true), ..Default::default() };
    output.findings = store.verify(&canon)?;

    let name = args.against.as_deref().unwrap_or("HEAD");
    let trusted = match repository.as_ref().filter(|_| needs_git).map(|repository| repository.store_at(name)) {
        Some(Err(failure)) if args.against.is_some() => return Err(failure),
        trusted => trusted.and_then(Result::ok),
    };
    if let Some((_, trusted)) = &trusted {
        output.findings.extend(store.verify_against(&canon, trusted, name)?);
        output.checked.push(format!("that each record of {name} is still there, unchanged"));
    } else if repository.is_some() {
        let gap = if args.staged { "HEAD has no canon yet" } else { "pass --against origin/main" };
        output.not_checked.push(format!("whether a whole record was deleted; {gap}"));
    } else if let Some(gone) = store.vanished(&canon)? {
        output.findings.extend(gone);
        output.checked.push("that each record approved on this machine is still there".into());
    } else {
        output.not_checked.push("whether a whole record was deleted".into());
    }
    match canon.policy() {
        Policy::Signed => output.checked.push("the signatures".into()),
        policy => output.not_checked.push(format!("who approved; the policy `{policy}` asks for no signatures")),
    }
    if let Some(repository) = repository.filter(|_| args.staged) {
        output.findings.extend(new_secrets(&repository, store)?);
        output.checked.push("the staged changes, for keys and tokens".into());
    }
    check_quotes(&working, &canon, &mut output)?;

    output.findings.iter_mut().for_each(|it| it.path = session.shown_path(&working.root().join(&it.path)));
    session.ui.result(&output, |ui| {
        output.findings.iter().try_for_each(|each| ui.card(finding::card(each).blank()))?;
        let (records, findings) = (count(output.records, "record"), count(output.findings.len(), "finding"));
        ui.line(format!("Checked the seals, links and derived text of {records}: {findings}."))?;
        output.checked.iter().try_for_each(|more| ui.line(format!("Also checked: {more}.")))?;
        output.not_checked.iter().try_for_each(|gap| ui.line(format!("Not checked: {gap}.")))
    })?;
    Ok(Outcome::done_if(output.findings.is_empty()))
}

/// One that HEAD has already is not reported, or a false alarm would block every later commit.
fn new_secrets(repository: &Repository, staged: &Store) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for name in repository.staged_changes()? {
        let [before, after] = [repository.file_at("HEAD", &name), std::fs::read(staged.root().join(&name)).ok()]
            .map(|bytes| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned());
        for secret in secrets(&after).into_iter().filter(|secret| !before.contains(&after[secret.range.clone()])) {
            let line = after[..secret.range.start].matches('\n').count() + 1;
            let hint =
                "take it out, with `canon redact ID` if it is in a record; if it is no secret, commit with --no-verify";
            findings
                .push(Finding::new("secret", &name, line, format!("this looks like {}", secret.what)).with_hint(hint));
        }
    }
    Ok(findings)
}

/// Sources are private and stay out of git, so they are read from the working tree.
fn check_quotes(store: &Store, canon: &Canon, output: &mut VerifyOutput) -> Result<()> {
    let kept = store.attachments("sources")?;
    let mut by_file: BTreeMap<String, Vec<(canon_log::Id, Source)>> = BTreeMap::new();
    for (id, source) in canon.quotes() {
        by_file.entry(source.path.clone()).or_default().push((id, source));
    }
    let (mut checked, mut absent) = (0, 0);
    for (path, quotes) in by_file {
        let Some(Ok(document)) = kept.binary_search(&path).ok().map(|_| read_any(&store.root().join(&path), None))
        else {
            absent += quotes.len();
            continue;
        };
        checked += quotes.len();
        let holds = document.holds(&quotes.iter().map(|(_, it)| (it.lines, it.quote.as_str())).collect::<Vec<_>>());
        for ((id, source), _) in quotes.iter().zip(holds).filter(|(_, holds)| !holds) {
            let finding = Finding::new("quote", &path, source.lines[0], format!("the quote of {id} is not here"));
            output.findings.push(finding.with_hint("restore the source as it was, or remove it"));
        }
    }
    output.checked.extend((checked > 0).then(|| format!("{} against sources/", count(checked, "quote"))));
    output.not_checked.extend((absent > 0).then(|| format!("{}, for want of a source", count(absent, "quote"))));
    Ok(())
}

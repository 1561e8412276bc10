//! Checks a store, trusting no cache, and says what it could not check.

use std::collections::BTreeMap;

use canon_log::{Canon, Finding, Id, Policy, REDACTED, Severity, Source, Store, masked, secrets};
use canon_minutes::Document;
use canon_text::{Message, msg};

use crate::git::repository::Repository;
use crate::ingest::drift::drift;
use crate::workspace::english;
use crate::workspace::failure::Result;
use crate::workspace::files::Input;
use crate::workspace::open::Workspace;

#[derive(Default, serde::Serialize, schemars::JsonSchema)]
pub struct VerifyOutput {
    pub findings: Vec<Finding>,
    /// How many records were checked.
    pub records: usize,
    /// What was checked besides their seals, links and derived text.
    #[serde(serialize_with = "english::each")]
    #[schemars(with = "Vec<String>")]
    pub checked: Vec<Message>,
    /// What could not be checked, and why.
    #[serde(serialize_with = "english::each")]
    #[schemars(with = "Vec<String>")]
    pub not_checked: Vec<Message>,
}

/// Checks the working tree, or what is `staged`, and `against` a commit if one is named.
/// The findings' paths are relative to the store, or absolute for a file outside it.
pub fn verify(workspace: &Workspace, staged: bool, against: Option<&str>) -> Result<VerifyOutput> {
    let (working, _work) = (&workspace.store, workspace.begin(msg!("upkeep-verify-working")));
    let needs_git = staged || against.is_some();
    let repository = if needs_git { Some(Repository::required(working)?) } else { Repository::around(working) };
    let index = repository.as_ref().filter(|_| staged).map(Repository::staged_store).transpose()?;
    let store = index.as_ref().map_or(working, |(_, store)| store);
    // The files are drawn the same on every day.
    let canon = store.clone().on(None).load()?;
    let mut output = VerifyOutput { records: canon.count(|_, _| true), ..Default::default() };
    output.findings = store.verify(&canon)?;

    let name = against.unwrap_or("HEAD");
    let trusted = match repository.as_ref().filter(|_| needs_git).map(|repository| repository.store_at(name)) {
        Some(Err(failure)) if against.is_some() => return Err(failure),
        trusted => trusted.and_then(Result::ok),
    };
    if let Some((_, trusted)) = &trusted {
        output.findings.extend(store.verify_against(&canon, trusted, name)?);
        output.checked.push(msg!("upkeep-verify-records-of-commit", name));
    } else if repository.is_some() {
        output.not_checked.push(if staged {
            msg!("upkeep-verify-deletions-no-head")
        } else {
            msg!("upkeep-verify-deletions-no-commit")
        });
    } else if let Some(gone) = store.vanished(&canon)? {
        output.findings.extend(gone);
        output.checked.push(msg!("upkeep-verify-records-of-machine"));
    } else {
        output.not_checked.push(msg!("upkeep-verify-deletions"));
    }
    match canon.policy() {
        Policy::Signed => output.checked.push(msg!("upkeep-verify-signatures")),
        policy => output.not_checked.push(msg!("upkeep-verify-approvers", policy = policy.word())),
    }
    if let Some(repository) = repository.filter(|_| staged) {
        output.findings.extend(new_secrets(&repository, store)?);
        output.checked.push(msg!("upkeep-verify-staged-secrets"));
    }
    check_quotes(working, &canon, &mut output)?;
    // The edit to an ADR must be free to be committed and merged before anyone imports it.
    if !needs_git {
        check_imports(working, &canon, &mut output)?;
    }
    Ok(output)
}

/// One that HEAD has already is not reported, or a false alarm would block every later commit.
fn new_secrets(repository: &Repository, staged: &Store) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for name in repository.staged_changes()? {
        let [before, after] = [repository.file_at("HEAD", &name), std::fs::read(staged.root().join(&name)).ok()]
            .map(|bytes| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned());
        for secret in secrets(&after).into_iter().filter(|secret| !before.contains(&after[secret.range.clone()])) {
            let line = after[..secret.range.start].matches('\n').count() + 1;
            let finding = Finding::of("secret", &name, line, msg!("upkeep-verify-secret", what = secret.name()));
            findings.push(finding.advising(msg!("upkeep-verify-secret-hint")));
        }
    }
    Ok(findings)
}

fn check_imports(store: &Store, canon: &Canon, output: &mut VerifyOutput) -> Result<()> {
    let (drift, root) = (drift(store, canon)?, store.root().canonicalize()?);
    let project = root.parent().unwrap_or(&root);
    for path in &drift.changed {
        let mut finding =
            Finding::of("import", project.join(path).display().to_string(), 1, msg!("upkeep-verify-import-changed"));
        finding.severity = Severity::Warning;
        output.findings.push(finding.advising(msg!("upkeep-verify-import-changed-hint", path)));
    }
    output.checked.extend((drift.compared > 0).then(|| msg!("upkeep-verify-imports", count = drift.compared)));
    output.not_checked.extend((drift.unread > 0).then(|| msg!("upkeep-verify-imports-unread", count = drift.unread)));
    Ok(())
}

/// Sources are private and stay out of git, so they are read from the working tree.
fn check_quotes(store: &Store, canon: &Canon, output: &mut VerifyOutput) -> Result<()> {
    let kept = store.attachments("sources")?;
    let mut by_file: BTreeMap<String, Vec<(Id, Source)>> = BTreeMap::new();
    for (id, source) in canon.quotes() {
        by_file.entry(source.path.clone()).or_default().push((id, source));
    }
    let (mut checked, mut absent) = (0, 0);
    for (path, quotes) in by_file {
        let Some(Ok(mut document)) =
            kept.binary_search(&path).ok().map(|_| Input::file(&store.root().join(&path))?.text(None))
        else {
            absent += quotes.len();
            continue;
        };
        let mut missing = not_held(&document, quotes.iter().collect());
        // An earlier release kept a source with its keys, and a quote from it may lack them.
        if !missing.is_empty() {
            document.text = masked(&document.text);
            missing = not_held(&document, missing);
        }
        let has_gap = |Source { lines: [first, last], quote, .. }: &Source| {
            let cited = document.text.lines().take(*last).skip(first.saturating_sub(1));
            cited.chain([quote.as_str()]).any(|text| text.contains(REDACTED))
        };
        let (cut, missing): (Vec<_>, Vec<_>) = missing.into_iter().partition(|(_, source)| has_gap(source));
        (checked, absent) = (checked + quotes.len() - cut.len(), absent + cut.len());
        for (id, source) in missing {
            let finding = Finding::of("quote", &path, source.lines[0], msg!("upkeep-verify-quote-gone", id = id));
            output.findings.push(finding.advising(msg!("upkeep-verify-quote-gone-hint")));
        }
    }
    output.checked.extend((checked > 0).then(|| msg!("upkeep-verify-quotes", count = checked)));
    output.not_checked.extend((absent > 0).then(|| msg!("upkeep-verify-quotes-without-source", count = absent)));
    Ok(())
}

fn not_held<'a>(document: &Document, quotes: Vec<&'a (Id, Source)>) -> Vec<&'a (Id, Source)> {
    let holds = document.holds(&quotes.iter().map(|(_, it)| (it.lines, it.quote.as_str())).collect::<Vec<_>>());
    quotes.into_iter().zip(holds).filter(|(_, holds)| !holds).map(|(quote, _)| quote).collect()
}

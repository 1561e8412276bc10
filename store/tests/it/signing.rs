use canon_log::*;
use ssh_key::private::Ed25519Keypair;
use ssh_key::{HashAlg, LineEnding, PrivateKey};

use crate::fixture::*;

fn key_of(name: &str) -> PrivateKey {
    Ed25519Keypair::from_seed(&[name.as_bytes()[0]; 32]).into()
}

fn approver(name: &str) -> Approver {
    Approver::new(name, &key_of(name).public_key().to_openssh().unwrap()).unwrap()
}

impl Team {
    /// Approves under the name `by`, with the key of `holder`.
    fn sign(&self, proposal: &Proposal, by: &str, holder: &'static str) -> Result<Id> {
        let store = self.store.clone().with_signer(move |_, message| {
            let signature = key_of(holder).sign(Approver::NAMESPACE, HashAlg::Sha512, message).unwrap();
            Ok(signature.to_pem(LineEnding::LF).unwrap())
        });
        Ok(store.approve(&[proposal.shown()], &Attribution::new(by, ana().at, Via::Terminal))?.remove(0).id)
    }

    fn signed(&self, change: Change, by: &'static str) -> Id {
        self.sign(&self.propose(change), by, by).unwrap()
    }

    fn listing(&self, names: &[&str]) -> Change {
        let approvers: Vec<Approver> = names.iter().map(|name| approver(name)).collect();
        self.canon().policy_change(Policy::Signed, &approvers, day("2026-07-17"))
    }

    /// A copy with the same store id.
    fn fork(&self) -> Self {
        let mut fork = self.branch();
        fork.write("canon.toml", &self.read("canon.toml"));
        fork.store = Store::open(fork.store.root()).unwrap();
        fork
    }

    fn against(&self, trusted: &Self) -> Vec<String> {
        let findings = self.store.verify_against(&self.canon(), &trusted.store, "main").unwrap();
        findings.into_iter().map(|finding| finding.rule).collect()
    }
}

#[test]
fn only_a_listed_person_with_their_own_key_approves() {
    let team = Team::new();
    let earlier = team.record(decision("db", "Use MySQL"));
    assert!(team.sign(&team.propose(team.listing(&["Ana"])), "Eve", "Eve").is_err());
    team.signed(team.listing(&["Ana"]), "Ana");
    assert_eq!((team.canon().policy(), team.status(&earlier)), (Policy::Signed, Status::Valid));

    let proposal = team.propose(replacing(&earlier, "db", "Use Postgres"));
    for refused in [team.sign(&proposal, "Eve", "Eve"), team.sign(&proposal, "Ana", "Eve")] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::Refused);
    }
    assert!(team.approve(&proposal).is_err());
    let later = team.sign(&proposal, "ana", "Ana").unwrap();
    assert_eq!(team.ask("db").results[0].record.id, later);
    assert_eq!((team.status(&later), team.rules_broken()), (Status::Valid, vec![]));
}

#[test]
fn an_unsigned_record_neither_holds_nor_retires_until_it_is_adopted() {
    let team = Team::cached();
    let old = team.record(decision("db", "Use MySQL"));
    let outside = team.fork();
    let new = outside.record(replacing(&old, "db", "Use Oracle"));
    team.signed(team.listing(&["Ana"]), "Ana");
    team.absorb(&outside);

    assert_eq!((team.status(&old), team.status(&new)), (Status::Valid, Status::Altered));
    let served = |words| team.ask(words).results.into_iter().map(|hit| hit.record.status).collect::<Vec<_>>();
    assert_eq!((served("MySQL"), served("Oracle")), (vec![Status::Valid], vec![Status::Altered]));
    assert!(team.rules_broken().contains(&"unsigned".into()));
    let loosening = team.propose(team.canon().policy_change(Policy::Explicit, &[], day("2026-07-17")));
    assert!(team.sign(&loosening, "Ana", "Ana").is_err());

    let adopted = team.store.adopt(&ana(), false, |_| None).unwrap();
    assert_eq!(team.sign(&adopted.proposals[0], "Ana", "Ana").unwrap(), new);
    assert_eq!((team.status(&old), team.rules_broken()), (Status::Superseded, vec![]));
    team.absorb(&outside);
    assert_eq!(team.get(&new).also_approved.len(), 1);
}

#[test]
fn a_removed_key_keeps_what_it_signed_and_signs_no_more() {
    let team = Team::new();
    team.signed(team.listing(&["Ana", "Eve"]), "Eve");
    let good = team.signed(decision("db", "Use Postgres"), "Eve");
    let stale = team.fork();
    team.signed(team.listing(&["Ben"]), "Ana");
    let [late, by_ben] = [(&stale, "Eve"), (&team, "Ben")].map(|(at, by)| at.signed(decision("tea", by), by));
    team.absorb(&stale);
    assert_eq!([good, by_ben, late].map(|id| team.status(&id)), [Status::Valid, Status::Valid, Status::Altered]);
}

#[test]
fn a_branch_can_neither_add_its_own_key_nor_weaken_the_policy() {
    let main = Team::new();
    let unsigned = main.fork();
    main.signed(main.listing(&["Ana"]), "Ana");

    // Eve starts a policy of her own beside the real one. Without a trusted commit, that shows only as a contest.
    let forged = unsigned.fork();
    forged.signed(forged.listing(&["Eve"]), "Eve");
    forged.signed(decision("pay", "Pay Eve"), "Eve");
    assert!(forged.against(&main).contains(&"removed".into()));
    forged.absorb(&main);
    assert_eq!(forged.against(&main), ["unsigned"; 2]);
    assert!(forged.rules_broken().contains(&"contested".into()));

    // A signed loosening, with its signature cut off.
    let weakened = main.fork();
    weakened.signed(weakened.canon().policy_change(Policy::Explicit, &[], day("2026-07-17")), "Ana");
    let paid = weakened.record(decision("pay", "Pay Eve"));
    assert_eq!(weakened.against(&main), ["unsigned"]);
    weakened.rewrite("verdicts.md", entries(&weakened.read("verdicts.md")).last().unwrap(), "");
    assert_eq!((weakened.canon().policy(), weakened.status(&paid)), (Policy::Signed, Status::Altered));

    let honest = main.fork();
    honest.signed(honest.listing(&["Ana", "Ben"]), "Ana");
    honest.signed(decision("tea", "Tea is at four"), "Ben");
    assert_eq!(honest.against(&main), [""; 0]);
}

#[test]
fn a_signature_is_good_for_one_store_only() {
    let [ours, theirs] = [Team::new(), Team::new()];
    for team in [&ours, &theirs] {
        team.signed(team.listing(&["Ana"]), "Ana");
    }
    let foreign = theirs.signed(decision("db", "Use Oracle"), "Ana");
    ours.absorb(&theirs);
    assert_eq!((ours.status(&foreign), ours.canon().policy()), (Status::Altered, Policy::Signed));
}

#[test]
fn cutting_the_log_at_any_record_is_caught() {
    let team = Team::new();
    let first = team.record(decision("db", "Use MySQL"));
    team.record(replacing(&first, "db", "Use Postgres"));
    team.record(decision("tea", "Tea is at four"));
    let (log, cut) = (team.read("decisions.md"), team.fork());
    for (number, (at, _)) in log.match_indices("\n### ").enumerate() {
        cut.write("decisions.md", &log[..at]);
        assert_eq!(cut.against(&team), vec!["removed"; 3 - number]);
    }
    cut.write("decisions.md", &log.replace("at four", "at five"));
    assert_eq!(cut.against(&team), ["changed"]);
}

#[test]
fn a_rival_policy_does_not_bring_a_removed_key_back() {
    let main = Team::new();
    main.signed(main.listing(&["Ana", "Ben"]), "Ana");
    let branch = main.fork();
    branch.signed(branch.listing(&["Ana", "Ben", "Cy"]), "Ben");
    let late = branch.signed(decision("pay", "Pay Ben"), "Ben");
    main.signed(main.listing(&["Ana"]), "Ana");
    let trusted = main.fork();
    main.absorb(&branch);

    assert_eq!(
        (main.canon().approvers(), main.status(&late)),
        (vec![approver("Ana"), approver("Cy")], Status::Altered)
    );
    assert!(main.canon().warnings().concat().contains("two branches changed the policy"));
    main.signed(main.listing(&["Ana"]), "Ana");
    assert_eq!((main.against(&trusted), main.status(&late)), (vec![], Status::Altered));
}

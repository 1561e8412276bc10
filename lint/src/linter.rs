//! Runs the rules over a draft.

use canon_log::{Canon, Config, Finding, Kind, Status};
use canon_text::msg;
use chrono::NaiveDate;

use crate::draft::Draft;
use crate::fault::{Fault, Faults};
use crate::page::Page;
use crate::report::Report;
use crate::stated::{self, Aids, Compared, Known, Unaided};
use crate::team::{self, BadRule};
use crate::{decision, name, secret, silence, structure, term, unchecked, weekday};

/// The rule of a finding that says that the draft was not checked in full. Nothing turns it off.
const LIMIT: &str = "limit";
const BUILT_IN: [&str; 7] =
    [term::RULE, name::RULE, decision::RULE, weekday::RULE, structure::RULE, unchecked::RULE, secret::RULE];

/// Checks a text whose writer is not to be trusted with the check: comments in it silence nothing.
///
/// `path` is what the findings call it. No file is read, so links to files are not followed.
pub fn check(
    canon: &Canon,
    config: &Config,
    path: &str,
    text: &str,
    today: NaiveDate,
) -> Result<Vec<Finding>, BadRule> {
    let draft = Draft { may_silence: false, ..Draft::new(path, text, today) };
    Ok(Linter::new(canon, config)?.check(&draft).findings)
}

/// The rules of one store, prepared for any number of drafts.
pub struct Linter<'a> {
    terms: term::Terms,
    people: name::People,
    decisions: decision::Decisions<'a>,
    known: Known,
    team: team::Rules<'a>,
    off: &'a [String],
}

impl<'a> Linter<'a> {
    /// Gathers the rules from the valid records and from `canon.toml`.
    pub fn new(canon: &'a Canon, config: &'a Config) -> Result<Self, BadRule> {
        let valid = |wanted| canon.records(|kind, status| kind == wanted && status == Status::Valid);
        let (people, terms) = rayon::join(|| valid(Kind::Person), || valid(Kind::Term));
        let (terms, people) = rayon::join(|| term::Terms::new(&terms, &people), || name::People::new(&people, &terms));
        let compared = |status| matches!(status, Status::Valid | Status::Superseded | Status::Retracted);
        let decisions = canon.records(|kind, status| kind == Kind::Decision && compared(status));
        Ok(Self {
            team: team::Rules::new(&config.lint, &BUILT_IN)?,
            terms,
            people,
            decisions: decision::Decisions::new(canon, &decisions),
            known: Known::new(decisions),
            off: &config.lint.off,
        })
    }

    /// Runs every rule that is switched on.
    pub fn check(&self, draft: &Draft) -> Report {
        let Ok(report) = self.check_with(draft, &Unaided);
        report
    }

    /// The same, with more than words to compare sentences by.
    #[doc(hidden)]
    pub fn check_with<A: Aids>(&self, draft: &Draft, aids: &A) -> Result<Report, A::Error> {
        let arena = comrak::Arena::new();
        if let Some(problem) = draft.excess() {
            let unread = Draft { text: "", ..draft.clone() };
            let fault = Fault::error(LIMIT, 0..0, problem).hint(msg!("lint-split-hint"));
            return Ok(Report::new(&unread, &Page::read(&arena, &unread), vec![fault], Compared::default()));
        }
        let page = Page::read(&arena, draft);
        let (mut faults, mut misses, prose) = (Faults::default(), Vec::new(), page.prose.as_str());
        // Looking for near misses takes about as long as all the rest.
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| misses = self.people.near_misses(prose));
            self.terms.check(&page, &mut faults);
            self.decisions.check(&page, &mut faults);
            weekday::check(&page, draft, &mut faults);
            faults.kept.retain(|fault| !page.cuts_an_identifier(&fault.range));
            secret::check(&page, &mut faults);
            structure::check(&page, draft.folder, &mut faults);
            unchecked::check(&page, &mut faults);
            self.team.check(&page, &mut faults);
        });
        self.people.check(&page, misses, &mut faults);
        let is_off = self.off.iter().any(|off| off == decision::RULE);
        let compared =
            if is_off { Compared::default() } else { stated::compare(&self.known, &page, aids, &mut faults)? };
        if draft.may_silence {
            silence::apply(&page, &BUILT_IN.into_iter().chain(self.team.names()).collect::<Vec<_>>(), &mut faults);
        }
        faults.kept.retain(|fault| !self.off.iter().any(|off| off == fault.rule));
        if faults.are_too_many {
            let problem = msg!("lint-too-many", most = Faults::MOST);
            faults.kept.push(Fault::error(LIMIT, 0..0, problem).hint(msg!("lint-too-many-hint")));
        }
        Ok(Report::new(draft, &page, faults.kept, compared))
    }
}

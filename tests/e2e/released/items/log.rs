//! `canon-log`.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::path::Path;

use canon_log::{
    Adopted, Answer, Approver, Attachment, Attribution, Brief, Canon, Change, Config, Content, Error, ErrorKind,
    FileChange, Filter, Finding, Hit, Id, Kind, Language, LintConfig, LintRule, Match, Merged, Overview, Policy,
    Proposal, Question, Queue, Record, Relation, Resolved, Result, Secret, Severity, Shown, Source, Status, Store, Top,
    Topic, Version, Via, escape_markdown, key, marker, person_named, secrets, shared_words,
};
use chrono::{DateTime, FixedOffset, NaiveDate};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn functions_and_constants() {
    let _: fn(Kind, Status) -> &'static str = marker;
    let _: fn(Result<u8>) -> std::result::Result<u8, Error> = |same| same;
    let _: fn(Result<u8, ()>) -> std::result::Result<u8, ()> = |same| same;
    let _: fn(&str) -> String = escape_markdown;
    let _: for<'a> fn(&'a [Record], &str) -> Option<&'a Record> = person_named;
    let _: fn(&str, &str) -> (usize, usize) = shared_words;
    let _: fn(&str) -> Vec<Secret> = secrets;
    const _: &str = key::WHY;
    const _: &str = key::REJECTED;
    const _: &str = key::DECIDED_BY;
    const _: &str = key::REVIEW_BY;
    const _: &str = key::RULES_OUT;
    const _: &str = key::OWNER;
    const _: &str = key::DUE;
    const _: &str = key::DECISION;
    const _: &str = key::DEFINITION;
    const _: &str = key::ROLE;
    const _: &str = key::ALIAS;
    const _: &str = key::AVOID;
    const _: &str = key::MISHEARD;
    const _: &str = key::NUMBER;
    const _: &str = key::OUTCOME;
    const _: &str = key::BODY;
    const _: &str = key::SOURCE;
    const _: &str = key::ACT;
    const _: &str = key::TO;
    const _: &str = key::UNDO;
}

fn attribution_struct(it: &Attribution) {
    let _: &DateTime<FixedOffset> = &it.at;
    let _: &String = &it.by;
    let _: &Via = &it.via;
    let _: fn(&str, DateTime<FixedOffset>, Via) -> Attribution = Attribution::new;
    implements!(Attribution: Clone + Debug + Display + Eq + JsonSchema + Ord + PartialEq + PartialOrd + Serialize);
    implements!(Attribution: Send + Sync);
}

fn canon_struct() {
    let _: fn(Canon, NaiveDate) -> Canon = Canon::as_of;
    fn _records(it: &Canon, wanted: impl Fn(Kind, Status) -> bool) -> Vec<Record> {
        Canon::records(it, wanted)
    }
    fn _records_as_approved(it: &Canon, wanted: impl Fn(Kind, Status) -> bool) -> Vec<Record> {
        Canon::records_as_approved(it, wanted)
    }
    let _: fn(&Canon) -> Vec<(Id, Source)> = Canon::quotes;
    fn _count(it: &Canon, wanted: impl Fn(Kind, Status) -> bool) -> usize {
        Canon::count(it, wanted)
    }
    let _: fn(&Canon, &str) -> Result<Record> = Canon::find;
    let _: fn(&Canon, &str) -> Vec<Record> = Canon::verdict;
    let _: fn(&Canon, &Id) -> Vec<Record> = Canon::history;
    let _: fn(&Canon) -> Vec<Topic> = Canon::topics;
    let _: fn(&Canon, &str) -> String = Canon::topic_named;
    let _: fn(&Canon, usize) -> Overview = Canon::overview;
    let _: fn(&Canon) -> Policy = Canon::policy;
    let _: fn(&Canon) -> Vec<Approver> = Canon::approvers;
    let _: fn(&Canon, Policy, &[Approver], NaiveDate) -> Change = Canon::policy_change;
    let _: fn(&Canon, &Id, &str, NaiveDate) -> Result<Vec<Change>> = Canon::redaction;
    let _: fn(&Canon, &Id, NaiveDate) -> Result<Change> = Canon::revision;
    let _: fn(&Canon, &Id, NaiveDate) -> Result<Change> = Canon::correction;
    let _: fn(&Canon, &[Id], &str, NaiveDate) -> Result<Change> = Canon::retraction;
    let _: fn(&Canon, &str, &str, NaiveDate) -> Result<Change> = Canon::topic_move;
    let _: fn(&Canon, Kind, &str) -> Option<Record> = Canon::called;
    let _: fn(&Canon) -> Vec<String> = Canon::warnings;
    implements!(Canon: Debug + Send + Sync);
}

fn topic_struct(it: &Topic) {
    let _: &String = &it.name;
    let _: &Vec<String> = &it.aliases;
    let _: &usize = &it.valid;
    let _: &usize = &it.decisions;
    let _: &NaiveDate = &it.latest;
    implements!(Topic: Clone + Debug + Default + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn config_struct(it: &Config) {
    let _: &u32 = &it.format;
    let _: &String = &it.id;
    let _: &Language = &it.language;
    let _: &String = &it.timezone;
    let _: &LintConfig = &it.lint;
    let _: fn(Language, &str) -> Config = Config::new;
    implements!(Config: Clone + Debug + DeserializeOwned + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn lint_config_struct(it: &LintConfig) {
    let _: &Vec<String> = &it.off;
    let _: &Vec<LintRule> = &it.rules;
    implements!(LintConfig: Clone + Debug + Default + DeserializeOwned + JsonSchema + PartialEq + Serialize + Send);
    implements!(LintConfig: Sync);
}

fn lint_rule_struct(it: &LintRule) {
    let _: &String = &it.name;
    let _: &String = &it.pattern;
    let _: &Option<String> = &it.message;
    let _: &Option<String> = &it.severity;
    let _: &Option<String> = &it.replace;
    let _: &usize = &it.line;
    implements!(LintRule: Clone + Debug + DeserializeOwned + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn error_struct() {
    let _: fn(&Error) -> ErrorKind = Error::kind;
    let _: fn(&Error) -> Option<&str> = Error::hint;
    let _: fn(&Error) -> Option<&Id> = Error::proposal;
    implements!(Error: Debug + Display + std::error::Error + Send + Sync);
}

fn error_kind_enum() {
    let _ = [
        ErrorKind::Io,
        ErrorKind::Invalid,
        ErrorKind::NotFound,
        ErrorKind::NewerFormat,
        ErrorKind::Refused,
        ErrorKind::NeedsOverride,
    ];
    implements!(ErrorKind: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

fn id_struct() {
    let _: fn(&str) -> Option<Id> = Id::parse;
    let _: fn(&Id) -> &str = Id::as_str;
    let _: fn(&Id) -> &str = Id::short;
    let _: fn(&Id, &str) -> bool = Id::has_part;
    implements!(Id: Clone + Debug + DeserializeOwned + Display + Eq + Hash + JsonSchema + Ord + PartialEq);
    implements!(Id: PartialOrd + Serialize + Send + Sync);
}

fn adopted_struct(it: &Adopted) {
    let _: &Vec<Proposal> = &it.proposals;
    let _: &Vec<Id> = &it.restored;
    let _: &Vec<Id> = &it.unrestored;
    implements!(Adopted: Debug + Default + Send + Sync);
}

fn merged_struct(it: &Merged) {
    let _: &Vec<u8> = &it.bytes;
    let _: &Vec<Id> = &it.removed;
    let _: &Vec<Id> = &it.contested;
    implements!(Merged: Clone + Debug + Default + Send + Sync);
}

fn resolved_struct(it: &Resolved) {
    let _: &Vec<&'static str> = &it.written;
    let _: &Vec<Id> = &it.removed;
    let _: &Vec<String> = &it.united;
    implements!(Resolved: Clone + Debug + Default + JsonSchema + Serialize + Send + Sync);
}

fn version_struct(it: &Version) {
    let _: &String = &it.name;
    let _: &Vec<u8> = &it.base;
    let _: &Option<Vec<u8>> = &it.ours;
    let _: &Vec<u8> = &it.theirs;
    let _: fn(&str, Vec<u8>) -> Version = Version::new;
    implements!(Version: Clone + Debug + Send + Sync);
}

fn brief_struct(it: &Brief) {
    let _: &Id = &it.id;
    let _: &Status = &it.status;
    let _: &String = &it.topic;
    let _: &String = &it.title;
    let _: &String = &it.detail;
    let _: &Option<NaiveDate> = &it.due;
    let _: &Option<NaiveDate> = &it.changed;
    let _: &Vec<Id> = &it.others;
    let _: fn(&Record) -> Brief = Brief::of;
    implements!(Brief: Clone + Debug + DeserializeOwned + PartialEq + Serialize + Send + Sync);
}

fn overview_struct(it: &Overview) {
    let _: &String = &it.fingerprint;
    let _: &Top<Brief> = &it.contested;
    let _: &Top<Brief> = &it.decisions;
    let _: &Top<Brief> = &it.tasks;
    let _: &Top<Brief> = &it.terms;
    let _: &Top<Brief> = &it.people;
    let _: &Top<Brief> = &it.rejections;
    let _: &Top<Brief> = &it.edits;
    let _: &Top<Brief> = &it.ended;
    let _: &Top<Brief> = &it.added;
    let _: &Top<(String, usize)> = &it.topics;
    let _: &Vec<String> = &it.warnings;
    implements!(Overview: Clone + Debug + DeserializeOwned + PartialEq + Serialize + Send + Sync);
}

fn top_struct<T>(it: &Top<T>) {
    let _: &Vec<T> = &it.first;
    let _: &usize = &it.total;
    implements!(Top<Brief>: Clone + Debug + DeserializeOwned + PartialEq + Serialize);
}

fn file_change_struct(it: &FileChange) {
    let _: &&'static str = &it.name;
    let _: &String = &it.before;
    let _: &String = &it.after;
    implements!(FileChange: Clone + Debug + PartialEq + Send + Sync);
}

fn change_struct() {
    let _: fn(Kind, &str, NaiveDate) -> Change = Change::new;
    let _: fn(&Change) -> &Id = Change::id;
    let _: fn(&Change) -> Kind = Change::kind;
    let _: fn(&Change) -> NaiveDate = Change::date;
    let _: fn(&Change) -> Option<Status> = Change::status;
    let _: fn(&Change) -> Content = Change::content;
    let _: fn(&Change) -> &[(Relation, Id)] = Change::links;
    let _: for<'s> fn(&'s mut Change, &str) -> &'s mut Change = Change::set_title;
    let _: for<'s> fn(&'s mut Change, &str) -> &'s mut Change = Change::set_topic;
    let _: fn(&mut Change, NaiveDate) -> &mut Change = Change::set_date;
    let _: fn(&mut Change, Option<Status>) -> &mut Change = Change::set_status;
    fn _set<'s, T: ToString>(it: &'s mut Change, key: &str, values: impl IntoIterator<Item = T>) -> &'s mut Change {
        Change::set(it, key, values)
    }
    fn _add<'s, T: ToString>(it: &'s mut Change, key: &str, values: impl IntoIterator<Item = T>) -> &'s mut Change {
        Change::add(it, key, values)
    }
    let _: for<'s> fn(&'s mut Change, &Source) -> &'s mut Change = Change::set_source;
    let _: for<'s> fn(&'s mut Change, &Source) -> &'s mut Change = Change::set_why_source;
    fn _set_supersedes(it: &mut Change, ids: impl IntoIterator<Item = Id>) -> &mut Change {
        Change::set_supersedes(it, ids)
    }
    let _: fn(&str, &[String], &str, NaiveDate) -> Change = Change::request;
    implements!(Change: Clone + Debug + PartialEq + Send + Sync);
}

fn attachment_struct() {
    fn _new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Attachment {
        Attachment::new(path, bytes)
    }
    implements!(Attachment: Clone + Debug + Send + Sync);
}

fn queue_struct(it: &Queue) {
    let _: &Vec<Proposal> = &it.proposals;
    let _: &Vec<Error> = &it.unreadable;
    let _: for<'s> fn(&'s Queue, &str) -> Result<&'s Proposal> = Queue::find;
    implements!(Queue: Debug + Default + Send + Sync);
}

fn proposal_struct(it: &Proposal) {
    let _: &Id = &it.id;
    let _: &Attribution = &it.proposed;
    let _: &Option<String> = &it.grounds;
    let _: &Vec<String> = &it.hesitations;
    let _: &Vec<String> = &it.noticed;
    let _: &Option<String> = &it.minutes;
    let _: &Vec<Change> = &it.changes;
    let _: fn(&Proposal) -> String = Proposal::to_markdown;
    let _: fn(&str, &str) -> Result<Proposal> = Proposal::from_markdown;
    let _: fn(&Proposal, Language) -> String = Proposal::pending_mark;
    let _: fn(Attribution, Vec<Change>) -> Proposal = Proposal::new;
    let _: fn(&Proposal) -> &str = Proposal::digest;
    let _: fn(&Proposal) -> Shown = Proposal::shown;
    let _: fn(&Proposal) -> String = Proposal::title;
    fn _all_hesitations<'s>(it: &'s Proposal) -> impl Iterator<Item = &'s str> {
        Proposal::all_hesitations(it)
    }
    let _: fn(&Proposal) -> String = Proposal::grounds_or_default;
    let _: fn(&Proposal) -> &str = Proposal::reversibility;
    let _: fn(&Proposal) -> bool = Proposal::is_routine;
    implements!(Proposal: Clone + Debug + PartialEq + Send + Sync);
}

fn shown_struct() {
    fn _new(id: Id, digest: impl Into<String>) -> Shown {
        Shown::new(id, digest)
    }
    fn _overriding(it: Shown, why: impl Into<String>) -> Shown {
        Shown::overriding(it, why)
    }
    let _: fn(&Shown) -> &Id = Shown::id;
    implements!(Shown: Clone + Debug + Eq + PartialEq + Send + Sync);
}

fn content_struct(it: &Content) {
    let _: &Option<String> = &it.topic;
    let _: &String = &it.title;
    let _: &Option<String> = &it.outcome;
    let _: &Option<String> = &it.why;
    let _: &Option<Source> = &it.source;
    let _: &Option<Source> = &it.why_source;
    let _: &Option<String> = &it.source_note;
    let _: &Vec<String> = &it.rejected;
    let _: &Vec<String> = &it.decided_by;
    let _: &Option<NaiveDate> = &it.review_by;
    let _: &Vec<String> = &it.rules_out;
    let _: &Option<String> = &it.owner;
    let _: &Option<NaiveDate> = &it.due;
    let _: &Option<Id> = &it.decision;
    let _: &Option<String> = &it.definition;
    let _: &Option<String> = &it.role;
    let _: &Vec<String> = &it.aliases;
    let _: &Vec<String> = &it.avoid;
    let _: &Vec<String> = &it.misheard;
    let _: &Option<String> = &it.number;
    let _: &Option<String> = &it.body;
    let _: &Vec<String> = &it.edits;
    let _: &Vec<(String, String)> = &it.other;
    let _: fn(&Content) -> Vec<String> = Content::short_names;
    fn _names<'s>(it: &'s Content) -> impl Iterator<Item = &'s str> {
        Content::names(it)
    }
    let _: fn(&Content, &str) -> bool = Content::is_called;
    implements!(Content: Clone + Debug + Default + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn record_struct(it: &Record) {
    let _: &Id = &it.id;
    let _: &Kind = &it.kind;
    let _: &Content = &it.content;
    let _: &Status = &it.status;
    let _: &NaiveDate = &it.date;
    let _: &Vec<Id> = &it.supersedes;
    let _: &Vec<Id> = &it.superseded_by;
    let _: &Vec<Id> = &it.concerns;
    let _: &Vec<Id> = &it.retracted_by;
    let _: &Option<Id> = &it.corrected_by;
    let _: &Option<String> = &it.earlier_title;
    let _: &Vec<Id> = &it.contested_with;
    let _: &Option<Id> = &it.proposal;
    let _: &Option<Attribution> = &it.proposed;
    let _: &Option<Attribution> = &it.approved;
    let _: &Vec<Attribution> = &it.also_approved;
    let _: fn(&Record, NaiveDate) -> bool = Record::is_overdue;
    implements!(Record: Clone + Debug + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn answer_struct(it: &Answer) {
    let _: &bool = &it.found;
    let _: &Vec<Hit> = &it.results;
    let _: &usize = &it.more;
    let _: &Vec<String> = &it.warnings;
    implements!(Answer: Clone + Debug + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn hit_struct(it: &Hit) {
    let _: &Record = &it.record;
    let _: &bool = &it.relevant;
    let _: &Match = &it.matched;
    let _: &Vec<Record> = &it.history;
    let _: &Vec<Record> = &it.tasks;
    implements!(Hit: Clone + Debug + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn match_struct(it: &Match) {
    let _: &bool = &it.exact;
    let _: &f32 = &it.score;
    let _: &Option<Id> = &it.through;
    let _: &Option<String> = &it.rejected;
    let _: &Option<String> = &it.passage;
    let _: &Vec<String> = &it.missing;
    implements!(Match: Clone + Debug + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn question_struct(it: &Question) {
    let _: &String = &it.text;
    let _: &usize = &it.limit;
    let _: &Option<NaiveDate> = &it.as_of;
    let _: &Filter = &it.filter;
    fn _new(text: impl Into<String>) -> Question {
        Question::new(text)
    }
    implements!(Question: Clone + Debug + Send + Sync);
}

fn filter_struct(it: &Filter) {
    let _: &Vec<Kind> = &it.kinds;
    let _: &Vec<Status> = &it.statuses;
    let _: &Vec<String> = &it.people;
    let _: &Option<NaiveDate> = &it.since;
    let _: &Option<NaiveDate> = &it.until;
    let _: fn(&Filter, Kind, Status) -> bool = Filter::may_allow;
    let _: fn(&Filter, &Record) -> bool = Filter::allows;
    let _: fn(&Filter) -> bool = Filter::is_empty;
    implements!(Filter: Clone + Debug + Default + Send + Sync);
}

fn secret_struct(it: &Secret) {
    let _: &&'static str = &it.what;
    let _: &Range<usize> = &it.range;
    implements!(Secret: Clone + Debug + Eq + PartialEq + Send + Sync);
}

fn source_struct(it: &Source) {
    let _: &String = &it.path;
    let _: &[usize; 2] = &it.lines;
    let _: &String = &it.quote;
    let _: &Option<String> = &it.said_by;
    fn _new(path: impl Into<String>, lines: [usize; 2], quote: impl Into<String>) -> Source {
        Source::new(path, lines, quote)
    }
    let _: fn(&Source) -> String = Source::place;
    implements!(Source: Clone + Debug + DeserializeOwned + Eq + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn store_struct() {
    let _: fn(&Store, &Canon, &Store, &str) -> Result<Vec<Finding>> = Store::verify_against;
    let _: fn(&Store, &str) -> Option<Vec<u8>> = Store::recall;
    let _: fn(&Store, &str, Option<&[u8]>) -> bool = Store::remember;
    fn _adopt<I: IntoIterator<Item = Vec<u8>>>(
        it: &Store,
        proposer: &Attribution,
        by_ledger: bool,
        older: impl Fn(&str) -> I,
    ) -> Result<Adopted> {
        Store::adopt(it, proposer, by_ledger, older)
    }
    let _: fn(&Store) -> Vec<String> = Store::conflicted_copies;
    const _: [&str; 5] = Store::LOGS;
    let _: fn(&Store, &[Version]) -> Result<Resolved> = Store::resolve;
    let _: fn(&Store, &str, &[u8], &[u8], &[u8]) -> Option<Merged> = Store::merge;
    let _: fn(&Store) -> Result<Overview> = Store::overview;
    let _: fn(&Store, &[Shown], &Attribution) -> Result<Vec<Record>> = Store::approve;
    let _: fn(&Store, &[Shown], &str, &Attribution) -> Result<Vec<Record>> = Store::reject;
    let _: fn(&Store, &Proposal) -> Result<Vec<FileChange>> = Store::preview;
    let _: fn(&Store, &Canon) -> Result<Queue> = Store::queue;
    let _: fn(&Store) -> Result<Queue> = Store::queue_files;
    let _: fn(&Store) -> Result<usize> = Store::waiting;
    let _: fn(&Store, &str) -> Result<Vec<String>> = Store::attachments;
    let _: fn(&Store, &str) -> Result<Option<String>> = Store::read_attachment;
    let _: fn(&Store, &Proposal) = Store::note_shown;
    let _: fn(&Store, &Proposal) -> Shown = Store::last_shown;
    let _: fn(&Store, Vec<Proposal>, &[Attachment]) -> Result<Vec<Proposal>> = Store::propose;
    let _: fn(&Store, &Shown, Proposal, Option<&str>) -> Result<Proposal> = Store::edit;
    fn _with_signer(
        it: Store,
        sign: impl Fn(&Approver, &[u8]) -> Result<String, String> + Send + Sync + 'static,
    ) -> Store {
        Store::with_signer(it, sign)
    }
    fn _with_checker(it: Store, check: impl Fn(&Store, &Canon, &str) -> Vec<Finding> + Send + Sync + 'static) -> Store {
        Store::with_checker(it, check)
    }
    let _: fn(&Store, &Canon, &Id) -> bool = Store::was_sent;
    let _: fn(&Store, &Id, &Attribution) -> Result<Vec<Record>> = Store::note_send;
    let _: fn(&Store, &Question) -> Result<Answer> = Store::query;
    let _: fn(&Store, &Question, &(dyn Fn(usize, usize) + Sync)) -> Result<Answer> = Store::query_with_progress;
    let _: fn(&Path, &Config) -> Result<Store> = Store::init;
    let _: fn(&Path) -> Result<Store> = Store::open;
    let _: fn(&Path) -> Result<Option<Store>> = Store::find;
    let _: fn(Store, &Path) -> Store = Store::with_cache;
    let _: fn(&Store) -> &Path = Store::root;
    let _: fn(&Store) -> &Config = Store::config;
    let _: fn(&Store) -> Result<Canon> = Store::load;
    let _: fn(&Store, &Canon) -> Result<Vec<Finding>> = Store::verify;
    let _: fn(&Store, &Canon) -> Result<Option<Vec<Finding>>> = Store::vanished;
    implements!(Store: Clone + Debug + Send + Sync);
}

fn approver_struct(it: &Approver) {
    let _: &String = &it.name;
    let _: &String = &it.key;
    let _: &String = &it.fingerprint;
    const _: &str = Approver::NAMESPACE;
    let _: fn(&str, &str) -> Result<Approver> = Approver::new;
    let _: fn(&Approver, &str) -> bool = Approver::is_called;
    implements!(Approver: Clone + Debug + Eq + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn finding_struct(it: &Finding) {
    let _: &String = &it.rule;
    let _: &Severity = &it.severity;
    let _: &String = &it.path;
    let _: &usize = &it.line;
    let _: &usize = &it.column;
    let _: &String = &it.message;
    let _: &Option<String> = &it.excerpt;
    let _: &Option<String> = &it.hint;
    fn _new(rule: &str, path: impl Into<String>, line: usize, message: impl Into<String>) -> Finding {
        Finding::new(rule, path, line, message)
    }
    fn _with_hint(it: Finding, hint: impl Into<String>) -> Finding {
        Finding::with_hint(it, hint)
    }
    implements!(Finding: Clone + Debug + JsonSchema + PartialEq + Serialize + Send + Sync);
}

fn severity_enum() {
    let _ = [Severity::Warning, Severity::Error];
    implements!(Severity: Clone + Copy + Debug + Eq + JsonSchema + Ord + PartialEq + PartialOrd + Serialize + Send);
    implements!(Severity: Sync);
}

fn kind_enum() {
    let _ = [
        Kind::Decision,
        Kind::Task,
        Kind::Term,
        Kind::Person,
        Kind::Retraction,
        Kind::Correction,
        Kind::Topic,
        Kind::Redaction,
        Kind::Rejection,
        Kind::Policy,
        Kind::Signature,
        Kind::Request,
        Kind::Send,
    ];
    const _: &[Kind] = Kind::ALL;
    const fn _word(it: Kind) -> &'static str {
        Kind::word(it)
    }
    let _: fn(&str) -> Option<Kind> = Kind::parse;
    let _: fn(Kind) -> bool = Kind::is_fact;
    implements!(Kind: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + JsonSchema + Ord + PartialEq);
    implements!(Kind: PartialOrd + Serialize + Send + Sync);
}

fn language_enum() {
    let _ = [Language::English, Language::Korean, Language::Japanese];
    const _: &[Language] = Language::ALL;
    const fn _word(it: Language) -> &'static str {
        Language::word(it)
    }
    let _: fn(&str) -> Option<Language> = Language::parse;
    fn _pick<T>(it: Language, englishkoreanjapanese: [T; 3]) -> T {
        Language::pick(it, englishkoreanjapanese)
    }
    implements!(Language: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + JsonSchema + Ord);
    implements!(Language: PartialEq + PartialOrd + Serialize + Send + Sync);
}

fn policy_enum() {
    let _ = [Policy::Explicit, Policy::Terminal, Policy::Signed];
    const _: &[Policy] = Policy::ALL;
    const fn _word(it: Policy) -> &'static str {
        Policy::word(it)
    }
    let _: fn(&str) -> Option<Policy> = Policy::parse;
    implements!(Policy: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + JsonSchema + Ord + PartialEq);
    implements!(Policy: PartialOrd + Serialize + Send + Sync);
}

fn relation_enum() {
    let _ = [Relation::Supersedes, Relation::Retracts, Relation::Corrects, Relation::Redacts];
    const _: &[Relation] = Relation::ALL;
    const fn _word(it: Relation) -> &'static str {
        Relation::word(it)
    }
    let _: fn(&str) -> Option<Relation> = Relation::parse;
    implements!(Relation: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + JsonSchema + Ord);
    implements!(Relation: PartialEq + PartialOrd + Serialize + Send + Sync);
}

fn status_enum() {
    let _ = [
        Status::Valid,
        Status::Open,
        Status::Done,
        Status::Cancelled,
        Status::Superseded,
        Status::Retracted,
        Status::Contested,
        Status::Altered,
        Status::Redacted,
        Status::Proposed,
        Status::Rejected,
        Status::Recorded,
    ];
    const _: &[Status] = Status::ALL;
    const fn _word(it: Status) -> &'static str {
        Status::word(it)
    }
    let _: fn(&str) -> Option<Status> = Status::parse;
    let _: fn(Status) -> bool = Status::binds;
    implements!(Status: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + JsonSchema + Ord + PartialEq);
    implements!(Status: PartialOrd + Serialize + Send + Sync);
}

fn via_enum() {
    let _ = [Via::Terminal, Via::Page, Via::Script, Via::Agent, Via::Ingest, Via::Import];
    const _: &[Via] = Via::ALL;
    const fn _word(it: Via) -> &'static str {
        Via::word(it)
    }
    let _: fn(&str) -> Option<Via> = Via::parse;
    implements!(Via: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + JsonSchema + Ord + PartialEq);
    implements!(Via: PartialOrd + Serialize + Send + Sync);
}

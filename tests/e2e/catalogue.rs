//! The catalogue is whole, and agrees with the code that speaks from it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;

use crate::home::repository;

const LANGUAGES: [&str; 3] = ["en", "ko", "ja"];
/// Stands in a message's text where a variable is put, and where anything else is.
const VARIABLE: &str = "\u{1}";
const OTHER: &str = "\u{2}";

type Names = BTreeSet<String>;
/// Each file's path and text.
type Files = Vec<(String, String)>;

#[derive(Default)]
struct Wording {
    /// One for each way through its selectors.
    texts: Vec<String>,
    variables: Names,
    /// The codes of the messages that it takes in.
    borrows: Names,
}

impl Wording {
    fn pattern(&mut self, pattern: &Pattern<&str>) -> Vec<String> {
        pattern.elements.iter().fold(vec![String::new()], |starts, element| {
            let ends = match element {
                PatternElement::TextElement { value } => vec![value.to_string()],
                PatternElement::Placeable { expression } => self.expression(expression),
            };
            starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}"))).collect()
        })
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Vec<String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().flat_map(|variant| self.pattern(&variant.value)).collect()
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) -> Vec<String> {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                return vec![VARIABLE.into()];
            }
            InlineExpression::Placeable { expression } => return self.expression(expression),
            InlineExpression::MessageReference { id, .. } => self.borrows.extend([id.name.into()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| drop(self.inline(argument)));
            }
            _ => {}
        }
        vec![OTHER.into()]
    }
}

#[derive(Default)]
struct Catalogue {
    files: Names,
    /// By language and code.
    messages: BTreeMap<(String, String), Wording>,
    malformed: Vec<String>,
}

impl Catalogue {
    /// Each path is `LANGUAGE/AREA.ftl`.
    fn parse(files: &Files) -> Self {
        let mut catalogue = Self::default();
        for (path, source) in files {
            let (language, area) = path.trim_end_matches(".ftl").split_once('/').unwrap();
            let (resource, errors) = fluent_syntax::parser::parse(source.as_str())
                .map_or_else(|both| both, |resource| (resource, Vec::new()));
            let line = |at: usize| source.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
            catalogue.malformed.extend(errors.iter().map(|error| format!("{path}:{}: {error}", line(error.pos.start))));
            catalogue.files.insert(path.clone());
            for entry in &resource.body {
                let Entry::Message(message) = entry else { continue };
                let (code, mut wording) = (message.id.name, Wording::default());
                wording.texts = message.value.iter().flat_map(|pattern| wording.pattern(pattern)).collect();
                if code.split('-').next() != Some(area) {
                    catalogue.malformed.push(format!("{path}: {code} belongs to another file"));
                }
                if catalogue.messages.insert((language.into(), code.into()), wording).is_some() {
                    catalogue.malformed.push(format!("{path}: {code} is there twice"));
                }
            }
        }
        catalogue
    }

    fn get(&self, language: &str, code: &str) -> Option<&Wording> {
        self.messages.get(&(language.into(), code.into()))
    }

    fn variables(&self, language: &str, code: &str) -> Names {
        let Some(wording) = self.get(language, code) else { return Names::new() };
        let borrowed = wording.borrows.iter().flat_map(|code| self.variables(language, code));
        borrowed.chain(wording.variables.clone()).collect()
    }

    fn codes(&self) -> BTreeSet<&str> {
        self.messages.keys().map(|(_, code)| code.as_str()).collect()
    }

    fn texts(&self, language: &str) -> impl Iterator<Item = (&str, &str)> {
        let messages = self.messages.iter().filter(move |((of, _), _)| of == language);
        messages.flat_map(|((_, code), wording)| wording.texts.iter().map(move |text| (code.as_str(), text.as_str())))
    }
}

#[derive(Default)]
struct Sources {
    literals: Names,
    /// Each `msg!`: where it is, its code, and the names of its arguments.
    calls: Vec<(String, String, Names)>,
}

impl Sources {
    fn parse(files: &Files) -> Self {
        let mut sources = Self::default();
        let quoted = Regex::new(r#"["'`]([a-z0-9-]+)["'`]"#).unwrap();
        for (path, text) in files {
            if path.ends_with(".rs") {
                sources.scan(path, text.parse().unwrap());
            } else {
                sources.literals.extend(quoted.captures_iter(text).map(|found| found[1].to_string()));
            }
        }
        sources
    }

    fn scan(&mut self, path: &str, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            self.literals.extend(string(token));
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
                && (name == "msg" && bang.as_char() == '!')
            {
                let inner: Vec<TokenTree> = group.stream().into_iter().collect();
                let parts = inner.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','));
                let names = parts.skip(1).filter_map(|part| Some(part.first()?.to_string())).collect();
                self.calls.extend(inner.first().and_then(string).map(|code| (path.into(), code, names)));
            }
            self.scan(path, group.stream());
        }
    }
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.into())
}

fn gaps(catalogue: &Catalogue) -> Vec<String> {
    let areas: BTreeSet<&str> = catalogue.files.iter().map(|path| path.split_once('/').unwrap().1).collect();
    let mut faults = Vec::new();
    for language in LANGUAGES {
        let files =
            areas.iter().map(|area| format!("{language}/{area}")).filter(|path| !catalogue.files.contains(path));
        faults.extend(files.map(|path| format!("{path} is missing")));
        let borrowed = catalogue.messages.values().flat_map(|wording| &wording.borrows).map(String::as_str);
        let codes =
            catalogue.codes().into_iter().chain(borrowed).filter(|code| catalogue.get(language, code).is_none());
        faults.extend(codes.map(|code| format!("{language} lacks {code}")));
    }
    faults
}

fn added_variables(catalogue: &Catalogue) -> Vec<String> {
    let added = |(language, code): &(String, String)| {
        let names = &catalogue.variables(language, code) - &catalogue.variables("en", code);
        names.iter().map(|name| format!("{language} {code} adds ${name}")).collect::<Vec<_>>()
    };
    catalogue.messages.keys().flat_map(added).collect()
}

fn bad_calls(catalogue: &Catalogue, sources: &Sources) -> Vec<String> {
    let mut faults = Vec::new();
    for (path, code, given) in &sources.calls {
        if catalogue.get("en", code).is_none() {
            faults.push(format!("{path}: there is no {code}"));
        }
        let wanted: Names = LANGUAGES.iter().flat_map(|language| catalogue.variables(language, code)).collect();
        faults.extend(wanted.difference(given).map(|name| format!("{path}: {code} needs ${name}")));
    }
    faults
}

/// Help's codes follow from the tree of commands, so a test beside that tree checks them.
fn unused(catalogue: &Catalogue, sources: &Sources) -> Vec<String> {
    let is_borrowed = |code: &str| catalogue.messages.values().any(|wording| wording.borrows.contains(code));
    let is_used = |code: &str| code.starts_with("help-") || sources.literals.contains(code) || is_borrowed(code);
    catalogue.codes().into_iter().filter(|code| !is_used(code)).map(|code| format!("{code} is unused")).collect()
}

/// Three English words in a row, on a line with nothing in the language's own script. A command to type is no sentence.
fn untranslated(catalogue: &Catalogue) -> Vec<String> {
    let typed = Regex::new(r"`[^`]*`|^\s*(canon|git) .*").unwrap();
    let sentence = Regex::new(r"(^| )[A-Za-z][a-z']*([ ,\x01]+[a-z][a-z']*){2}($|[ .,:;?!])").unwrap();
    let mut faults = Vec::new();
    for (language, script) in [("ko", r"\p{Hangul}"), ("ja", r"[\p{Hiragana}\p{Katakana}\p{Han}]")] {
        let script = Regex::new(script).unwrap();
        let is_english = |line: &str| !script.is_match(line) && sentence.is_match(&typed.replace_all(line, ""));
        let english = catalogue.texts(language).filter(|(_, text)| text.lines().any(is_english));
        faults.extend(english.map(|(code, _)| format!("{language} {code} is in English")));
    }
    faults
}

/// The form of a particle depends on the word before it, so after a variable only `PARTICLE` can choose it.
fn bare_particles(catalogue: &Catalogue) -> Vec<String> {
    let bare =
        Regex::new(r#"\x01["'`”’」』)\]]*(을|를|이|가|은|는|과|와|으?로[는도서써]?|\(으\)로)($|\P{Hangul})"#).unwrap();
    let faults = catalogue.texts("ko").filter_map(|(code, text)| Some((code, bare.captures(text)?)));
    faults.map(|(code, found)| format!("{code} has a bare {}", &found[1])).collect()
}

fn read(root: &Path, wanted: impl Fn(&str) -> bool) -> Files {
    let is_ours = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !["target", "tests", "node_modules", ".git"].iter().any(|name| entry.file_name() == *name)
    };
    let entries = walkdir::WalkDir::new(root).into_iter().filter_entry(is_ours).map(Result::unwrap);
    let paths = entries.map(|entry| entry.path().strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/"));
    paths
        .filter(|path| wanted(path))
        .map(|path| (path.clone(), std::fs::read_to_string(root.join(path)).unwrap()))
        .collect()
}

fn catalogue() -> Catalogue {
    let catalogue = Catalogue::parse(&read(&repository().join("text/catalogue"), |path| path.ends_with(".ftl")));
    assert!(catalogue.get("ko", "word-decision").is_some());
    catalogue
}

fn sources() -> Sources {
    let is_source = |path: &str| path.ends_with(".rs") || (path.starts_with("cli/assets/") && path.ends_with(".js"));
    let sources = Sources::parse(&read(&repository(), is_source));
    assert!(!sources.calls.is_empty());
    sources
}

fn made_up(files: &[(&str, &str)]) -> Files {
    files.iter().map(|&(path, text)| (path.into(), text.into())).collect()
}

/// A catalogue with one area, `a`.
fn sample(en: &str, ko: &str, ja: &str) -> Catalogue {
    Catalogue::parse(&made_up(&[("en/a.ftl", en), ("ko/a.ftl", ko), ("ja/a.ftl", ja)]))
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_file_parses() {
    let faults = sample("a-x = Fine\na-y = { $open\n", "a-x = 가\na-x = 나\n", "b-x = あ\n").malformed;
    assert!(faults[0].starts_with("en/a.ftl:"), "{faults:?}");
    assert_eq!(faults[1..], ["ko/a.ftl: a-x is there twice", "ja/a.ftl: b-x belongs to another file"]);
    assert_none(&catalogue().malformed);
}

#[test]
fn the_languages_have_the_same_files_and_codes() {
    let uneven = Catalogue::parse(&made_up(&[("en/a.ftl", "a-x = X"), ("ko/a.ftl", "a-x = 가\na-y = 나")]));
    assert_eq!(gaps(&uneven), ["en lacks a-y", "ja/a.ftl is missing", "ja lacks a-x", "ja lacks a-y"]);
    assert_none(&gaps(&catalogue()));
}

#[test]
fn no_translation_adds_a_variable() {
    let added = sample("a-x = { $n }", "a-x = { PARTICLE($name, of: \"이/가\") }", "a-x = なし");
    assert_eq!(added_variables(&added), ["ko a-x adds $name"]);
    assert_none(&added_variables(&catalogue()));
}

#[test]
fn every_call_names_a_message_and_passes_its_variables() {
    let plural = sample("a-x = { $n ->\n [one] one\n *[other] { $id }\n }", "a-x = { $who }", "a-x = あ");
    let code = r#"fn f() { msg!("a-x", n = g(1, who), id); msg!("a-x", n, id, who = msg!("a-y")); } // msg!("a-z")"#;
    let calls = Sources::parse(&made_up(&[("f.rs", code)]));
    assert_eq!(bad_calls(&plural, &calls), ["f.rs: a-x needs $who", "f.rs: there is no a-y"]);
    assert_none(&bad_calls(&catalogue(), &sources()));
}

#[test]
fn every_message_is_used() {
    let four = sample("a-rust = { a-part }\na-part = P\na-page = P\na-idle = I", "", "");
    let uses = made_up(&[("f.rs", r#"f("a-rust", "a-idle-not"); // "a-idle""#), ("f.js", r#"say("a-page")"#)]);
    assert_eq!(unused(&four, &Sources::parse(&uses)), ["a-idle is unused"]);
    assert_none(&unused(&catalogue(), &sources()));
}

#[test]
fn no_translation_is_left_in_english() {
    let left = sample("", "a-x = There are { $n } left.\na-y = Claude Code", "a-x = 残り\na-y = canon task list");
    assert_eq!(untranslated(&left), ["ko a-x is in English"]);
    assert_eq!(untranslated(&sample("", "", "a-x = 残り\n  run it again")), ["ja a-x is in English"]);
    assert_none(&untranslated(&catalogue()));
}

#[test]
fn no_korean_particle_is_fixed_after_a_variable() {
    let korean = "a-x = { $id }을 봅니다\na-y = \"{ $id }\"으로\na-z = { $id }{ PARTICLE($id, of: \"이/가\") } { $id }이며 { $n }건이";
    assert_eq!(bare_particles(&sample("", korean, "")), ["a-x has a bare 을", "a-y has a bare 으로"]);
    assert_none(&bare_particles(&catalogue()));
}

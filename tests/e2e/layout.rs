//! The rules of `docs/architecture.md` on what may import what.

use crate::home::*;
use crate::imports::Crate;

const FRONT_ENDS: [&str; 5] = ["commands", "page", "mcp", "hook", "watch"];
const EDGE_LIBRARIES: [&str; 4] = ["clap", "axum", "hyper", "rmcp"];

fn between_front_ends(cli: &Crate) -> Vec<String> {
    let front_end = |path: &[String]| FRONT_ENDS.into_iter().find(|name| path.first().is_some_and(|top| top == name));
    let crosses = |from, to| matches!((from, to), (Some(from), Some(to)) if from != to);
    cli.imports().into_iter().filter(|it| crosses(front_end(&it.from), front_end(&it.to))).map(|it| it.shown).collect()
}

fn of_the_edge(app: &Crate) -> Vec<String> {
    let belongs_there = |path: &[String]| match path {
        [first, second, ..] if first == "std" => second == "env",
        [first, ..] => EDGE_LIBRARIES.contains(&first.split('_').next().unwrap()),
        [] => false,
    };
    let found = app.paths().filter(|(_, path)| belongs_there(path));
    found.map(|(file, path)| format!("{}: {}", file.display(), path.join("::"))).collect()
}

#[track_caller]
fn assert_none(found: &[String]) {
    assert!(found.is_empty(), "\n{}\n", found.join("\n"));
}

#[test]
fn no_crate_has_an_import_cycle() {
    let folders = std::fs::read_dir(repository()).unwrap().map(|entry| entry.unwrap().path());
    let crates: Vec<_> = folders.filter(|folder| folder.join("Cargo.toml").exists()).collect();
    assert!(crates.len() >= 4, "{crates:?}");
    assert_none(&crates.iter().flat_map(|folder| Crate::read(&folder.join("src")).cycles()).collect::<Vec<_>>());
}

#[test]
fn no_front_end_imports_another() {
    assert_none(&between_front_ends(&Crate::read(&repository().join("cli/src"))));
}

#[test]
fn the_application_knows_no_front_end_and_no_environment() {
    assert_none(&of_the_edge(&Crate::read(&repository().join("app/src"))));
}

fn planted(files: &[(&str, &str)]) -> Crate {
    let home = Home::empty();
    files.iter().for_each(|(path, source)| home.write(path, source));
    Crate::read(&home.work)
}

#[test]
fn a_planted_cycle_is_named_however_it_is_written() {
    let cycles = |source| {
        let files = [
            ("lib.rs", "mod a; mod b; pub use a::A;"),
            ("a/mod.rs", "mod inner; mod other; pub use inner::A; pub struct Own(other::Other);"),
            ("a/inner.rs", "use crate::b::B; pub struct A(B);"),
            ("a/other.rs", "pub struct Other;"),
            ("b.rs", source),
        ];
        planted(&files).cycles()
    };
    for source in [
        "use crate::{a::{inner::A as Renamed}};",
        "use crate::A;",
        "use super::*; struct B(A);",
        "fn f() { super::a::A::new(); }",
        "fn f() { println!(\"{}\", crate::A::NAME); }",
    ] {
        let found = cycles(source);
        assert!(found.len() == 1 && found[0].starts_with("a -> b -> a\n"), "{source}: {found:?}");
        assert!(found[0].contains("inner.rs: crate::b::B") && found[0].contains("b.rs: "), "{found:?}");
    }
    assert_none(&cycles("pub struct B; fn f(a: u8) -> u8 { a } #[cfg(test)] mod tests { use crate::A; }"));
}

#[test]
fn a_parent_and_its_child_may_not_use_each_other() {
    let cycles = |parent: &str| {
        let parent = format!("mod child; pub use child::Child; pub struct Parent; {parent}");
        planted(&[("lib.rs", "mod a;"), ("a/mod.rs", &parent), ("a/child.rs", "use super::Parent;")]).cycles()
    };
    assert_none(&cycles(""));
    assert!(cycles("fn f(_: Child) {}")[0].starts_with("a (its own file) -> a::child -> a (its own file)\n"));
}

#[test]
fn planted_imports_of_the_edge_are_found() {
    let source = "mod page { use crate::commands::run; use std::{env, fs}; #[derive(clap::Args)] struct Args; }
        mod commands { pub fn run() {} }";
    let planted = planted(&[("main.rs", source)]);
    assert_eq!((between_front_ends(&planted).len(), of_the_edge(&planted).len()), (1, 2));
}

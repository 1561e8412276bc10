use std::fs;

use crate::home::{Home, text};

fn example() -> Home {
    Home::with(&["--example"])
}

fn configure(home: &Home, more: &str) {
    home.write("canon/canon.toml", home.read("canon/canon.toml") + more);
}

#[test]
fn findings_look_like_a_compilers() {
    let home = example();
    home.write("a,b.md", "# Offer\n\n견적은 signoff 뒤에\n");
    let run = home.run(&["lint", "a,b.md"]);
    let expected = "a,b.md:3:5: error[term]: the glossary says \"Sign-off\", not \"signoff\"\n\
        3 | 견적은 signoff 뒤에\n  |        ^\nhint: write \"Sign-off\"\n\n";
    assert_eq!((run.code, run.out.as_str()), (1, expected));
    assert_eq!(
        run.err,
        "1 finding in 1 file. `--fix` would mend 1. Decisions were compared by their words, not by meaning.\n"
    );

    let annotation = home.run(&["lint", "--format", "github", "a,b.md"]).out;
    assert!(annotation.starts_with("::error file=a%2Cb.md,line=3,col=5,title=canon term::the glossary"));
    assert_eq!(annotation.lines().count(), 1);

    let piped = home.feed(&["lint", "-", "--json"], "Dear Nina Park,");
    let finding = &serde_json::from_str::<serde_json::Value>(&piped.out).unwrap()["findings"][0];
    assert_eq!(["rule", "severity", "path"].map(|key| text(&finding[key])), ["name", "warning", "<stdin>"]);
    assert_eq!(home.feed(&["lint", "-"], "").code, 0);
}

#[test]
fn a_fix_keeps_the_encoding_and_every_other_byte() {
    let home = example();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let saved = |word: &str| {
        let text = format!("\u{feff}a  \r\n{word} `signoff`\r\n\r\nend");
        [text.clone().into_bytes(), utf16(&text), [b"\xb0\xa1 ", word.as_bytes(), b"\r\n"].concat()]
    };
    for ((before, after), encoding) in saved("signoff").iter().zip(saved("Sign-off")).zip(["utf-8", "utf-8", "cp949"]) {
        home.write("draft.md", before);
        assert_eq!(home.json(&["lint", "--fix", "--encoding", encoding, "draft.md"])["fixed"], 1);
        assert_eq!(fs::read(home.work.join("draft.md")).unwrap(), after);
    }
    assert!(home.refused(&["lint", "draft.md"]).contains("--encoding"));

    home.record(&["term", "add", "견본", "A sample", "--avoid", "swatch"]);
    home.write("draft.md", b"\xe9 swatch");
    assert!(home.refused(&["lint", "--fix", "--encoding", "latin1", "draft.md"]).contains("fix it by hand"));
    assert_eq!(fs::read(home.work.join("draft.md")).unwrap(), b"\xe9 swatch");
}

#[test]
fn a_term_may_look_like_a_file_name() {
    let home = example();
    home.record(&["term", "add", "React", "A library", "--avoid", "React.js"]);
    assert_eq!(["We use React.js.", "See lib/react.js."].map(|draft| home.feed(&["lint", "-"], draft).code), [1, 0]);
}

#[test]
fn a_fix_leaves_the_store_alone() {
    let home = example();
    home.write("canon/sources/call.md", "signoff");
    let logs = home.logs();
    assert_eq!(home.json(&["lint", "--fix", "canon"])["fixed"], 0);
    assert_eq!((home.logs(), home.read("canon/sources/call.md")), (logs, "signoff".into()));
    assert_eq!(home.json(&["lint", "."])["files"], 0);
}

#[test]
fn links_are_followed_and_one_bad_file_hides_no_other() {
    let home = example();
    home.write("docs/가 나.md", "# Price\n");
    home.write(
        "docs/a.md",
        "[a](가%20나.md#price) [b](<가 나.md#cost>)\n![c](gone.png) [d](../docs) [e](mailto:a@x.example)\n",
    );
    let run = home.run(&["lint", "absent.md", "docs", "--oneline"]);
    let places: Vec<_> = run.out.lines().map(|line| line.split(": ").next().unwrap()).collect();
    assert_eq!((run.code, places), (2, vec!["docs/a.md:1:21", "docs/a.md:2:1"]));
    assert!(run.err.contains("cannot read absent.md"));
}

#[test]
fn the_team_has_rules_of_its_own() {
    let home = example();
    configure(
        &home,
        "[lint]\noff = ['term']\n[[lint.rules]]\nname = 'usd'\npattern = '(\\d+) ?USD$'\nreplace = '$$${1}'\n",
    );
    home.write("draft.md", "signoff 5 USD\r\n`6 USD`\r\n");
    assert_eq!(home.json(&["lint", "draft.md"])["findings"].as_array().unwrap().len(), 1);
    home.ok(&["lint", "--fix", "draft.md"]);
    assert_eq!(home.read("draft.md"), "signoff $5\r\n`6 USD`\r\n");

    configure(&home, "[[lint.rules]]\nname = 'bad'\npattern = '(a'\n");
    assert!(
        home.refused(&["lint", "draft.md"])
            .contains("canon.toml:13: the lint rule \"bad\" has a bad pattern: unclosed")
    );
    home.ok(&["status"]);
}

#[test]
fn a_fix_leaves_what_a_program_reads() {
    let home = example();
    let templates = "{{ signoff }} {% include signoff %} {{< signoff >}} <%= signoff %> ${signoff} {signoff}\n\n\
        {% highlight sh %}\nrun signoff\n{% endhighlight %}\n";
    let mdx = "import signoff from './x'\n\nexport const all = [\n  1,\n\n  signoff ,\n]\n\n\
        It is {a ? {b} : signoff }, <Note on={() => 1} kind=\"the signoff step\" />\n";
    for (name, code) in [("page.md", templates), ("page.mdx", mdx), ("old-mac.mdx", &mdx.replace('\n', "\r"))] {
        home.write(name, format!("{code}\n\nWe need signoff here.\n"));
        home.ok(&["lint", "--fix", name]);
        assert_eq!(home.read(name), format!("{code}\n\nWe need Sign-off here.\n"));
    }
}

#[test]
fn a_draft_that_would_fill_the_memory_is_refused() {
    let home = example();
    // Each short row stands for a thousand cells.
    home.write("wide.md", format!("{}\n{}\n{}", "|a".repeat(1000), "|-".repeat(1000), "x\n".repeat(1001)));
    assert!(home.refused(&["lint", "wide.md"]).contains("split it"));
}

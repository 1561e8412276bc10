#![cfg(test)]

use std::io::{Cursor, Write};

use canon_minutes::{Document, Error, extract, transcript};

use crate::exports::{dice, shown};

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn docx(body: &str) -> Vec<u8> {
    let styles = r#"<w:styles><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style></w:styles>"#;
    archive(&[
        ("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>")),
        ("word/styles.xml", styles),
    ])
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{}</w:t></w:r></w:p>", text.replace('\n', "</w:t><w:br/><w:t>"))
}

const HEADING: &str = r#"<w:pStyle w:val="1"/>"#;
const ITEM: &str = r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="2"/></w:numPr>"#;

fn notes() -> String {
    let row = |cells: [&str; 2]| {
        format!("<w:tr>{}</w:tr>", cells.map(|cell| format!("<w:tc>{}</w:tc>", paragraph("", cell))).concat())
    };
    let edited = "Use </w:t></w:r><w:del><w:r><w:delText>MySQL</w:delText></w:r></w:del><w:r><w:t>Postgres for R&amp;D";
    let table = format!("<w:tbl>{}{}</w:tbl>", row(["Task", "Owner"]), row(["Move the data", "Ana"]));
    [paragraph(HEADING, "Decisions"), paragraph(ITEM, edited), paragraph(HEADING, "Actions"), table].concat()
}

#[test]
fn struck_runs_are_dead() {
    let run = |mark: &str, text: &str| format!("<w:r><w:rPr>{mark}</w:rPr><w:t>{text}</w:t></w:r>");
    let lines = [
        run("<w:dstrike/>", "Decision: Close at five"),
        run("", "Decision: Entry is US") + &run("<w:strike/>", "$8") + &run(r#"<w:strike w:val="0"/>"#, "$9"),
    ];
    let document = Document::read("a.docx", &docx(&lines.map(|line| format!("<w:p>{line}</w:p>")).concat()), None);
    assert_eq!(crate::summary(&extract(&document.unwrap(), None)), ["Decision: Entry is US$9"]);
}

#[test]
fn notes_keep_their_headings_lists_and_tables() {
    let document = Document::read("weekly.docx", &docx(&notes()), None).unwrap();
    assert!(document.converted);
    assert_eq!(
        document.text,
        "## Decisions\n- Use Postgres for R&D\n## Actions\n\n| Task | Owner |\n|---|---|\n| Move the data | Ana |\n\n"
    );
    assert_eq!(
        crate::summary(&extract(&document, None)),
        ["Decision: Use Postgres for R&D", "Task: Move the data @Ana"]
    );
}

#[test]
fn teams_and_meet_are_read() {
    let read = |paragraphs: &[(&str, &str)]| {
        let body: String = paragraphs.iter().map(|(properties, text)| paragraph(properties, text)).collect();
        shown(&transcript(&Document::read("-", &docx(&body), None).unwrap()).unwrap())
    };
    assert_eq!(
        read(&[("", "0:0:2.90 --&gt; 0:0:4.480\nAna\nWe ship.")]),
        "teams-docx - -\n1-3 00:00:02 Ana: We ship.\n"
    );
    let teams = [
        ("", "Weekly"),
        ("", "2 March 2026, 02:00pm"),
        ("", "\nAna started transcription"),
        ("", "\nLima, Ana   0:04\nWe ship."),
    ];
    assert_eq!(read(&teams), "teams-docx Weekly 2026-03-02\n6-7 00:00:04 Lima, Ana: We ship.\n");
    let meet = [
        (HEADING, "Summary"),
        (ITEM, "Ana: will ship"),
        ("", "📖 Transcript"),
        ("", "Mar 2, 2026"),
        (HEADING, "Weekly: sales - Transcript"),
        (HEADING, "00:00:11"),
        ("", "Ana: We ship.\nBo: Good."),
        (HEADING, "Transcription ended after 00:01:00"),
    ];
    assert_eq!(read(&meet), "meet Weekly: sales 2026-03-02\n8-8 00:00:11 Ana: We ship.\n9-9 00:00:11 Bo: Good.\n");
}

#[test]
fn other_archives_and_damage_are_refused() {
    assert_eq!(Document::read("-", &archive(&[("xl/workbook.xml", "<a/>")]), None), Err(Error::Office));
    assert_eq!(Document::read("-", &docx("<w:p><w:t>cut"), None), Err(Error::Docx));
    assert_eq!(Document::read("-", &docx("<w:p/>"), None), Err(Error::Empty));

    let (whole, mut roll) = (docx(&notes()), dice());
    let text = Document::read("-", &whole, None).unwrap().text;
    for _ in 0..300 {
        let mut bytes = whole.clone();
        bytes[4 + roll(whole.len() - 4)] = roll(256) as u8;
        // Damage to the styles alone costs the headings their marks, and no word.
        let words = |text: &str| text.replace("## ", "").split_whitespace().collect::<String>();
        assert!(Document::read("-", &bytes, None).ok().is_none_or(|read| words(&read.text) == words(&text)));
    }
}

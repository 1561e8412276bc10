//! A lineage as a Mermaid flowchart. Users' text appears only inside quoted labels, and never as syntax.

use std::collections::{BTreeMap, HashMap};

use canon_app::lineage::Lineage;
use canon_log::{Id, Language, Record, Status, marker};
use canon_text::{harmless, msg};

/// Mermaid's default `maxTextSize` and `maxEdges`, past which it draws only an error.
const MOST_CHARS: usize = 50_000;
const MOST_EDGES: usize = 500;
const LONGEST_LABEL: usize = 120;

const STYLES: [&str; 4] = [
    "classDef binding fill:#e2f3e8,stroke:#1f7a4d,color:#12301f",
    "classDef retired fill:#f1f1ee,stroke:#9a9a92,color:#55554f,stroke-dasharray:4 3",
    "classDef disputed fill:#fde9e7,stroke:#b3372c,color:#4a130e",
    "classDef meeting fill:#e7eefb,stroke:#3a62b0,color:#16294f",
];

/// The flowchart of as many of the latest decisions as fit, and how many were left out.
pub fn flowchart(lineage: &Lineage, language: Language) -> (String, usize) {
    let total = lineage.decisions.len();
    let mut kept = total.min(MOST_EDGES);
    loop {
        let chart = Chart::of(&lineage.decisions[total - kept..], &lineage.tasks, language);
        let text = chart.text();
        if kept == 0 || (chart.edges.len() < MOST_EDGES && text.encode_utf16().count() < MOST_CHARS) {
            return (text, total - kept);
        }
        kept -= kept.div_ceil(10);
    }
}

#[derive(Default)]
struct Chart {
    nodes: Vec<String>,
    edges: Vec<String>,
}

impl Chart {
    fn of(decisions: &[&Record], tasks: &[&Record], language: Language) -> Self {
        let mut chart = Self::default();
        let places: HashMap<&Id, usize> = decisions.iter().map(|record| &record.id).zip(0..).collect();
        let mut topics: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        let mut meetings: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        let replaced_by = msg!("graph-replaced-by").say(language);
        for (place, decision) in decisions.iter().enumerate() {
            let node = format!("  d{place}[\"{}\"]:::{}", label(decision, &decision.date.to_string()), class(decision));
            let topic = decision.content.topic.as_deref().filter(|_| decision.status != Status::Altered);
            topics.entry(topic.unwrap_or("?")).or_default().push(node);
            decision.content.source.iter().for_each(|source| meetings.entry(&source.path).or_default().push(place));
            let successors = decision.superseded_by.iter().filter_map(|id| places.get(id));
            chart.edges.extend(successors.map(|next| format!("d{place} ==>|{replaced_by}| d{next}")));
            let ending = decision.supersedes.iter().filter(|_| decision.status == Status::Scheduled);
            let from_its_day =
                |old| format!("d{old} -.->|{}| d{place}", msg!("graph-from", day = decision.date).say(language));
            chart.edges.extend(ending.filter_map(|id| places.get(id)).map(from_its_day));
        }
        for (number, (topic, nodes)) in topics.into_iter().enumerate() {
            chart.nodes.push(format!("subgraph s{number}[\"{}\"]", escaped(topic)));
            chart.nodes.extend(nodes);
            chart.nodes.push("end".into());
            chart.nodes.push(format!("style s{number} fill:none,stroke:#b9b9b1"));
        }
        for (number, (path, decided)) in meetings.into_iter().enumerate() {
            let name = path.rsplit('/').next().unwrap_or(path);
            chart.nodes.push(format!("m{number}([\"{}\"]):::meeting", escaped(name)));
            chart.edges.extend(decided.iter().map(|place| format!("m{number} -.-> d{place}")));
        }
        let tied = tasks.iter().filter_map(|task| Some((task, places.get(task.content.decision.as_ref()?)?)));
        for (number, (task, place)) in tied.enumerate() {
            let terms = task.content.owner.iter().cloned().chain(task.content.due.map(|due| due.to_string()));
            let label = label(task, &terms.collect::<Vec<_>>().join(", "));
            chart.nodes.push(format!("t{number}(\"{label}\"):::{}", class(task)));
            chart.edges.push(format!("d{place} --> t{number}"));
        }
        chart
    }

    fn text(&self) -> String {
        let lines = self.nodes.iter().chain(&self.edges).map(String::as_str).chain(STYLES);
        lines.fold("flowchart LR".to_string(), |text, line| text + "\n  " + line)
    }
}

fn class(record: &Record) -> &'static str {
    match record.status {
        Status::Valid | Status::Open => "binding",
        Status::Contested | Status::Altered => "disputed",
        _ => "retired",
    }
}

fn label(record: &Record, detail: &str) -> String {
    let Record { id, kind, status, content, .. } = record;
    // A picture gets shared without its warnings, so text that nobody approved stays out of it.
    let title = if matches!(status, Status::Altered | Status::Redacted) { id.as_str() } else { &content.title };
    let facts = [detail, status.word(), id.short()].into_iter().filter(|fact| !fact.is_empty()).map(escaped);
    // The log's tick for an open task would read as "done" in a picture.
    let sign = match status {
        Status::Open => "☐",
        Status::Done => "☑",
        _ => marker(*kind, *status),
    };
    format!("{sign} {}<br>{}", escaped(title), facts.collect::<Vec<_>>().join(" · "))
}

/// Writes as an entity every ASCII sign that Mermaid, Markdown or HTML could act on.
fn escaped(text: &str) -> String {
    // Mermaid looks for formulas and icons after it has read the entities, so an invisible space breaks those up.
    let text = harmless(text).replace("$$", "$\u{200b}$\u{200b}").replace(":fa-", ":\u{200b}fa-");
    let sign = |c: char| match c {
        _ if c.is_whitespace() => " ".into(),
        _ if c.is_ascii_punctuation() && !"-,.?'".contains(c) => format!("#{};", u32::from(c)),
        _ => c.to_string(),
    };
    let cut = text.chars().nth(LONGEST_LABEL).map(|_| "…".to_string());
    text.chars().take(LONGEST_LABEL).map(sign).chain(cut).collect()
}

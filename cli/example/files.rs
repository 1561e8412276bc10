&[
    ("README.md", include_str!("README.md")),
    ("canon.toml", include_str!("canon.toml")),
    ("decisions.md", include_str!("decisions.md")),
    ("glossary.md", include_str!("glossary.md")),
    ("minutes/2026-07-17-weekly.md", include_str!("minutes/2026-07-17-weekly.md")),
    ("people.md", include_str!("people.md")),
    ("queue/Q-2026-07-17-0b87dd47.md", include_str!("queue/Q-2026-07-17-0b87dd47.md")),
    ("sources/2026-07-17-weekly.md", include_str!("sources/2026-07-17-weekly.md")),
    ("tasks.md", include_str!("tasks.md")),
    ("verdicts.md", include_str!("verdicts.md")),
]

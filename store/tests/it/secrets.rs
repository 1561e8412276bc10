use canon_log::secrets;

/// Each is in two parts, so that no scanner takes this file for a leak.
const MADE_UP: [(&str, &str); 8] = [
    ("AKIA", "Q7ZT4M2W9XK3B6RD"),
    ("ghp_", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"),
    ("xoxb-", "1234567890-a1B2c3D4e5F6g7H8i9J0"),
    ("sk-ant-", "api03-a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6"),
    ("AIza", "Sya1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q"),
    ("postgres://app:", "s3cretPassw0rd@db.internal/app"),
    ("DB_PASSWORD=", "\"t7Gh2kLm9Qw4Zx8Vb3\""),
    ("-----BEGIN OPENSSH PRIVATE ", "KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQAAAAAAAAAB"),
];

#[test]
fn keys_are_found_in_any_language() {
    for (start, rest) in MADE_UP {
        for text in [
            format!("Use {start}{rest} for now"),
            format!("키는{start}{rest}입니다"),
            serde_json::json!(format!("Here:\n{start}{rest}")).to_string(),
        ] {
            assert_eq!(secrets(&text).len(), 1, "{text}");
            let masked = canon_log::masked(&text);
            assert!(secrets(&masked).is_empty() && masked.lines().count() == text.lines().count(), "{masked}");
            assert!([" for now", "입니다", "\""].iter().any(|end| masked.ends_with(end)), "{masked}");
        }
    }
}

#[test]
fn placeholders_hashes_and_prose_are_not() {
    let harmless = [
        "AKIAIOSFODNN7EXAMPLE",
        "sk-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
        "password: kept-in-the-team-vault",
        "postgres://user:password@localhost",
        "the task-assignment-and-tracking-board-for-2026-planning",
        "text=9c1e77ab41f0c2d99c1e77ab41f0c2d99c1e77ab41f0c2d99c1e77ab41f0c2d9",
    ];
    harmless.into_iter().for_each(|text| assert_eq!(secrets(text), [], "{text}"));
}

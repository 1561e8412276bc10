//! Enough of a shell's grammar to see which programs a command line runs, and which files it redirects to.

#[derive(Default)]
pub struct Simple {
    pub words: Vec<String>,
    pub redirects: Vec<String>,
    /// The text of its here-document.
    pub input: String,
}

#[derive(Default)]
struct Reader {
    commands: Vec<Simple>,
    current: Simple,
    word: Option<String>,
    redirecting: bool,
    /// Set between `<<` and its delimiter.
    opening_document: bool,
    /// The command that has a here-document, and the line that ends it.
    document: Option<(usize, String)>,
}

impl Reader {
    fn end_word(&mut self) {
        let Some(word) = self.word.take() else { return };
        if std::mem::take(&mut self.opening_document) {
            self.document = Some((self.commands.len(), word.trim_start_matches('-').into()));
        } else if std::mem::take(&mut self.redirecting) {
            self.current.redirects.push(word);
        } else {
            self.current.words.push(word);
        }
    }

    fn end_command(&mut self) {
        self.end_word();
        self.redirecting = false;
        self.commands.push(std::mem::take(&mut self.current));
    }
}

pub fn commands(line: &str) -> Vec<Simple> {
    let (mut reader, mut substitutions) = (Reader::default(), Vec::new());
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\'' | '"' => {
                let mut inside = String::new();
                while let Some(next) = chars.next().filter(|&next| next != c) {
                    let escaped = chars.next_if(|after| next == '\\' && c == '"' && "\"\\`$".contains(*after));
                    // A command can hide in double quotes, unless its sign is escaped.
                    if c == '"' && (next == '`' || (next == '$' && chars.peek() == Some(&'('))) {
                        substitutions
                            .push(chars.clone().take(500).take_while(|&end| !")`\"".contains(end)).collect::<String>());
                    }
                    inside.push(escaped.unwrap_or(next));
                }
                reader.word.get_or_insert_default().push_str(&inside);
            }
            '\\' if chars.next_if_eq(&'\n').is_some() => {}
            // Before a letter it is more likely a Windows path than an escape.
            '\\' => {
                reader.word.get_or_insert_default().push(chars.next_if(|next| !next.is_alphanumeric()).unwrap_or('/'))
            }
            '>' => {
                reader.end_word();
                chars.next_if_eq(&'|');
                reader.redirecting = true;
            }
            '<' => {
                reader.end_word();
                reader.opening_document = chars.next_if_eq(&'<').is_some() && chars.next_if_eq(&'<').is_none();
            }
            '\n' => {
                reader.end_command();
                if let Some((owner, end)) = reader.document.take() {
                    let lines = std::iter::from_fn(|| {
                        chars.peek().is_some().then(|| chars.by_ref().take_while(|&c| c != '\n').collect::<String>())
                    });
                    reader.commands[owner].input =
                        lines.take_while(|line| line.trim() != end).collect::<Vec<_>>().join("\n");
                }
            }
            ';' | '&' | '|' | '(' | ')' | '`' => reader.end_command(),
            _ if c.is_whitespace() => reader.end_word(),
            _ => reader.word.get_or_insert_default().push(c),
        }
    }
    reader.end_command();
    let hidden = substitutions
        .iter()
        .map(|text| Simple { words: text.split(['(', ' ']).map(String::from).collect(), ..Simple::default() });
    reader.commands.into_iter().chain(hidden).collect()
}

terminal-warning = warning
terminal-error = error
terminal-hint = hint
terminal-with-hint = hint: { $advice }
terminal-finding = { $path }:{ $line }:{ $column }: { $severity }[{ $rule }]: { $problem }
terminal-yes-or-no = { $question } [y/N]
terminal-interrupted = Interrupted
terminal-cannot-enter = cannot enter { $folder }: { $cause }
terminal-unknown-language = canon does not speak "{ $typed }"; set CANON_LANG, or `language` in your settings, to en, ko or ja
terminal-not-a-pair = write two names with = between them

answer-as-of = As the canon stood on { $day }:
answer-more = And { $count } more; raise --limit to see them all.
answer-nothing = No decision was found on "{ $text }".
answer-nothing-within = No decision was found on "{ $text }", within the filters given.
answer-related = Also related:
answer-nearest = The nearest records, which may be about something else:
answer-matches-replaced = The question matches { $id }, "{ $title }", which this has replaced.
answer-matches-rival = It is shown because { $id } matched.
answer-matches-chain = The question matches { $id }, and this is how its chain stood.
answer-matches-rejected = The question matches an alternative that was rejected: { $alternative }
answer-lacks = It does not mention: { $words }
answer-not-searched =
    { $count ->
        [one] Not searched: { $count } proposal in the queue. `canon queue` shows what waits.
       *[other] Not searched: { $count } proposals in the queue. `canon queue` shows what waits.
    }
answer-without-meaning = only words were compared: { $problem }
answer-said = Said in a meeting, and not approved:
answer-said-later = A later meeting took this up again. Said, and not approved:
answer-said-pending = It waits in the queue: canon show { $id }
answer-said-propose = To propose it: canon promote '{ $place }'
answer-upcoming = From { $day }, { $id } replaces it: "{ $title }"
answer-later = A later valid decision may have changed this: { $id }, "{ $title }". `canon conflicts` settles it.
answer-by-meaning = It was found by meaning alone. Check that it is about what you asked.

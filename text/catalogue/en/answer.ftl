answer-as-of = As the canon stood on { $day }:
answer-more = And { $count } more on this topic; raise --limit to see them.
answer-nothing = Nothing was decided on "{ $text }".
answer-nothing-within = Nothing was decided on "{ $text }", within the filters given.
answer-related = Also related:
answer-nearest = The nearest records, which do not answer it:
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

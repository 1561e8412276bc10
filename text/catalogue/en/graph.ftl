graph-replaced-by = replaced by
graph-no-topic = there is no topic "{ $topic }"
graph-no-topic-hint = `canon topics` lists them
graph-left-out =
    { $count ->
        [one] Left out: { $count } earlier decision, as Mermaid draws no more. `canon graph TOPIC` draws one topic.
       *[other] Left out: { $count } earlier decisions, as Mermaid draws no more. `canon graph TOPIC` draws one topic.
    }
graph-empty = No decisions yet. `canon decide` proposes one.
graph-from = from { $day }

graph-replaced-by = 置き換え
graph-no-topic = 「{ $topic }」というトピックはありません
graph-no-topic-hint = `canon topics` で一覧を確認してください
graph-left-out = Mermaid で描ける量を超えるため、古い決定 { $count } 件を省きました。`canon graph トピック` で一つのトピックだけを描けます。
graph-empty = 決定はまだありません。`canon decide` で提案できます。
graph-from = { $day } から

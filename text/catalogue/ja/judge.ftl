judge-no-model = 言語モデルが設定されていません
judge-no-model-hint = `canon extractor set` でモデルを選ぶか、--model を外してください
judge-unusable = モデルの返答が、指定した JSON の形式ではありません
judge-unusable-hint = JSON スキーマに従えるモデルを選んでください
judge-same = モデルは、既存の決定と同じ内容だと判断しました: { $id }「{ $title }」
judge-failed = モデルが決定を比較できなかったため、canon が比較しました: { $why }
judge-may-change = モデルはこの決定が { $id }「{ $title }」を変更すると見ていますが、両方とも有効な場合もあります。

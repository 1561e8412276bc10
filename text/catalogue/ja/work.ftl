work-indexing = 索引を作成中
work-approving = 記録に反映中
work-reading = { $name } を読み込み中

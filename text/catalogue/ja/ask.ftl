ask-empty = 質問が空です
ask-empty-hint = トピック、ID、またはふだんの言葉で質問してください
ask-two-ids = { $record } と { $proposal } のどちらの ID にも「{ $part }」が含まれています
ask-two-ids-hint = ID をもっと長く入力してください

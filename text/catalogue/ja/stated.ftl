stated-former = 状態が「{ $status }」の決定（{ $record }）を述べているようです
stated-number = { $written } の状態は「{ $status }」です（{ $record }）
stated-holds-now = { $problem }。現在有効な記録は次のとおりです。{ $now }
stated-rejected = 採用されなかった案「{ $rejected }」を述べているようです。有効な決定は次のとおりです。{ $record }
stated-other-figure = 数値が次の決定と異なるようです。{ $record }
stated-contradicts = 次の決定と食い違っているようです。{ $record }
stated-hint = 内容を見比べて、現在有効な内容に直すか、過去のことだと明記してください

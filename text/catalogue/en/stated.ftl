stated-former = this seems to state a { $status } decision ({ $record })
stated-number = { $written } is { $status } ({ $record })
stated-holds-now = { $problem }; what holds now is { $now }
stated-rejected = this seems to state "{ $rejected }", which was turned down in favour of { $record }
stated-other-figure = a figure here seems to differ from { $record }
stated-contradicts = this seems to contradict { $record }
stated-hint = compare them, and write what holds now or say that it is past

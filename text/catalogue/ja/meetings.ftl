meetings-no-minutes = この議事録はありません：{ $path }
meetings-no-minutes-hint = 一覧から選んでください
meetings-no-source = { $path } は手元のストアにありません
meetings-no-source-hint = 会議を追加した人に問い合わせてください
meetings-no-such-lines = 選んだ行は原文にありません
meetings-no-such-lines-hint = ページを再読み込みして、もう一度選んでください
meetings-not-a-fact = { $kind }はこの方法では提案できません
meetings-not-a-fact-hint = 専用のコマンドを使ってください

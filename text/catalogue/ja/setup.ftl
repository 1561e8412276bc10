setup-why = これは話し言葉の会議です。内蔵の抽出機能より、言語モデルのほうがずっと正確に読み取れます。
setup-found = 次のモデルが使えます。試すときに送るのは架空の会議だけで、実際の会議は送りません。
setup-none = モデルが見つかりません。Ollama か llama.cpp を起動するか、Claude Code か Codex CLI をインストールするか、ANTHROPIC_API_KEY か OPENAI_API_KEY を設定してください。
setup-needs-terminal = 試すには、ご自身でターミナルから実行してください。試さずに選ぶには `canon extractor set` を使います。
setup-offer = { $number }. { $name }。{ $destination }
setup-at-server = { $server } の { $model }
setup-with-login = { $client }（ログイン中のアカウントを使用）
setup-with-key = { $model }（{ $variable } のキーに課金）
setup-stays = 内容はこのコンピューターの外に出ません。
setup-leaves = 会議の内容と関連する記録は { $recipient } に送信されます。
setup-which = 試す番号（選ばない場合は Enter）:
setup-sample-was = サンプルの会議:
setup-model-found = モデルが見つけたもの:
setup-sample =
    佐藤: まずニュースレターです。このまま毎週送りますか？
    田中: 私は毎週でもいいですよ。
    佐藤: うーん、でも毎週だとほとんど開かれていないんです。
    田中: 確かに。じゃあ月に一回に変えましょう。
    佐藤: 賛成です、月に一回で。登録ページを直してもらえますか？
    田中: はい、登録ページは私が金曜日までに直します。
    佐藤: 助かります。お昼はうどんの気分ですね。
setup-expected = 良いモデルなら、決定を一つ（ニュースレターは月一回）とタスクを一つ（田中さん、金曜日まで）見つけ、昼食の話は含めません。
setup-found-nothing = 何も見つかりませんでした。このモデルは役に立ちそうにありません。
setup-item = { $kind }: { $text }
setup-item-with = { $kind }: { $text }（{ $details }）
setup-keep = 今後、このモデルで会議を読み取りますか？
setup-saved = 保存しました: { $name }。やめるには `canon extractor set builtin` を実行してください。
setup-chat-window = チャット画面しか使えない場合: `canon ingest FILE --prompt` で貼り付ける内容を出力し、`canon ingest FILE --reply REPLY` で回答を取り込めます。
setup-later = 新しいモデルは選びませんでした。`canon extractor setup` でいつでも探し直せます。
setup-gone = そのモデルは、このコンピューターで見つかったものの中にありません
setup-gone-hint = まだ動いているか確かめて、選び直してください

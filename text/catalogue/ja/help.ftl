help-job-start = はじめる
help-job-ask = 調べる
help-job-propose = 提案する
help-job-review = レビューする
help-job-meetings = 会議
help-job-day = 一日の準備
help-job-outbound = 外に出すものを確かめる
help-job-upkeep = ファイルを保守する
help-job-agents = エージェント向け

help-heading-usage = 使い方
help-heading-commands = コマンド
help-heading-arguments = 引数
help-heading-options = オプション
help-heading-global = 共通オプション
help-heading-extractors = 抽出器
help-heading-fields = 項目（空の値で削除）
help-heading-filters = 絞り込み
help-heading-proposal = 提案の情報
help-heading-stop-rules = 停止の条件

help-label-default = {"["}既定: { $value }]
help-label-values = {"["}指定できる値: { $values }]
help-label-value-list = 指定できる値:
help-label-see-more = ヘルプを表示します（詳しくは '--help'）
help-label-see-summary = ヘルプを表示します（要約は '-h'）

help-flag-help = ヘルプを表示します
help-flag-version = バージョンを表示します
help-flag-directory = 現在のフォルダーではなく、このフォルダーで始めます
help-flag-json = JSON オブジェクト 1 つを出力します
help-flag-oneline = grep や cut 向けに、記録ごとにタブ区切りの 1 行を出力します
help-flag-name = 提案する人 [既定: $CANON_USER、git の user.name、またはログイン名]
help-flag-grounds = 提案の根拠
help-flag-hesitation = レビューする人に見てほしい確認事項
help-flag-yes = 確認せずに進めます。スクリプトが行ったと記録されます
help-flag-text = 文、または用語やメンバーの名前
help-flag-topic = トピック
help-flag-why = 理由
help-flag-rejected = 採用しなかった案
help-flag-rules-out = 今後、下書きで使ってはいけない表現
help-flag-by = 決めた人
help-flag-review-by = 見直しの期限
help-flag-owner = タスクの担当者
help-flag-due = タスクの期限
help-flag-decision = タスクのもとになった決定
help-flag-definition = 用語の意味
help-flag-role = メンバーの役割
help-flag-alias = 用語やメンバーの別名
help-flag-avoid = 使わないことにする用語の表記
help-flag-misheard = 音声認識がこの名前を聞き違えたときの表記
help-flag-as-of = この日の時点の記録で答えます
help-flag-kind = この種類の記録だけ
help-flag-status = この状態の記録だけ
help-flag-person = このメンバーが決定、発言、担当したものだけ
help-flag-since = この日以降の記録だけ
help-flag-until = この日までの記録だけ
help-flag-markdown = Markdown で出力します
help-flag-date = 会議の日付 [既定: 内容かファイル名から判断]
help-flag-encoding = shift_jis や cp949 などの文字コード [既定: UTF-8、BOM があれば UTF-16]
help-flag-extractor = `canon extractor` の設定にかかわらず、今回は内蔵の抽出器を使います
help-flag-max-calls = 会議 1 件でモデルを呼び出す回数の上限（再試行を含む） [既定: 40]
help-flag-ids = 提案の ID のうち、ほかと重ならない一部
help-flag-id = リクエストかその提案の ID のうち、ほかと重ならない一部

help-value-text = プレーンテキスト
help-value-github = GitHub Actions 向けの注釈
help-value-jsonl = 1 行に JSON オブジェクト 1 つ
help-value-builtin = 内蔵の抽出器
help-value-en = 英語
help-value-ko = 韓国語
help-value-ja = 日本語
help-value-claude = Claude Code
help-value-codex = Codex CLI
help-value-gemini = Gemini CLI
help-value-cursor = Cursor
help-value-systemd = Linux 用
help-value-launchd = macOS 用
help-value-explicit = 端末の前にいる人、または人の名前を示したスクリプト
help-value-terminal = 端末の前にいる人だけ
help-value-signed = そのうち登録済みの SSH 鍵を持つ人だけ
help-value-bash = Bash
help-value-elvish = Elvish
help-value-fish = fish
help-value-powershell = PowerShell
help-value-zsh = Zsh

help-adopt = ログに手で書いた内容を提案に変え、承認済みの文面に戻します
help-more-adopt =
    承認済みの文面は、このコンピューターの台帳か git から、封印と一致する場合にだけ取り出します。
    削除された記録も元に戻します。署名のない記録は承認待ちに戻ります。
    書き換えられた記録に承認済みの写しがなければ、終了コードは 1 です。
help-example-adopt = 例: canon adopt

help-agenda = 定例会議の準備をします
help-more-agenda =
    前回以降の決定、その会議の担当者別タスクと状況、承認待ちの提案、未解決の質問を一覧にします。
help-example-agenda = 例: canon agenda 週次定例 --format markdown
help-agenda-meeting = 会議の題名やファイル名に含まれる語 [既定: 直近の会議]
help-agenda-person = このメンバーに関係するものだけ
help-agenda-since = この日以降の変更を報告します
help-agenda-date = 期限を数える基準日 [既定: ストアのタイムゾーンでの今日]

help-agent = AI エージェントが記録を読んで提案でき、承認はできないように設定します
help-example-agent = 例: canon agent install claude --dry-run
help-agent-install = このプロジェクトのエージェント設定に canon のフックと MCP サーバーを追加します
help-agent-uninstall = 追加した設定を取り除きます。承認ポリシーは変わりません
help-agent-agent = 設定するエージェント
help-agent-dry-run = 変更内容を表示するだけで、変更はしません

help-amend = 記録の文言の修正を提案します
help-more-amend = 記録の ID と状態は変わりません。決定そのものを変えるには `canon decide --supersedes` を使います。
help-example-amend = 例: canon amend 9c1e77ab "50万円を超える見積もりだけ決裁を受ける"
help-amend-id = 修正する記録
help-amend-sentence = 修正後の文

help-approve = 提案を承認して記録に加えます
help-more-approve =
    指定した提案は、すべて反映されるか、1 件も反映されないかのどちらかです。
    --all では、反映できない提案は承認待ちに残り、終了コードは 1 になります。
help-example-approve = 例: canon approve 7f3a
help-approve-all = 承認待ちのすべて。リクエスト、墨消し、承認ポリシーの変更、 キーやトークンを含むものは除きます
help-approve-digest = 提案の digest が `queue --json` で見たこの値のままのときだけ承認します
help-approve-overriding = エラーがあってもリクエストを承認します。 エラーとこの理由は記録に残ります
help-approve-name = 承認や却下をする人 [端末での既定: $CANON_USER、git の user.name、またはログイン名]

help-brief = 朝に見ておくことを 1 ページにまとめます
help-more-brief =
    期限切れや期限間近のタスク、承認待ちと inbox フォルダーの中身、前の営業日以降に承認されたもの、
    競合中や見直し時期の決定を一覧にします。
help-example-brief = 例: canon brief --person 佐藤 --format markdown
help-brief-days = タスクと見直しを何日先まで見るか
help-brief-person = { help-agenda-person }
help-brief-since = { help-agenda-since }
help-brief-date = { help-agenda-date }

help-canon = 何を、なぜそう決めたのかに答えます
help-more-canon =
    canon はチームの決定、タスク、用語、メンバーを 4 つの Markdown ファイルに保管します。
    変更は誰でも提案できますが、承認できるのは人だけです。
help-example-canon =
    初めての方は `canon init --example` のあと `canon query quote-approval` を試してください。
    各コマンドのオプションと例は `canon コマンド --help` で見られます。
    終了コード: 0 完了または該当あり、1 該当なしまたは指摘あり、2 エラー。

help-completions = シェルでコマンド、トピック、ID を補完するスクリプトを出力します
help-more-completions = インストール済みの canon と常に合うよう、シェルの起動時に毎回読み込んでください。
help-example-completions = 例（~/.bashrc に追加）: source <(canon completions bash)
help-completions-shell = 使っているシェル

help-context = エージェントが開始時に知っておくべきことを出力します
help-more-context = 既定では 9,000 文字、約 2,300 トークン以内で、対応するどのエージェントの上限にも収まります。
help-example-context = 例: canon context --for "料金ページ" --budget 4000
help-context-budget = 出力する文字数の上限
help-context-tokens = 出力するトークン数の上限（推定）
help-context-about = この作業に関係するもの、またはこのファイルやフォルダーに適用される決定を先に出します
help-context-since = この日以降の変更、とくに有効でなくなったものを示します

help-decide = 決定を提案します
help-example-decide = 例: canon decide 見積決裁 "50万円を超える見積もりだけ決裁を受ける" --why "決裁で少額の注文が遅れた"
help-decide-topic = 何についての決定かを表す短い語句
help-decide-text = 決めたこと。それだけで意味の通る 1 文
help-decide-supersedes = この決定で置き換える決定
help-decide-date = 決めた日 [既定: 今日]
help-decide-rejected = 採用しなかった案とその理由
help-decide-source = 決めた場。リンクや「仕入先との電話」などのメモ

help-edit = 承認する前に提案を編集します
help-more-edit = オプションなしでは $EDITOR のエディターを開きます。未設定なら項目を順に尋ねます。
help-example-edit = 例: canon edit 7f3a --owner 佐藤 --due 2026-07-24
help-edit-id = 編集する提案、またはその中の変更 1 件の ID
help-edit-date = 決めた日
help-edit-supersedes = 置き換える記録（なければ ""）
help-edit-speaker = 話者ラベルが誰かを、この会議のすべての提案に反映します
help-edit-fix = 聞き違えた名前をこの会議のすべての提案で直し、 覚えておくことを提案します
help-edit-note = 編集する理由。エージェントはここから学びます

help-export = 記録をウェブページ、表、カレンダー、JSON Lines、MADR ファイルに書き出します
help-example-export = 例: canon export 決定.html
help-export-path = 書き出すファイル、または MADR ファイルを入れるフォルダー [--format を付けたときの既定値: 標準出力]
help-export-format = 形式 [既定値: ファイルの拡張子に従う]

help-extract = 会議の決定とタスクを表示します。何も書き込みません
help-example-extract = 例: canon extract 週次定例.md
help-extract-file = 会議メモ。標準入力なら -

help-extractor = 会議を読む抽出器（内蔵または言語モデル）を表示、選択します
help-example-extractor = 例: canon extractor set ollama --model qwen3
help-extractor-set = このコンピューターで自分が使う抽出器を選びます
help-example-extractor-set = 例: canon extractor set ollama --model qwen3
help-extractor-set-builtin = canon 内蔵のルールと小さなモデル。外部には何も送りません
help-extractor-set-openai = OpenAI、または llama.cpp などの互換サーバー
help-extractor-set-ollama = Ollama
help-extractor-set-anthropic = Anthropic
help-extractor-set-claude = ログイン済みの Claude Code
help-extractor-set-codex = ログイン済みの Codex CLI
help-extractor-set-command = 標準入力からプロンプトを読み、JSON を出力する任意のプログラム
help-extractor-set-timeout = 呼び出し 1 回の制限時間 [既定: 300、このコンピューター上のサーバーは 1800]
help-extractor-set-model = モデルの名前
help-extractor-set-url = サーバー [既定: 提供元のサーバー]
help-extractor-set-key-env = キーを入れた環境変数 [既定: OPENAI_API_KEY か ANTHROPIC_API_KEY。ほかのサーバーではなし]
help-extractor-set-claude-model = モデルの名前 [既定: クライアントが選ぶモデル]
help-extractor-set-command-words = プログラムとその引数。シェルは介しません
help-extractor-set-codex-model = { help-extractor-set-claude-model }

help-gate = この本文そのものの送信が承認されている場合にだけ、終了コード 0 で終わります
help-example-gate = 例: canon gate 7f3a --file 返信.md && mail tanaka@example.com < 返信.md
help-gate-file = 本文のファイル。標準入力なら -
help-gate-to = 宛先も承認されたものと完全に同じか確かめます

help-git = git がログをマージし、コミットの前に検査するよう設定します
help-example-git = 例: canon git install
help-git-install = このクローンにマージドライバーと pre-commit フックを入れます。既存のフックも動き続けます
help-git-merge = git が実行するマージドライバー
help-git-merge-base = 共通の祖先の版
help-git-merge-ours = このブランチの版。マージ結果で上書きされます
help-git-merge-theirs = 相手のブランチの版
help-git-merge-path = リポジトリ内でのファイルのパス

help-graph = 決定とその置き換え、関連する会議とタスクを Mermaid で図にします
help-more-graph =
    mermaid コードブロックに入れると GitHub が図として表示します。
    Mermaid で描ける量を超える場合は、新しいものを残します。
help-example-graph = 例: canon graph 見積決裁 --format markdown >> メモ.md
help-graph-topic = このトピックだけ
help-graph-fence = Markdown のコードブロックで囲みます

help-handoff = 次のセッションへの引き継ぎメモを残すか、前回のメモを読みます
help-more-handoff =
    引き継ぎメモは記録とは別にこのコンピューターにだけ残り、承認は要りません。
    新しいメモは前のメモを置き換えます。
help-example-handoff = 例: canon handoff --progress "見積書の下書きを作成" --next "利益率を確認"
help-handoff-text = --progress の省略形
help-handoff-progress = 済んだこと
help-handoff-blockers = 妨げになっていること
help-handoff-next = 次にすること

help-help = このヘルプか、指定したコマンドのヘルプを表示します

help-hook = 標準入力から読んだエージェントのフックイベント 1 件に応答します
help-more-hook = `canon agent install` が設定します。終了コードは常に 0 です。
help-example-hook = 例: echo '{"{"}"hook_event_name": "SessionStart"{"}"}' | canon hook claude
help-hook-agent = エージェント。これで応答の形式が決まります

help-import = 既存の ADR や、決定、タスク、用語、メンバーの一覧を承認待ちに入れます
help-example-import = 例: canon import docs/adr
help-import-path = フォルダー、または Markdown、テキスト、CSV のファイル 1 つ
help-import-kind = 手で管理してきたファイルの中身の種類 [既定: ファイル名や列から判断]
help-import-encoding = shift_jis や cp949 などの文字コード [既定: UTF-8、BOM があればそれに従う]

help-ingest = 会議から議事録を作り、決定とタスクを承認待ちに入れます
help-example-ingest = 例: canon ingest 週次定例.vtt --speaker "話者 2=佐藤"
help-ingest-files = 文字起こしか会議メモ。標準入力なら -
help-ingest-speaker = 話者ラベルが誰を指すか

help-init = {"."}/canon に新しいストアを作ります
help-example-init = 例: canon init --lang ja
help-init-lang = 題名、表の見出し、議事録の言語
help-init-timezone = 「今日」の基準にするタイムゾーン（例: Asia/Tokyo） [既定: このコンピューターの設定]
help-init-example = お試し用に、架空のチームの記録を入れます

help-lint = 下書きが記録と食い違っていないか検査します
help-more-lint =
    避けるべき表記 (term)、名前の書き間違い (name)、もう有効でない ID や表現 (decision)、日付の誤り (weekday)、 古い目次やリンク切れ (structure)、消し忘れの印 (unchecked)、秘密のキー (secret)、 canon.toml のチームのルールに当たる箇所を見つけます。
    指摘があれば終了コードは 1 です。

    ルールを止めるには <!-- canon-disable-next-line RULE --> と書くか、文章を <!-- canon-disable RULE --> と <!-- canon-enable RULE --> で囲みます。
help-example-lint = 例: canon lint --fix 提案書.md
help-lint-files = Markdown やテキストのファイル、Markdown のフォルダー。標準入力なら -
help-lint-fix = 確実なものは修正し、残りは報告します
help-lint-format = 指摘の出力形式
help-lint-encoding = shift_jis や cp949 などの文字コード [既定: UTF-8、BOM があれば UTF-16]

help-log = 記録を古い順に一覧にします
help-example-log = 例: canon log --kind decision --status valid
help-log-topic = このトピックの記録だけ

help-man = コマンドごとの man ページを書き出します
help-example-man = 例: canon man ~/.local/share/man/man1
help-man-folder = 書き出し先のフォルダー

help-mcp = 標準入出力の MCP でエージェントに記録を提供します
help-more-mcp = `canon agent install` が設定します。どのツールでも承認はできません。
help-example-mcp = 例: canon -C ~/team mcp

help-person = メンバーを一覧にするか、提案します
help-example-person = 例: canon person add "佐藤美奈" --role "営業リーダー" --alias 佐藤
help-person-list = メンバーを一覧にします
help-person-add = 新しいメンバーや、登録済みメンバーの新しい役割、別名を提案します
help-person-add-person = メンバーの名前
help-person-add-role = 役割
help-person-add-alias = メンバーの別名
help-person-add-misheard = 音声認識がこの人の名前を聞き違えたときの表記

help-policy = 誰が承認できるかを表示、変更します
help-more-policy =
    explicit: 端末の前にいる人、または --as NAME --yes を付けたスクリプト。
    terminal: 端末の前にいる人だけ。signed: そのうち登録済みの SSH 鍵を持つ人だけ。
    explicit から terminal への変更に承認は要りません。
    それ以外の変更は提案になり、現在の承認ポリシーに従って承認します。
help-example-policy = 例: canon policy signed --add 佐藤 ~/.ssh/id_ed25519.pub
help-policy-policy = 変更後の承認ポリシー
help-policy-add = signed と併用: メンバーとその SSH 公開鍵のファイルを登録します
help-policy-remove = signed と併用: メンバーか、指紋で指定した鍵 1 つを登録から外します。 承認済みのものは有効なままです

help-promote = 議事録に候補として載っている項目を提案にします
help-more-promote = ID を付けなければ、候補を一覧にします。
help-example-promote = 例: canon promote 7f3a
help-promote-ids = 議事録にある ID の一部、 または `canon query` が示した 発言の箇所一つ

help-propose = JSON で書いた提案を承認待ちに入れます
help-more-propose =
    JSON は項目 1 つか、項目ごとに提案する {"{"}"items": [...]{"}"} か、1 件の提案にまとめる {"{"}"changes": [...]{"}"} です。
    項目には kind (decision、task、term、person のいずれか) と text が必要で、 topic, why, rejected, rules_out, paths, pinned, decided_by, date, review_by, supersedes, owner, due, status, decision, definition, role, aliases, avoid, misheard, grounds, hesitation, source_note も書けます。
    source と why_source は {"{"}"path", "lines": [最初の行, 最後の行], "quote"{"}"} の形で書きます。

    引用がそのファイルにない項目は除かれ、終了コードは 1 になります。
help-example-propose = 例: echo '{"{"}"topic": "DB", "text": "Postgres を使う", "why": "運用実績がある"{"}"}' | canon propose -
help-propose-file = JSON ファイル。標準入力なら -
help-propose-encoding = JSON と引用元ファイルの文字コード [既定: UTF-8、BOM があれば UTF-16]

help-query = 何を、なぜ決めたのかを尋ねます
help-more-query = 答えになる記録が 見つからなければ 終了コードは 1 です。
help-example-query = 例: canon query 決裁が必要な見積もりはどれ
help-query-words = トピック、ID、またはふつうの質問。引用符はなくても構いません
help-query-limit = 表示する結果の上限

help-queue = 承認待ちの提案を一覧にします
help-example-queue = 例: canon queue

help-redact = パスワードを含む記録などの文面を、完全に消すことを提案します
help-more-redact =
    承認されると、ログ、承認待ち、議事録、キャッシュから文面が消えます。
    記録の ID、リンク、承認は残ります。
    git の履歴と sources/ には文面が残るので、パスワードも変更してください。
help-example-redact = 例: canon redact 9c1e --why "API キーが含まれていた"
help-redact-id = 記録の ID のうち、ほかと重ならない一部
help-redact-why = 理由。ログに残ります

help-reject = 理由を添えて提案を却下します
help-example-reject = 例: canon reject 7f3a --why "案として出ただけ"
help-reject-why = 理由。似た提案がまた出たときに表示されます
help-reject-name = { help-approve-name }

help-request = 送信や公開の承認をリクエストします
help-more-request =
    canon が本文と宛先を検査し、その結果をレビューする人に示します。
    承認されると、`canon gate` はこの本文だけを通します。
help-example-request = 例: canon request email --to 田中 --file 返信.md --grounds "取引条件の問い合わせがあった"
help-request-kind = email や publish など、行為の種類
help-request-to = 宛先。複数なら繰り返し指定します
help-request-file = UTF-8 の本文ファイル。標準入力なら -
help-request-undo = 取り消せる場合は、その方法

help-resolve = git の競合や競合コピーのあとでログを修復し、表と印を作り直します
help-more-resolve =
    両方の記録を残します。競合する記録ができたり、手でマージするファイルが残ったりすると、
    終了コードは 1 です。
help-example-resolve = 例: git merge their-branch || canon resolve

help-retract = 決定、用語、メンバーを、代わりを立てずに撤回することを提案します
help-example-retract = 例: canon retract 9c1e77ab --why "見積書はもう送らない"
help-retract-ids = 撤回する記録、または競合している記録すべて
help-retract-date = 有効でなくなった日 [既定: 今日]

help-review = 承認待ちの提案を、キー 1 つで順にレビューします
help-more-review = 日本語や韓国語の入力中でもキーは使えます。キーの横にある数字でも操作できます。
help-example-review = 例: canon review
help-review-name = レビューする人 [既定: $CANON_USER、git の user.name、またはログイン名]

help-send = 承認済みのリクエストを、自分の設定にあるコマンドで最大 1 回だけ実行します
help-more-send =
    config.toml の [send] の下に、たとえば email = ["my-mailer", "--from", "me"] と書きます。
    コマンドはシェルを介さずに実行されます。
    本文は標準入力で、宛先は CANON_TO に 1 行ずつ、ID は CANON_REQUEST で渡されます。
help-example-send = 例: canon send 7f3a

help-serve = ウェブブラウザーで承認待ちをレビューし、記録を閲覧します
help-more-serve = ページはこのコンピューターから、表示されたアドレスでだけ開けます。アドレスは毎回変わります。
help-example-serve = 例: canon serve
help-serve-port = 待ち受けるポート [既定: 空いているポート]
help-serve-no-open = アドレスを表示するだけで、ブラウザーは開きません
help-serve-name = { help-review-name }

help-show = 記録 1 件の全体や、提案がファイルをどう変えるかを表示します
help-example-show = 例: canon show 9c1e77ab
help-show-id = ID のうち、ほかと重ならない一部

help-stats = 提案者ごとのレビュー結果を示します。エージェントに任せる範囲の判断材料です
help-example-stats = 例: canon stats --since 2026-07-01
help-stats-since = この日以降の承認と却下だけを数えます

help-status = ストアの中身と、対応が必要なことをまとめます
help-example-status = 例: canon status

help-task = タスクを一覧にするか、追加、変更、終了を提案します
help-example-task = 例: canon task add "見積書のひな形を更新する" --owner 佐藤 --due "来週の金曜日"
help-task-list = 未完了のタスクを期限の近い順に一覧にします
help-task-add = タスクを提案します
help-task-change = タスクの期限、担当者、文言の変更や、再開を提案します
help-task-done = タスクの完了を提案します
help-task-cancel = タスクの取りやめを提案します
help-task-id = タスクの ID。以前の ID も使えます
help-task-text = すること
help-task-owner = 担当者
help-task-due = 期限
help-task-decision = もとになった決定
help-task-list-owner = このメンバーのタスクだけ
help-task-list-overdue = 期限を過ぎたものだけ
help-task-list-all = 完了や取りやめのものも含めます
help-task-done-why = 理由、または結果
help-task-cancel-why = { help-task-done-why }

help-term = 用語集を表示するか、用語を提案します
help-example-term = 例: canon term add MOQ "最小発注数量" --avoid "最低ロット"
help-term-list = 用語を一覧にします
help-term-add = 新しい用語や、登録済みの用語の新しい定義を提案します
help-term-add-term = 用語
help-term-add-definition = 用語の意味
help-term-add-alias = 用語の別名
help-term-add-avoid = 使わないことにする表記
help-term-add-misheard = 音声認識がこの用語を聞き違えたときの表記

help-topic = トピックの名前の変更や統合を提案します
help-more-topic = 古い名前は別名として残るので、その名前でも決定を探せます。
help-example-topic = 例: canon topic rename 見積 見積決裁
help-topic-rename = トピックに新しい名前を付けます
help-topic-merge = トピックの決定を、最後に指定したトピックへ移します
help-topic-rename-old = 現在の名前
help-topic-rename-new = どのトピックも使っていない名前
help-topic-merge-topics = 統合するトピックと、最後に統合先のトピック

help-topics = トピックを一覧にします
help-example-topics = 例: canon topics

help-transcript = 会議ツールの書き出しから、誰が何を言ったかを表示します。何も書き込みません
help-more-transcript =
    Teams, Zoom, Google Meet, Otter, Whisper, Clova Note, Notta, tl;dv, Fireflies, Slack, KakaoTalk と、`名前: 発言` の形の行を読めます。
    形式は内容から判別します。文章のメモは段落ごとに表示します。
help-example-transcript = 例: canon transcript 週次定例.vtt
help-transcript-file = 書き出したファイル。標準入力なら -

help-verify = キャッシュに頼らず、すべての封印、リンク、表、引用を検査します
help-more-verify = 検査したものと、できなかったものを示します。指摘があれば終了コードは 1 です。
help-example-verify = 例: canon verify --against origin/main
help-verify-staged = 作業ツリーではなく git にステージした内容を HEAD と比べて検査し、 新しいキーやトークンも探します
help-verify-against = このコミットの記録がすべてそのまま残り、 新しい記録がその承認ポリシーを満たすことを確かめます

help-watch = canon/inbox に置かれた会議を自動で取り込みます
help-example-watch = 例: canon watch --quiet-hours 22:00-07:00
help-watch-install = ログイン時に監視を始めるユーザーサービスのファイルを書き出します
help-watch-once = 今あるファイルだけ処理して終わります（cron 向け）。 失敗があれば終了コードは 1 です
help-watch-quiet-hours = この時間帯は何もしません（ストアのタイムゾーン）
help-watch-budget = 1 回に処理するファイル数の上限
help-watch-max-queue = 承認待ちの提案がこの件数に達している間は休止します
help-watch-settle = この時間だけ変更がなければ、書き込み済みとみなします
help-watch-install-manager = サービスマネージャー [既定: このシステムのもの]
help-meaning = 記録を意味でも比べるかどうかを表示し、オン・オフを切り替えます
help-example-meaning = 例: canon meaning on
help-meaning-on = モデルを一度だけダウンロードし（480 MB）、このコンピューターで使います。壊れたモデルの修復もします
help-meaning-on-model = sentence-transformers 形式の BERT モデルの Hugging Face での名前、またはフォルダー [既定: 使用中のモデル、なければ paraphrase-multilingual-MiniLM-L12-v2]
help-meaning-off = 単語だけで比べる状態に戻します。モデルのファイルは残します
help-conflicts = 食い違いや重複がありそうな 有効な決定を見つけて整理します
help-more-conflicts = ターミナルでは、組ごとにキー一つで、 一方が他方を置き換えるか、 どちらも有効かを提案します。 組があれば終了コードは 1 です。
help-example-conflicts = 例: canon conflicts --replace 41f0c2d9 9c1e77ab
help-conflicts-model = 言語モデルにも確認させます。 有効な決定がモデルに送られます
help-conflicts-replace = 二つ目の決定で一つ目を 置き換えることを提案します
help-conflicts-both = どちらも有効だと提案し、 この組を再び挙げないようにします
help-lint-model = どの文が決定と食い違うかを、設定したモデルが判断します。下書きの文と近い決定がモデルに送信されます
help-undo = 承認を取り消して 以前の状態に戻すことを提案します
help-more-undo = 何も消さず、 新しい記録で以前の内容を戻します。 却下の記録を指定すると、 その提案をもう一度承認待ちにします。
help-example-undo = 例: canon undo 9c1e77ab --why "別の決定を置き換えてしまった"
help-undo-id = 記録、またはその提案 [既定: 最新の承認]
help-undo-why = 取り消す理由
help-query-model = 近い記録のうち どれが答えかを 言語モデルに選ばせます。 質問とそれらの記録が モデルに送られます
help-ingest-prompt = 言語モデルのチャットに貼り付ける、 会議全体のプロンプトを出力します。 何も送らず、 何も保存しません
help-ingest-reply = そのプロンプトへの モデルの返答。 - は標準入力です
help-task-date = 実際にあった日 [既定: 今日]
help-extractor-setup = このコンピューターで使えるモデルを探し、サンプルの会議で試してから選びます
help-example-extractor-setup = 例: canon extractor setup
help-extractor-set-context = モデルが一度に扱えるトークン数（応答を含む） [既定: サーバーが示す値、または提供元の標準的な大きさ]
help-digest = 1 週間のできごとを、チャットやメールに貼れる文章にまとめます
help-more-digest = 何をなぜ決めたか、完了・期限切れ・新規のタスク、会議で未解決の質問を伝えます。送信はしません。送るには `canon request` を使います。
help-example-digest = 例: canon digest --since 月曜日 --format slack
help-digest-since = この日以降をまとめます [既定: 1 週間前]
help-digest-format = 貼り付け先に合わせた形式。LINE やメールには text が向いています
help-flag-path = この決定が適用されるファイル。.gitignore と同じ書き方です: src/db/ や "*.sql"
help-flag-pin = この決定をエージェントのコンテキストに常に入れます
help-flag-unpin = 固定を解除します
help-job-first = よく使うコマンド
help-flag-format = 出力の形式
help-value-markdown = Markdown
help-value-html = 検索できる一枚のウェブページ。何もインストールしない人向け
help-value-csv = Excel で開く表
help-value-ics = カレンダーに入れる期限と見直し日
help-launcher = このストアをウェブブラウザーで開くショートカットを作成・削除します
help-example-launcher = 例: canon launcher install
help-launcher-install = Linux ではアプリケーションメニューに、macOS と Windows ではデスクトップに作成します
help-launcher-uninstall = ショートカットを削除します
help-launcher-system = どの OS 用のショートカットか [既定値: このコンピューターの OS]
help-value-linux = Linux
help-value-macos = macOS
help-value-windows = Windows
help-import-again = 以前に却下され、その後変わっていない内容も提案します
help-context-diff = このブランチやコミット以降に変更されたファイルに適用される決定を、Markdown で示します
help-value-slack = Slack のメッセージ用

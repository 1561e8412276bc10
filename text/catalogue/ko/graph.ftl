graph-replaced-by = 대체됨
graph-no-topic = "{ $topic }" 주제는 없습니다
graph-no-topic-hint = `canon topics`로 주제 목록을 확인하세요
graph-left-out = Mermaid가 그릴 수 있는 양을 넘어 오래된 결정 { $count }건은 뺐습니다. `canon graph 주제`로 주제 하나만 그릴 수 있습니다.
graph-empty = 아직 결정이 없습니다. `canon decide`로 제안하세요.
graph-from = { $day }부터

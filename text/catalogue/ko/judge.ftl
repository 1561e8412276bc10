judge-no-model = 설정된 언어 모델이 없습니다
judge-no-model-hint = `canon extractor set`으로 모델을 고르거나 --model을 빼세요
judge-unusable = 모델의 답이 요청한 JSON 형식이 아닙니다
judge-unusable-hint = JSON 스키마를 따를 수 있는 모델을 고르세요
judge-same = 모델은 이미 있는 결정과 같은 내용으로 보았습니다: { $id } "{ $title }"
judge-failed = 모델이 결정을 비교하지 못해 canon이 직접 비교했습니다: { $why }
judge-may-change = 모델은 이 결정이 { $id } "{ $title }"의 내용을 바꾼다고 보았지만, 둘 다 유효할 수도 있습니다.

judge-no-model = 설정된 언어 모델이 없습니다
judge-no-model-hint = `canon extractor set`으로 모델을 고르거나 --model을 빼세요
judge-unusable = 모델의 답이 요청한 JSON 형식이 아닙니다
judge-unusable-hint = JSON 스키마를 따를 수 있는 모델을 고르세요

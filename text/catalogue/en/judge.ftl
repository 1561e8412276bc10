judge-no-model = no language model is set up
judge-no-model-hint = choose one with `canon extractor set`, or leave --model out
judge-unusable = the model's reply is not the JSON that was asked for
judge-unusable-hint = choose a model that can follow a JSON schema
judge-same = The model takes it to say the same as { $id } "{ $title }"
judge-failed = the model did not compare the decisions, so canon did: { $why }
judge-may-change = The model takes it to change { $id } "{ $title }", but both may hold.

compare-nearest = Nearest
compare-pending = { $text } (pending)
compare-not-near = "{ $part }" names none of the records nearest to { $id }
compare-not-near-hint = `canon show { $id }` lists them
compare-approve-first-hint = approve or reject that one first
compare-same-as = The same as { $id }
compare-replaced-by = Replaced by { $id } before it was approved

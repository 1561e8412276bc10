work-indexing = Indexing
work-approving = Adding to the canon
work-reading = Reading { $name }

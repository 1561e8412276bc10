meaning-offer = To find decisions that are worded differently, or in another language, run `canon meaning on` (a 480 MB download, once).
meaning-is-on = Meaning is on, with the model { $model }.
meaning-is-on-from-folder = Meaning is on, with a model from a folder of yours.
meaning-is-off = Meaning is off: records are compared by their words. `canon meaning on` turns it on.
meaning-is-now-off = Meaning is now off.
meaning-files = Its files ({ $megabytes } MB) are in { $folder }
meaning-files-left = The model's files ({ $megabytes } MB) are kept for next time, and may be deleted: { $folder }
meaning-embedded =
    { $count ->
        [one] { $count } record of this store can be found by meaning.
       *[other] { $count } records of this store can be found by meaning.
    }
meaning-size = Downloading { $megabytes } MB of { $name } from { $hub } into { $folder }
meaning-checking = Checking the model's files
meaning-downloading = Downloading the model
meaning-trying = Trying the model
meaning-embedding =
    { $count ->
        [one] Reading { $count } record for meaning
       *[other] Reading { $count } records for meaning
    }
meaning-changed = the model in { $folder } is damaged, or has changed since it was chosen
meaning-damaged = the model's file { $path } is damaged ({ $detail })
meaning-unsupported = canon cannot run this kind of model ({ $setting }, in { $path })
meaning-mend-hint = run `canon meaning on` to mend the model, or `canon meaning off` to do without it
meaning-kind-hint = choose a whole BERT model in the layout of sentence-transformers, such as `--model paraphrase-multilingual-MiniLM-L12-v2`
meaning-bad-name = "{ $typed }" is neither a folder nor a model's name
meaning-name-hint = give a folder that exists, or a public model's name, such as `--model sentence-transformers/all-MiniLM-L6-v2`
meaning-not-on-hub = { $hub } offers no model { $name }
meaning-lacks = the model { $name } has no file { $file }
meaning-unreachable = cannot get the model from { $hub }: { $cause }
meaning-unreachable-hint = check the network and run it again; HF_ENDPOINT names a mirror, and `--model FOLDER` needs no network
meaning-broke-off = the download of { $file } broke off at { $percent }%: { $cause }
meaning-resume-hint = run the same `canon meaning on` again, and it goes on from there
meaning-mismatch = the downloaded { $file } does not match the hub's checksum, and was thrown away
meaning-again-hint = run the same `canon meaning on` again
meaning-no-folder = there is no folder to keep the model in
meaning-no-folder-hint = set CANON_CACHE to a folder

watch-no-manager = this system has neither systemd nor launchd
watch-no-manager-hint = schedule `canon watch --once` instead
watch-no-home = there is no home folder
watch-no-home-hint = set HOME
watch-cannot-watch = { $cause }
watch-cannot-write = cannot write to { $path }: { $cause }
watch-watching = Watching { $path }. Ctrl-C stops it.
watch-paused = Paused: { $reason }.
watch-taken = another watcher has this inbox
watch-taken-hint = `canon status` shows its last run
watch-ingested =
    { $count ->
        [one] Ingested { $count } file.
       *[other] Ingested { $count } files.
    }
watch-ingested-until =
    { $count ->
        [one] Ingested { $count } file. Paused: { $reason }.
       *[other] Ingested { $count } files. Paused: { $reason }.
    }
watch-installed =
    Wrote { $path }. Start it with:
    {"  "}{ $start }
watch-bad-hours = write it as 22:00-07:00

meetings-no-minutes = there are no minutes { $path }
meetings-no-minutes-hint = choose from the list
meetings-no-source = { $path } is not in this copy of the store
meetings-no-source-hint = ask whoever ingested it
meetings-no-such-lines = those lines are not in the source
meetings-no-such-lines-hint = reload the page, and select them again
meetings-not-a-fact = a { $kind } cannot be proposed this way
meetings-not-a-fact-hint = use the command for it

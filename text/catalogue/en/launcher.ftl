launcher-comment = See what was decided, and review what waits
launcher-in-menu = "{ $name }" is now in your menu of applications ({ $path }).
    It opens the page and a terminal window. Close that window to stop canon.
launcher-on-desktop = "{ $name }" is now on your desktop.
    A double click opens the page and a terminal window. Close that window to stop canon.
launcher-removed = Removed { $path }.
launcher-none = This canon has no launcher.
launcher-bad-path = a launcher cannot hold the path { $path }
launcher-bad-path-hint = rename the folder, so that its name has no line break, tab or broken character

### Starting, and what can go wrong with it.

## The offline copy, and updates.

not-offline = The games could not be saved for offline play.
update-ready = A new version is ready. Your games will be kept.
update = Update
update-unsaved = The new version starts when you reload. This game is not saved, so finish it first.

## Trouble in play.

action-crashed = That did not work. { $cause } Your game is safe.
moved-on = This game has moved on in another tab.

## Why Python has stopped, or could not start.

start-stalled = The download has stalled.
start-no-script = Its script could not be loaded.
python-stopped = Python stopped.
# $detail is the browser's or Python's own message.
python-error = The error was “{ $detail }”.
start-no-network = The network cannot be reached.
start-file-missing = The server has no { $file } ({ $status }).
start-file-cut = The download of { $file } was cut short.
start-file-damaged = The file { $file } arrived damaged.

## Waiting for Python.

loading-share = Loading: { $percent }%.
starting = Starting…
move-waits = Your move will be played when the game has loaded.
could-not-start = The game could not start. { $cause }
no-webassembly = This game needs WebAssembly, which this browser lacks or has switched off.

## Changing the language.

language-fetching = Fetching that language…
language-needs-network = That language is not on this device. It needs the network.
language-unsaved = Your games are not being saved, so a change of language would lose them.
language-anyway = Change anyway

### The dialogs.

close = Close

## Games.

home-page = Home page
install = Install
every-game-offline = Every game is ready to play offline.

## Rules.

strategy-heading = Strategy
handling-heading = At this table
handling-move = Drag a card, or tap it. If it has a choice of places, they are marked in green. Tap one.
handling-fit = Tap an empty pile, or the felt below a column, to see which cards fit there.
handling-hold = Hold a card to see where it can land (green dashes) and what can land on it (blue dots).
handling-marks = A violet tab marks the last move. Gold is a hint.
handling-spread = When a column grows too long, a tap spreads it out in numbered lanes.
handling-right-click = A right click sends a card to its foundation.
handling-finish = Once the rest is certain, the game finishes itself.

## Keys.

keyboard-shortcuts = Keyboard shortcuts
key-sideways = Go from pile to pile
key-along = Go along a column
key-column = Go to that column; 0 is the tenth
key-act = Move this card, choose this pile, or draw
key-put-back = Put the card back
key-send-home = Send this card to its foundation
key-where = Where can this card land?
key-draw = Draw from the stock
key-hint = Hint; again for more
key-list = This list
keys-note = Letters and digits work while the table has the focus: Tab reaches it. On a Mac, use ⌘ for Ctrl.
keycap-home = Home
keycap-end = End
keycap-enter = Enter
keycap-space = Space
keycap-escape = Esc
keycap-with-control = Ctrl+{ $key }

## House rules.

deal-with-rules = New game with these rules

## Choosing a deal.

levels-note = Choosing a level starts a new game. New game then keeps to it, in this game.
other-levels = Other deals
deal-number = Deal number, or a friend’s link
left-unfinished = Left unfinished
left-unfinished-note = A paused game stays until you finish it or give it up. Going back to a game that you gave up takes the loss back; the last { $count } are kept.
share-deal = Share a link to this deal

## Dailies.

share-daily = Share today’s win
leave-daily = Back to your ordinary game
previous-month = Previous month
next-month = Next month
# From Monday to Sunday, with spaces between.
weekday-initials = M T W T F S S
daily-same = Everyone gets the same deal, and it can be won.
daily-medals = A clean win earns gold, undo silver, and help bronze.

## The coach.

coach-note = Hint uses only the cards that you can see. These look at the hidden cards too. After any of them, no win of this deal is clean.
can-i-win = Can I still win?
can-i-win-note = If you can, see how. If not, go back to where you could.
review-note = See what was luck and what was a mistake, and try other moves. If you follow a winning line there, this deal sets no best.
watch-friend = Watch your friend’s game
watch-friend-note = See how they won this deal.
cost-heading = Take this help?
take-help = Take it

## Statistics.

which-game = Game
all-games = All games
no-figures-yet = Your figures will appear here once you have played.
games-played = Played
games-won = Won
win-rate = Win rate
best-time = Best time
your-bests = Your bests
all-wins = All wins
clean-wins = Clean wins
average-time = Average time
fewest-moves = Fewest moves
wins-in-a-row = Wins in a row
your-games = Your games
rate-leaves-out = The win rate leaves out games in progress.
most-wins-in-a-row = Most wins in a row
dailies-won = Dailies won
recent-games = Recent games
recent-games-note = A review counts as help with its deal, so a later win of those cards is not clean.
counting-heading = How games are counted
counting-played = A game is played from its first move, and lost only when you give it up for a new game. Going back to it takes the loss back. A link or a daily only pauses it. The win rate leaves out games in progress.
counting-once = Restart and undo stay within the same game. It counts once, and playing on after it has finished changes nothing.
counting-finish = The automatic finish is your own win. A game that the solver played out is not.
counting-clean = A clean win has no undo, restart, hint or other help from the coach. Help stays with its deal, even if you deal those cards again.
counting-medals = A daily earns gold for a clean win, silver with undo or restart, and bronze with the coach’s help. If the solver showed you moves, it earns none.
counting-clock = The clock starts at the first move, and stops while the game is out of sight.
your-records = Your records
records-note = They are kept in this browser alone. A backup carries them to another device; importing only ever adds.
export = Export
copy = Copy
paste-here = Paste your copied records into this box.
save-csv = Save as CSV
ask-reset = Reset…
backup-file = Backup file
reset-heading = Reset statistics?
backup-first = Save a backup first
erase = Erase

## Settings.

setting-theme = Appearance
theme-system = System
theme-light = Light
theme-dark = Dark
setting-felt = Table
felt-green = Green felt
felt-blue = Blue linen
felt-wine = Leather
felt-slate = Slate
felt-teal = Teal silk
felt-walnut = Walnut
setting-back = Card backs
back-navy = Navy
back-crimson = Crimson
back-gold = Gold
back-aurora = Aurora
back-sunset = Sunset
setting-face = Card faces
face-modern = Modern
face-classic = Classic
setting-deck = Suits
deck-two = Two colours
deck-four = Four colours
deck-grey = Greyscale-safe
setting-large-print = Large print
settings-handling = Handling
setting-speed = Animation
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-off = Off
setting-hand = Hand
hand-left = Left-handed
hand-right = Right-handed
setting-low-stock = Stock at the bottom
setting-low-stock-note = It is then within reach of your thumb.
setting-clock = Show the clock
setting-ratings = Show ratings
setting-sounds = Sounds
settings-help = Help
setting-level = Level of new deals in this game
setting-hint-steps = Give hints in steps
setting-hint-steps-note = Otherwise Hint shows the move at once.
setting-mark-movable = Mark the cards that can move
setting-safe-home = Send safe cards home
setting-safe-home-note = A card goes to its foundation by itself when that cannot cost you the game.
setting-outlook = Always show if I can still win
setting-outlook-note = This looks at hidden cards, so it counts as help: wins are not clean, and new games are not rated.

## Installing.

install-note = It opens in its own window, at your last game, and needs no network.
install-ios = iPhone and iPad
install-mac = Safari on a Mac
install-mac-steps = In the File menu, choose “Add to Dock”.
install-storage-note = On an iPhone, an iPad or in the Dock, the app has its own storage. Copy your records here, and the app will offer to paste them.
install-elsewhere = Other browsers
install-ios-share = In Safari, tap Share { $icon }. On iOS 26, it is behind “…”.
install-ios-add = Choose “Add to Home Screen”, then “Add”.
install-elsewhere-steps = Open the browser’s menu, and choose “Install” or “Add to Home screen”.

### The site's pages.

site-name = { -site }

## On every page.

footer = Free, with no sign-up, no server and no tracking.
site-links = Site
home = Home
credits = Credits and licences
language = Language
language-keep = Keep this language
language-note = The translations are machine-made, and not yet checked by native speakers.

## The list of games.

find-a-game = Find a game
recently-played = Recently played
favourites = Favourites
favourite = Favourite: { $game }
in-progress = In progress
also-called = Also called { LIST($names, type: "disjunction") }.

## The home page.

home-description = Play Rushdike, Queenie, Yukon, Russian Solitaire, Scorpion and their relatives free in your browser. Winnable deals, a daily challenge, no sign-up.
home-tagline = Any face-up card can move, and good play wins.
today = Today
play-named = Play { $game }
import-a-backup = Import a backup
home-title = { -site }: Rushdike, Queenie, Yukon and more, free and offline
all-games-heading = All { $count } games

## A game's page.

needs-javascript = Playing needs JavaScript. The rules below do not.
how-to-play-heading = How to play
odds-heading = The odds
history-heading = History
version-heading = About this version
other-games-heading = Other games to try
# The first is for a name that does not say that it is a solitaire.
page-title = { $game } Solitaire: play free, online or offline
page-title-of-a-solitaire = { $game }: play free, online or offline
game-description = { $tagline } Play { $game } free in your browser, with winnable deals, unlimited undo and a daily challenge.
about-heading = About { $game }
also-known-as = It is also known as { LIST($names, type: "disjunction") }.
# $share is one of the two messages below, in bold.
odds =
    { $undecided ->
        [0] Of { $deals } deals, our solver proved { $share } with every card known.
       *[other] Of { $deals } deals, our solver proved { $share } with every card known, and could not decide { $undecided }.
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% winnable
odds-nearly-all = over 99.9% winnable
odds-interval = The true share lies between { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) }% and { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) }%, with 95% confidence.
house-odds =
    { $undecided ->
        [0] With the house rule “{ house-rule }”, of { $deals } deals it proved { odds-share }.
       *[other] With the house rule “{ house-rule }”, of { $deals } deals it proved { odds-share }, and could not decide { $undecided }.
    }
play-with-rule = Play with that rule
odds-note = You may need Undo to win one, since some cards are hidden at first.
version-free = It is free, with no sign-up and no tracking. You can install it as an app, and it works offline.
version-fair-deals = New games can be won from the cards that you see, unless you choose another level.
version-winnable-deals = New games are proven winnable, unless you choose another level.
version-features = There is unlimited undo, a coach, statistics that you can back up, and a daily challenge that is the same for everyone.
version-rules = The rules and the deal numbers are PySolFC’s, so a number gives the same cards in both.

## A page that is not there.

not-found-heading = That card is not in the deck
not-found = There is no page at this address. Your games are safe.
see-all-games = See all games
not-found-title = Page not found: { -site }

## Credits.

licence-text = Licence text
credits-own = Our own code and text are under the MIT licence. The rules and deal numbers follow PySolFC, whose code we do not use.
credits-pyodide = Runs the rules in your browser. Mozilla Public License 2.0.
credits-courts-heading = Court cards
credits-courts = The kings, queens and jacks are Adrian Kennard’s, given to the public domain (CC0) and recoloured here. The package that carries them is under the MIT licence.
credits-font = The typeface of the cards and headings. Apache License 2.0.
credits-icons = The icons. ISC licence.
credits-fluent = Puts the sentences together. Apache License 2.0.
credits-idb = Keeps your results in the browser’s database. ISC licence.
credits-title = Credits and licences: { -site }
credits-description = What { -site } is made of, and the licence of each part.
# The arguments are links. The text of the first two follows.
credits-python = Its { $source } are public. It contains CPython and part of its standard library, copyright the Python Software Foundation, under the { $licence }, and is built with { $emscripten } (MIT).
credits-source-link = source and licence
credits-psf-link = PSF licence

## The installed app.

app-short-name = Yukon
app-description = Rushdike, Queenie, Yukon and their relatives. Free, offline, with deals that can be won.
app-on-a-phone = A game on a phone
app-on-a-desktop = A game on a desktop

## The page of progress.

progress = Progress
progress-title = Your progress: { -site }
progress-note = See your ratings, your commonest mistakes and your achievements.
game-rating = Rating for games
game-rating-invitation = Finish one game, and you have a rating. Deals then grow harder as you improve.
puzzle-rating = Rating for puzzles
puzzle-rating-invitation = A puzzle takes a minute, and trains you to look ahead.
days-heading = Days played
mistakes-heading = Commonest mistakes
key-moves-heading = Key moves
next-lesson = Next lesson

## Everywhere

position = { $number } of { $count }
labelled = { $label }: { $value }
chosen = Chosen
section = Section
opening = Opening
copied = Copied
at-the-top = This is the top
at-the-end = This is the end
undone = Undone: { $change }
nothing-to-undo = There is nothing to undo.
internal-fault = That failed because of a fault in newsloupe. Your feeds and stories are safe.
no-story-here = That needs a story. Go to one first.
no-feeds-here = This window is not on your own news. For your feeds, start newsloupe in the usual way.
where-source = From { $source }
where-last-message = Last message: { $text }

## First run

first-step = Step { $number } of { $count }
first-guidance = Up and Down choose. Enter goes on
first-language = Welcome. Which language?
first-size = Which text size? Down is larger
first-sample-sentence = Can you read this with ease?
first-colours = Which colours?
first-voice = Should newsloupe speak?
first-feeds = Where should news come from?
first-start-with = Start with { $feeds }

## Lists of stories

untitled = No headline
state-new = New
state-updated = Updated
state-read = Read
state-saved = Saved
sources-count = { $count ->
    [one] { $count } source
   *[other] { $count } sources
}
shelf-samples = Invented sample news
shelf-texts = Your own texts
filter-unread = Unread stories
filter-all = All stories
filter-saved = Saved stories
filter-keyword = keyword
filter-section = section
filter-feed = feed
list-end = { $count ->
    [one] That is the end of the list: { $count } story.
   *[other] That is the end of the list: { $count } stories.
}
list-empty = There are no stories here.
list-all-read = There is nothing unread here.
list-fetching = Fetching the news.
list-no-feeds = You have no feeds yet.
show-new-stories = { $count ->
    [one] Show { $count } new story
   *[other] Show { $count } new stories
}
marked-read = { $count ->
    [0] Nothing was unread
    [one] Marked { $count } story read
   *[other] Marked { $count } stories read
}
marked-one-read = Marked read
marked-one-unread = Marked unread
unsaved = No longer saved
search-title = Search: { $words }
search-nothing = Nothing was found for “{ $words }”.
search-nothing-but = Not found. Search for “{ $words }”
follow = Follow “{ $keyword }”
unfollow = Stop following “{ $keyword }”
followed = “{ $keyword }” is now a filter
unfollowed = “{ $keyword }” is no longer a filter
mute = Mute “{ $keyword }”
muted = Muted “{ $keyword }”
unmuted = “{ $keyword }” is no longer muted

## Refreshing

refreshing = Fetching the news
refresh-fetched = Fetched { $done } of { $total }
refresh-done = { $count ->
    [0] No new stories
    [one] { $count } new story
   *[other] { $count } new stories
}
refresh-offer = { $count ->
    [one] { $count } new story. { $key } shows it
   *[other] { $count } new stories. { $key } shows them
}
refresh-offline = No connection. You can read what you have
refresh-offline-short = Offline
refresh-no-feeds = There are no feeds to fetch. Add one first.

## A story

story-position = Story { $number } of { $count }
space-reads-on = Space reads on
space-pauses = Space pauses
space-runs-ticker = Space starts and stops
story-updated = Updated. New since you read it:
story-whole-summary = The whole summary
story-full-text = { $count ->
    [one] Full text, { $count } minute
   *[other] Full text, { $count } minutes
}
story-save = Save
story-unsave = Saved. Unsave
story-next-unread = Next unread story
story-has-no-link = This story has no web address.
opened-in-browser = Opened in the browser
no-browser = No browser could be started: { $cause }
text-only-teaser = This is only the opening. The rest could not be fetched, but may open in a browser.
text-picture = Picture: { $description }
text-link = Link to { $site }
source-unknown = No source named
source-copy = A copy
source-copy-of = A copy of { $source }
source-adds-nothing = Adds nothing of its own
source-published = Published { $time }
source-split = Not the same story
source-was-split = The article is now a story of its own
keywords = Keywords
weight = Weight { $percent } of 100

## The map

map-centre = { $count ->
    [one] Centre, { $count } branch
   *[other] Centre, { $count } branches
}
map-bare-branch = Branch { $number } of { $of }
map-branch = { $count ->
    [one] Branch { $number } of { $of }, { $count } leaf
   *[other] Branch { $number } of { $of }, { $count } leaves
}
map-leaf = Leaf { $number } of { $of }, on { $branch }
map-guidance = Arrows move. Enter opens
map-day = News
map-outline = The map as an outline
map-as-outline = Show the map as an outline
map-as-picture = Show the map as a picture, if it fits
map-no-keywords = This text has no keywords, so there is no map of it.
map-no-stories = There are no unread stories to make a map of.
no-map-here = Open a map first: { $key }
keyword-centre = Put in the centre
keyword-stories = Stories about this

## Trends

trends-counting = Counting keywords
trends-period = Period
trends-day = Last 24 hours
trends-week = Last week
trends-ever = All that is kept
trends-all = All
trends-none = There is no news from this period.
trends-articles = { $count ->
    [one] { $count } article
   *[other] { $count } articles
}
trends-rising = { $count ->
    [one] { $count } article, rising
   *[other] { $count } articles, rising
}

## Feeds

feeds-count = { $count ->
    [one] { $count } feed
   *[other] { $count } feeds
}
feeds-in-trouble = { $count ->
    [one] { $count } feed has a problem
   *[other] { $count } feeds have problems
}
feed-since = It began { $time }
feed-favourite = Favourite
feed-stories = Its stories
feed-favour = Make it a favourite
feed-unfavour = Stop it being a favourite
feed-favoured = Its stories now come first
feed-unfavoured = No longer a favourite
feed-rename = Rename
feed-renamed = Renamed to { $feed }
feed-move = Move to a section
feed-moved = Moved: { $section }
feed-no-section = No section
feed-remove = Remove this feed
feed-dismiss = Dismiss this problem
feed-dismissed = Problem dismissed
feed-gone = This feed has been removed.
subscribed-to = Subscribed to { $feed }
subscribed-many = { $count ->
    [one] Subscribed to { $count } feed
   *[other] Subscribed to { $count } feeds
}
subscribed-already = You are already subscribed
subscribe-all = { $count ->
    [one] Add it
   *[other] Add all { $count }
}
unsubscribed = Removed { $feed }
choice-of-site = { $count ->
    [one] This site has { $count } feed
   *[other] This site has { $count } feeds
}
choice-of-file = { $count ->
    [one] This file has { $count } feed
   *[other] This file has { $count } feeds
}
opml-import = Import an OPML file
opml-export = Export to an OPML file
muted-words = Muted words
enter-unmutes = Enter unmutes it

## The catalogue

catalogue-open = Choose from the catalogue
catalogue-title = Catalogue
catalogue-guidance = Enter adds or removes
catalogue-subscribed = Subscribed
catalogue-unreadable = The catalogue could not be read. { $cause } The file is { $path }
catalogue-not-unicode = Save it as UTF-8.
catalogue-bad-header = Its first line must name these columns, parted by tabs: { $columns }.
catalogue-bad-address = Line { $line } has no web address.
section-top = Top stories
section-world = World
section-national = National
section-politics = Politics
section-business = Business
section-society = Society
section-health = Health
section-science = Science
section-technology = Technology
section-education = Education
section-culture = Culture
section-sport = Sport

## Files

files-folder = Folder: { $name }
files-a-folder = folder
files-up = Up to { $name }
files-none = This folder has no suitable files.
files-save-here = Save in this folder
files-saved = Saved as { $name }
files-fault = The folder { $name } cannot be used: { $cause }

## Fields

prompt-guidance = Type, then press Enter
prompt-address = Address of a site or a feed
prompt-search = Words to search for
prompt-name = New name
prompt-section = A new section
prompt-mute = Mute a word
prompt-own-text = A text, or web addresses
prompt-colour = A colour code, such as #FFEB3B
prompt-add = Add
prompt-done = Done
prompt-paste = Paste
prompt-file = Choose a file
prompt-empty = The field is empty. Type something first.
prompt-looking = Looking for a feed
own-text-empty = There is no text to open. Copy some first.
field-too-long = That is too long for this field, which takes { $count } characters.
echo-space = space
echo-deleted = Deleted { $text }
echo-empty = Empty

## Settings and keys

settings-guidance = Left and Right change it
contrast = Contrast { $ratio } to 1
contrast-low = Low contrast, { $ratio } to 1. { $key } resets
look-usual = Usual look. { $key } brings yours back
look-own = Your own look again
keys-title = Keys
keys-press = Press the new key for: { $command }
keys-usual = Its usual key
keys-none = No key
keys-taken-from = That key was taken from: { $command }

## The menu and the help

menu-find = { $menu }. Type to find
menu-guidance = Type to find
menu-enter-runs = Enter: { $command }
menu-nothing = No such command
help-arrows = Up and Down move, Enter opens and Esc goes back. On the list of stories, Esc opens the menu.
help-space = To read all the news, just keep pressing Space.
help-rescue = If you cannot read the screen, { $key } brings back the usual size and colours.

## The voice

reading-aloud = Reading aloud
reading-paused = Paused
no-more-unread = That was the last unread story
voice-sample = This is how the news will sound.
speech-next-story = Next story.
speech-off = Speech is off. You can turn it on again in Settings.
speech-off-first = Speech is off. To choose again, press Escape.

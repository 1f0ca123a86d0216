## Faults

settings-no-home = This user has no home folder. Name a folder with --home.
settings-unreadable = The settings could not be read, so the defaults are in use. { $path }: { $cause }
settings-unwritable = The setting could not be saved. { $path }: { $cause }
settings-bad-line = Line { $line } of the settings file was skipped. { $cause } The file is { $path }
settings-not-a-setting = A line should look like: text-size = 48.
settings-no-such-key = There is no setting called “{ $key }”.
settings-bad-value = { $key } cannot be “{ $text }”. { $expected }
settings-expected-choice = Choose from: { $choices }.
settings-expected-number = Give a whole number from { $least } to { $most }.
settings-expected-colour = Give a colour code such as #FFEB3B.
settings-expected-window = Give “maximised”, or four numbers: left, top, width and height.
settings-no-such-chord = “{ $text }” is not a key that newsloupe can use. Try F5 or Ctrl+R.
settings-chord-taken = { $chord } already means “{ $command }”. Choose another key.

## Settings

setting-text-size = Text size
setting-theme = Colours
setting-background-colour = Own background
setting-text-colour = Own text colour
setting-accent-colour = Own accent colour
setting-typeface = Typeface
setting-weight = Weight
setting-line-spacing = Line spacing
setting-paragraph-spacing = Paragraph spacing
setting-letter-spacing = Letter spacing
setting-word-spacing = Word spacing
setting-line-width = Longest line
setting-reading-area = Reading area
setting-cursor-mark = Cursor
setting-cursor-step = Cursor step
setting-text-view = Full text view
setting-ticker-speed = Ticker speed
setting-language = Language
setting-speech = Speech
setting-speech-rate = Speech rate
setting-speech-pitch = Pitch
setting-speech-volume = Volume
setting-voice-en = English voice
setting-voice-ru = Russian voice
setting-voice-vi = Vietnamese voice
setting-summary-length = Summaries
setting-trim-asides = Trim asides
setting-grouping = Join
setting-order = Order
setting-refresh-minutes = Refresh
setting-retention-days = Keep articles
setting-letter-keys = Letter keys
setting-window = Window

## Values

language-en = English
language-ru = Русский
language-vi = Tiếng Việt
unit-percent = { $count }%
unit-characters = { $count } characters
unit-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
unit-refresh-minutes = { $count ->
    [0] Only when asked
    [one] Every minute
   *[other] Every { $count } minutes
}
choice-on = On
choice-off = Off
choice-speech-auto = On unless a screen reader runs
choice-system-voice = Automatic
choice-regular = Regular
choice-bold = Bold
choice-whole-window = Whole window
choice-top = Top
choice-bottom = Bottom
choice-left = Left
choice-right = Right
choice-centre = Centre
choice-frame = Frame
choice-bar = Bar
choice-underline = Underline
choice-inverted = Inverted
choice-sentence = Sentence
choice-line = Line
choice-pages = Pages
choice-one-sentence = One sentence
choice-ticker = Ticker
choice-short = Short
choice-medium = Medium
choice-long = Long
choice-group-stories = Articles on one event
choice-group-copies = Only copies
choice-by-coverage = Most covered first
choice-by-time = Newest first
theme-night = Night
theme-day = Day
theme-yellow-on-black = Yellow on black
theme-black-on-yellow = Black on yellow
theme-white-on-blue = White on blue
theme-paper = Paper
theme-dim-amber = Dim amber
theme-dim-grey = Dim grey
theme-own = My own
colour-black = Black
colour-dark-grey = Dark grey
colour-dark-blue = Dark blue
colour-dark-green = Dark green
colour-dark-red = Dark red
colour-brown = Brown
colour-white = White
colour-cream = Cream
colour-light-grey = Light grey
colour-yellow = Yellow
colour-orange = Orange
colour-light-green = Light green
colour-light-blue = Light blue
colour-pink = Pink

## Commands

command-full-text = Full text
command-sources = Sources
command-map = Map
command-save = Save or unsave the story
command-toggle-read = Mark read or unread
command-open-in-browser = Open in browser
command-key-sentences = Key sentences
command-back = Back
command-refresh = Refresh
command-filter = Choose what to show
command-search = Search
command-speak = Speak from here, or pause
command-listen-to-all = Listen to all unread stories
command-larger = Larger text
command-smaller = Smaller text
command-next-theme = Next colours
command-settings = Settings
command-feeds = Feeds
command-add-feed = Add a feed
command-mark-all-read = Mark all read
command-mark-older-read = Mark read all older than a day
command-undo = Undo
command-trends = Trends
command-map-of-the-day = Map of the day
command-save-map = Save the map for printing
command-open-text = Open your own text
command-samples = Read the sample news
command-where-am-i = Where am I
command-spell = Spell
command-copy = Copy
command-paste = Paste a text or links
command-next-view = Pages, one sentence or ticker
command-default-size = Usual text size
command-reset-look = Usual size and colours, or mine again
command-full-screen = Full screen
command-help = Help
command-quit = Quit
command-menu = Menu
command-open = Open
command-read-on = Read on
command-read-back = Read back
command-down = Next row or sentence
command-up = Previous row or sentence
command-page-down = Next page
command-page-up = Previous page
command-first = To the beginning
command-last = To the end
command-next-story = Next story
command-previous-story = Previous story
setting-device = Regroup with
choice-device-auto = Whichever is faster
choice-device-cpu = The processor
choice-device-gpu = The graphics card
grouping-no-gpu = No graphics card was found. Set the device to auto or cpu.

## Fetching

net-not-an-address = This is not a web address. Type one such as bbc.com.
net-not-web = Only http and https addresses can be read.
net-private-address = The site points into your own network. That was refused, for safety.
net-no-network = There is no network. Check your connection.
net-no-such-host = The site was not found. Check the address and your connection.
net-cannot-connect = The site does not answer. Try again later.
net-connect-timeout = The site did not answer within the time limit of { $seconds } s. Try again later.
net-not-secure = No secure connection could be made. The site’s certificate, or this computer’s clock, may be wrong.
net-idle-timeout = The site fell silent past the time limit of { $seconds } s. Try again later.
net-total-timeout = The site took longer than the time limit of { $seconds } s. Try again later.
net-too-large = It is larger than the size limit of { $mib } MiB.
net-broken-answer = The site’s answer broke off or was damaged. Try again later.
net-too-many-redirects = The site went past the limit of { $limit } redirects. Check the address.
net-busy = The site is busy and asked us to wait. It will be tried later.
net-forbidden = The site does not let us in (error { $status }). It may need a login.
net-not-found = The site has nothing at this address (error 404). Add the site again to find its feed.
net-gone = The site says that this is gone for good (error 410). You can remove it.
net-status = The site answered with error { $status }. Try again later.

## Reading

intake-empty = It is empty.
intake-not-a-feed = This is neither a feed nor a web page. Check the address.
intake-page-in-place-of-feed = A web page came in place of the feed: perhaps a login, a robot check or an error. Try later, or add the site again.
intake-no-article-list = This page has no feed and no list of articles. Try the site’s news page.
intake-no-article = No article was found on this page.
intake-not-opml = This is not an OPML file. Export one from your other reader.
intake-not-text = This is not text. Save it as plain text in UTF-8.
intake-wrong-encoding = The text is not in the { $encoding } encoding. Save it again as { $encoding }.
intake-bad-json = The JSON in line { $line } cannot be read: { $cause }.
intake-too-deep = It is nested deeper than the limit of { $limit } levels.
intake-too-many-entries = It has more than the limit of { $limit } items.
intake-too-many-nodes = The page has more than the limit of { $limit } elements.
intake-too-slow = Reading its HTML took longer than the time limit of { $seconds } s.
intake-own-entities = It defines its own XML entities. The limit on entity expansion allows none.
intake-parser-failed = It could not be read, through a fault in newsloupe. Please report it.
intake-bad-bytes = Some letters may be wrong: the text is not all in its encoding, { $encoding }.
intake-broke-off = The feed breaks off, so some articles may be missing.

## Texts from files and addresses

input-fault = { $name }: { $cause }
input-not-found = There is no such file. A web address must start with https://.
input-is-folder = This is a folder. Name the files in it.
input-unreadable = The file cannot be read: { $cause }
help-extract = Print the article in a web page
help-extract-page = A saved page, its address, or - for standard input
help-extract-url = Where a saved page came from, for its links
help-preview = List a feed’s articles without subscribing
help-preview-feed = A feed or a news page: its address or a file
preview-empty = The feed has no articles.
help-inputs = Web addresses; HTML, text, feed or .jsonl files; or - for standard input
help-summarize = Print the key sentences and keywords of texts
help-summarize-words = Take whole sentences until there are this many words
help-summarize-method = The library’s method, or the published one
help-summarize-explain = Also give the weight of every sentence and keyword
summarize-keywords = Keywords: { $keywords }.
help-map = Make one mind map of texts
help-map-out = Save the map as a picture, in your colours
map-not-svg = The picture’s name must end in .svg.
map-saved = The map is saved as { $file }.
map-unwritable = The map cannot be saved as { $file }: { $cause }
help-group = Join the articles about one event into stories
help-group-method = Join by event, only reprints, or by the published method
help-group-device = The processor that compares the articles
group-first = { $id } starts a story.
group-member = { $id } tells the same story as { $story }.
group-copy = { $id } is a copy of { $original }.

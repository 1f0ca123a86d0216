## The library's file

library-newer = A newer newsloupe made this library, so it was left untouched. Update newsloupe to open it.
library-foreign = The library's file belongs to another program, so it was left untouched. Move it, or choose another folder.
library-damaged = The library is damaged. It will be repaired when newsloupe next opens it.
library-in-use = The library needs to be repaired or updated, and another newsloupe has it open. Close that one and try again.
library-busy = Another newsloupe is keeping the library busy. Try again later.
library-disk-full = The disk is full. Nothing in the library was lost. Free some space and try again.
library-unwritable = The library could not be written: the disk may be full. Nothing in it was lost.
library-forbidden = You may not write to the library's folder. Check its permissions.
library-failed = The library could not be used: { $cause }
library-rescued = The library was damaged and has been rebuilt. Feeds rescued: { $feeds }. Saved stories rescued: { $saved }. The damaged file is kept as { $file }
library-restored = The library's file was missing, so its spare copy was used. Feeds: { $feeds }. Saved stories: { $saved }.

## What the library holds

library-no-such-story = There is no story { $id }.
library-no-such-article = There is no article { $id }.
library-not-subscribed = You do not follow { $address }
library-search-too-long = A search can have at most { $limit } words.
library-sample-takes-no-feeds = This is the sample news. Feeds can be added only to your own library.
library-host-waits = The site asked us to wait. It will be tried again later.

## What the commands say

add-failed-one = Address { $place }: { $cause }
add-failed = { $count ->
    [one] { $count } address was not added.
   *[other] { $count } addresses were not added.
}
add-other-feed = The site also has this feed: { $title } { $address }
remove-done = { $count ->
    [one] Removed { $count } feed.
   *[other] Removed { $count } feeds.
}
import-done = Feeds in the file: { $listed }. New ones added: { $added }.
feeds-none-yet = There are no feeds yet. Add one with: newsloupe add ADDRESS
feeds-line = { $title }: { $address }
feeds-line-in-section = { $title }, in { $section }: { $address }
feeds-trouble-line = Trouble with { $title } began { $since }. { $cause }
refresh-progress = Fetching
refresh-no-network = No site answered: you seem to be offline. All that was fetched before can be read.
refresh-all-failed = No feed could be read.
refresh-counts = New articles: { $articles }. New stories: { $stories }.
regroup-done = The articles were grouped afresh. Stories: { $stories }.
mark-done = Stories changed: { $stories }.
list-is-empty = There is nothing to list.
list-no-such-section = There is no section { $name }. The sections are: { $sections }
listed-new = New.
listed-updated = Updated.
listed-read = Read.
listed-saved = Saved.
listed-facts = { $count ->
    [one] { $count } source, { $age }. Story { $id }.
   *[other] { $count } sources, { $age }. Story { $id }.
}
search-found-nothing = Nothing was found.
search-try-instead = Nothing was found. Try: { $words }
search-has-more = There are more. Raise --limit to see them.
similar-none = No stored article shares this text.
similar-share = Shared: { $percent }% of the shorter text.
trends-line = { $count ->
    [one] { $keyword }: { $count } article.
   *[other] { $keyword }: { $count } articles.
}
trends-line-rising = { $line } Rising.

## The commands' help

help-add = Follow a feed, a site that has one, or a news page
help-add-address = A web address
help-add-section = Put it in this section
help-remove = Stop following feeds. Saved stories stay
help-remove-address = The feed's address, as the feeds command lists it
help-import = Follow the feeds of an OPML file
help-import-file = The OPML file. Its folders become sections
help-export = Print the feeds as OPML
help-feeds = List the feeds, and their troubles
help-refresh = Fetch the news
help-refresh-no-pages = Do not fetch the pages of articles that a feed gives only in part
help-stories = List the unread stories, with their summaries
help-stories-all = Also the stories already read
help-stories-saved = Only the saved stories
help-stories-keyword = Only the stories with this keyword
help-only-section = Only this section
help-at-most = List at most so many
help-mark = Mark stories as read, unread, saved or unsaved
help-mark-as = The mark
help-mark-story = A story's number, as the stories command lists it
help-search = Find stories by their words
help-search-words = The words. Those in quotation marks must stand together
help-similar = Find the stored articles that share a text
help-similar-input = A web address, a file, or - for standard input
help-trends = List keywords by the number of their articles
help-trends-day = Only this day in UTC, such as 2027-01-04
help-regroup = Make all stories afresh. Marks and splits stay
help-regroup-device = What compares the articles

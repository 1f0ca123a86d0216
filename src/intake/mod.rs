//! Bytes in, model out: feeds, pages and OPML as sites really serve them.

-- Times are seconds since 1970 in UTC. Ids are never used twice, so a stale one finds nothing.
PRAGMA application_id = 0x4E4C5045;

-- The reader's own ---------------------------------------------------------------------------

CREATE TABLE feeds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    url TEXT NOT NULL UNIQUE,
    -- The address as it was subscribed to, which the reader still knows after the feed has moved.
    first_url TEXT NOT NULL,
    title TEXT,
    section TEXT COLLATE NOCASE,
    is_favourite INTEGER NOT NULL DEFAULT 0,
    -- A removed feed stays for a while, so that removing it can be undone.
    removed INTEGER,
    -- The start of the trouble that the reader dismissed.
    dismissed INTEGER,
    -- JSON: what the last fetch left for the next.
    state TEXT
) STRICT;

CREATE TABLE watched_words (
    watch TEXT NOT NULL,
    key TEXT NOT NULL,
    phrase TEXT NOT NULL,
    PRIMARY KEY (watch, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- Fetched, with the reader's marks -----------------------------------------------------------

CREATE TABLE articles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- NULL until the article has been grouped.
    story INTEGER,
    copy_of INTEGER,
    is_read INTEGER NOT NULL DEFAULT 0,
    is_saved INTEGER NOT NULL DEFAULT 0,
    is_split INTEGER NOT NULL DEFAULT 0,
    -- Only removed feeds list it.
    is_withdrawn INTEGER NOT NULL DEFAULT 0,
    is_teaser INTEGER NOT NULL,
    first_seen INTEGER NOT NULL,
    published INTEGER,
    time INTEGER NOT NULL AS (min(first_seen, coalesce(published, first_seen))),
    language TEXT,
    source TEXT,
    title TEXT NOT NULL,
    url TEXT
) STRICT;
CREATE INDEX articles_by_story ON articles (story);
CREATE INDEX copies ON articles (copy_of) WHERE copy_of IS NOT NULL;
CREATE INDEX saved_articles ON articles (story) WHERE is_saved;
CREATE INDEX withdrawn_articles ON articles (id) WHERE is_withdrawn;

CREATE VIEW shown AS SELECT * FROM articles WHERE story IS NOT NULL AND NOT is_withdrawn;

CREATE TABLE bodies (
    article INTEGER PRIMARY KEY,
    -- A letter for each block, and a line for each block.
    kinds TEXT NOT NULL,
    blocks TEXT NOT NULL,
    links TEXT NOT NULL
) STRICT;

-- The articles that the reader added.
CREATE TABLE documents (article INTEGER PRIMARY KEY, hash INTEGER NOT NULL UNIQUE, section TEXT COLLATE NOCASE) STRICT;

-- An item of a feed, as hashes. It outlives its article, so that what was deleted does not return as new.
CREATE TABLE listings (
    feed INTEGER NOT NULL,
    article INTEGER NOT NULL,
    guid INTEGER,
    link INTEGER,
    title INTEGER,
    body INTEGER,
    date INTEGER,
    deleted INTEGER,
    PRIMARY KEY (feed, article)
) STRICT, WITHOUT ROWID;
CREATE INDEX listings_by_article ON listings (article);
CREATE INDEX listings_by_link ON listings (link);

CREATE VIEW placings AS
    SELECT article, section FROM feeds JOIN listings ON feed = id WHERE removed IS NULL
    UNION ALL SELECT article, section FROM documents;

CREATE TABLE wanted_pages (
    article INTEGER PRIMARY KEY,
    url TEXT NOT NULL,
    -- JSON: how far the feed that gave this address may reach.
    reach TEXT NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE waiting_hosts (host TEXT PRIMARY KEY, until INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Derived ------------------------------------------------------------------------------------

CREATE VIEW tasks (task) AS VALUES (0), (1), (2);

-- What is still to be derived from a text. A new ticket voids the work done on an older text.
CREATE TABLE pending (
    task INTEGER NOT NULL,
    article INTEGER NOT NULL,
    ticket INTEGER NOT NULL DEFAULT (random()),
    PRIMARY KEY (task, article)
) STRICT, WITHOUT ROWID;

CREATE TABLE stories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL DEFAULT 0,
    coverage REAL NOT NULL DEFAULT 0,
    is_read INTEGER NOT NULL DEFAULT 0,
    is_saved INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX stories_by_coverage ON stories (coverage, id, is_read);
CREATE INDEX stories_by_time ON stories (time, coverage, id, is_read);

CREATE TABLE profiles (article INTEGER PRIMARY KEY, profile BLOB NOT NULL) STRICT;

-- These three have articles for rows, and take tokens that are already cut. FTS5 writes like a log, so adding to
-- them costs the same in a large library as in a small one, where a B-tree of hashes would dirty a page for each.
CREATE VIRTUAL TABLE search USING fts5 (
    title, body, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_.,'"
);
CREATE VIRTUAL TABLE rare_words USING fts5 (
    keys, content = '', contentless_delete = 1, detail = none, tokenize = ascii
);
CREATE VIRTUAL TABLE passages USING fts5 (
    keys, content = '', contentless_delete = 1, detail = none, tokenize = ascii
);
-- A refresh then writes one segment, and not dozens to be merged.
INSERT INTO search (search, rank) VALUES ('hashsize', 16000000);
INSERT INTO passages (passages, rank) VALUES ('hashsize', 16000000);
-- A text is looked up by hundreds of keys, and each is sought in every segment.
INSERT INTO passages (passages, rank) VALUES ('automerge', 2);

-- The words of `search`, which can list them only by reading all of itself.
CREATE TABLE vocabulary (letters INTEGER NOT NULL, token TEXT NOT NULL, PRIMARY KEY (letters, token)) STRICT, WITHOUT ROWID;

CREATE TABLE keywords (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    -- The form to show, and by how many articles it leads the other forms.
    phrase TEXT NOT NULL,
    lead INTEGER NOT NULL DEFAULT 1
) STRICT;

-- An article's keyword ids, four bytes each: so narrow that counting them all needs no totals to keep true.
CREATE TABLE topics (article INTEGER PRIMARY KEY, time INTEGER NOT NULL, keywords BLOB NOT NULL) STRICT;

CREATE TRIGGER forget_article AFTER DELETE ON articles BEGIN
    UPDATE articles SET copy_of = NULL WHERE copy_of = old.id;
    DELETE FROM bodies WHERE article = old.id;
    DELETE FROM wanted_pages WHERE article = old.id;
    DELETE FROM pending WHERE task IN tasks AND article = old.id;
    DELETE FROM profiles WHERE article = old.id;
    DELETE FROM topics WHERE article = old.id;
END;

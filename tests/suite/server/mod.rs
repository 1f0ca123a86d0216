//! A local HTTP server that plays the part of news sites.

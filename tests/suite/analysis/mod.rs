//! Summaries and keywords, through the command line.

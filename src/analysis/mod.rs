//! Stories, copies, summaries and keywords. Pure functions of text.

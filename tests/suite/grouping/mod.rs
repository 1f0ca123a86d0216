//! Grouping, through the command line.

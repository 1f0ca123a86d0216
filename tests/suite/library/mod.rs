//! The library, through the command line.

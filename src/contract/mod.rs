//! The JSON records that the command line and the API promise.

//! Fetching and reading what sites serve.

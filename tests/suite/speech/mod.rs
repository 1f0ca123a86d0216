//! The voice, through Speech Dispatcher.

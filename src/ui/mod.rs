//! Draws the window.

//! Which articles are copies, and which tell one story.

//! Boards that need a chosen number of throws.

//! A search that can be watched a step at a time.

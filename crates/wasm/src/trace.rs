//! The search that can be watched, for the widget's search mode.

//! The shortest route, found in slices.

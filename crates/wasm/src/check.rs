//! Checking a program, for the check page.

//! Finds the smallest board that a program gets wrong, and the likely mistake.

//! `curling check`, against real programs. These tests need g++ and python3.

mod command;
mod misbehaviour;
mod mistakes;
mod student;

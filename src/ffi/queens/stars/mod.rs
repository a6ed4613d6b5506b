//! The Star Battle exports.

mod board;

mod solve;

mod technique;

mod coach;

mod game;

mod generate;

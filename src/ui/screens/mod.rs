//! One file a screen, with its state, its input and its view.
//!
//! A screen that takes no arguments is opened by a control made with `open::<TheScreen>()`, which
//! is the one line that it needs elsewhere.

pub mod about;
pub mod analysis;
pub mod better_move;
pub mod board_look;
pub mod draw_offer;
pub mod editor;
pub mod exercise;
pub mod friend_asks;
pub mod greetings;
pub mod history;
pub mod home;
pub mod house_rules;
pub mod invitation;
pub mod invite;
pub mod ladder;
pub mod language;
pub mod lessons;
pub mod menu;
pub mod new_game;
pub mod notice;
pub mod old_link;
pub mod play;
pub mod play_on;
pub mod puzzles;
pub mod resign;
pub mod result;
pub mod review;
pub mod rules;
pub mod settings;
pub mod share;
pub mod time;
pub mod unfinished;
pub mod variants;

// Parts that several screens share.
mod game_summary;
mod pages;
mod rating_chart;
pub mod start;
mod text_entry;

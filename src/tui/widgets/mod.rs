//! The parts that screens are made of.

pub mod banner;
pub mod board;
pub mod cards;
pub mod chart;
pub mod effects;
pub mod footer;
pub mod form;
pub mod heat;
pub mod list;
pub mod page;
pub mod stage;
pub mod text_field;

//! The parts that several screens share.

pub mod banner;
pub mod buttons;
pub mod copying;
pub mod cursor;
pub mod footer;
pub mod form;
pub mod notices;
pub mod page;
pub mod prompt_box;
pub mod rows;
pub mod sample;
pub mod text_field;
pub mod time_chart;

//! Spots a shared board that was pasted by a terminal which does not mark its pastes.
//!
//! Such a paste is just a burst of keys, and so is typing ahead over a slow link. Only what the
//! keys spell can tell them apart.

use super::Input;
use crate::catalog::games;
use crate::engine::formats::pasted;

/// The text of inputs that came together, if it is about a shared board.
pub fn unmarked_paste(burst: &[Input]) -> Option<String> {
    let text: String = burst.iter().map(Input::as_text).collect::<Option<_>>()?;
    pasted::is_about_a_board(games(), &text).then_some(text)
}

//! Spots a shared board that was pasted by a terminal which does not mark its pastes.
//!
//! Such a paste is just a burst of keys, and so is typing ahead over a slow link. Only what the
//! keys spell can tell them apart.

use super::Input;
use crate::catalog::games;
use crate::engine::formats::{code, share, typed_puzzle};
use crate::engine::game::Likeness;

/// The text at the start of inputs that came together, if it is about a shared board. Each of its
/// characters was one input.
pub fn unmarked_paste(burst: &[Input], takes_a_grid: bool) -> Option<String> {
    // Nearly all input is one key at a time, and need not be searched.
    if burst.len() < 2 {
        return None;
    }
    let text: String = burst.iter().map(Input::as_text).collect::<Option<_>>()?;
    // A script may type a bare code and go on to play. What friends write after one has spaces.
    if let Some((first_line, rest)) = text.split_once('\n')
        && code::decode(games(), first_line).is_ok()
        && !rest.contains(' ')
    {
        return Some(format!("{first_line}\n"));
    }
    let is_a_grid = || {
        takes_a_grid
            && !is_steering(&text)
            && typed_puzzle::likeness(games(), &text) == Likeness::Certain
    };
    (share::is_about_a_board(games(), &text) || is_a_grid()).then_some(text)
}

/// The four keys of WASD can spell a grid of four habitats.
fn is_steering(text: &str) -> bool {
    text.chars().all(|c| "wasdhjkl\n ".contains(c))
}

//! Choosing from a numbered list.

use super::console::Stop;
use super::lobby::Arcade;
use crate::text::quote;

impl Arcade<'_> {
    /// Prints a list and asks for one of its numbers, unless one has been given already.
    pub(super) fn ask_for_a_number(
        &mut self,
        list: impl Iterator<Item = String>,
        given: &str,
    ) -> Result<String, Stop> {
        if !given.is_empty() {
            return Ok(given.into());
        }
        self.console.say_all(list)?;
        self.console.ask("Type a number, or menu.")
    }

    /// Says that an answer was none of the choices, unless it asked for the menu.
    pub(super) fn back_to_the_menu(&mut self, typed: &str) -> Result<(), Stop> {
        if !typed.eq_ignore_ascii_case("menu") {
            self.console
                .say(format!("{} is not one of the choices.", quote(typed)))?;
        }
        Ok(())
    }
}

/// The item of a list that a typed number names, counting from 1.
pub fn numbered<'a, T>(items: &'a [T], typed: &str) -> Option<&'a T> {
    let number: usize = typed.trim().parse().ok()?;
    items.get(number.checked_sub(1)?)
}

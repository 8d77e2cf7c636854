//! The islands and the lessons, line by line.

use super::arcade::{Arcade, Destination, numbered};
use super::console::Stop;
use super::lesson;
use crate::catalog::{lessons, voyages};
use crate::engine::game::{NamedBoard, Voyage};
use crate::engine::play::Playthrough;
use crate::stats::next::next_island;
use crate::text::{count, first_word, quote};

impl Arcade<'_> {
    /// `wish` is what followed `learn`: nothing, a page such as `lessons`, or that and a number.
    pub(super) fn learn(&mut self, wish: &str) -> Destination {
        let wish = match wish {
            "" => self.ask_for_a_page()?,
            _ => wish.to_owned(),
        };
        let wish = wish.to_lowercase();
        let (page, number) = first_word(&wish);
        let is_named = |voyage: &Voyage| voyage.mode.name == page || voyage.game.key == page;
        let voyage = voyages().into_iter().find(is_named);
        match (page, voyage) {
            (_, Some(voyage)) => self.choose_an_island(voyage, number),
            ("lesson" | "lessons", _) => self.take_lessons(number).map(|()| None),
            ("next", _) => {
                let next = next_island(&self.history(&mut Vec::new()));
                next.map_or(Ok(None), |board| self.open(board))
            }
            _ => self.back_to_the_menu(&wish).map(|()| None),
        }
    }

    fn ask_for_a_page(&mut self) -> Result<String, Stop> {
        let history = self.history(&mut Vec::new());
        for voyage in voyages() {
            let (logbook, all) = (history.logbook(voyage), voyage.islands().len());
            let (name, title, stars) = (
                voyage.mode.name,
                voyage.game.title,
                count(logbook.stars(), "star"),
            );
            self.console.say(format!(
                "{name}: a logic puzzle of {title}. {} of {all} islands, {stars}.",
                logbook.solved()
            ))?;
        }
        self.console
            .say("lessons: a minute each, on the original games and their other modes.")?;
        let next = next_island(&history).map(|board| format!(" next for {};", board.title()));
        self.console.ask(format!(
            "Type one of those names;{} or menu.",
            next.unwrap_or_default()
        ))
    }

    /// Lists the islands and asks for one, unless its number has been given.
    fn choose_an_island(&mut self, voyage: Voyage, number: &str) -> Destination {
        let logbook = self.history(&mut Vec::new()).logbook(voyage);
        let list = voyage.islands().iter().map(|island| {
            let finish = logbook
                .finish(island)
                .map(|finish| format!(". Solved, {}", finish.words()));
            format!(
                "{} {}: {}, {}{}",
                island.number,
                island.name,
                island.technique,
                island.size(),
                finish.unwrap_or_default()
            )
        });
        let typed = self.ask_for_a_number(list, number)?;
        match numbered(voyage.islands(), &typed) {
            Some(island) => self.open(NamedBoard::Island(voyage, island)),
            None => self.back_to_the_menu(&typed).map(|()| None),
        }
    }

    /// Plays the lesson that is asked for, and then each later one for as long as it is wanted.
    fn take_lessons(&mut self, number: &str) -> Result<(), Stop> {
        let (lessons, store) = (lessons(), self.store);
        let list = (1..).zip(&lessons).map(|(number, (game, lesson))| {
            let done = if store.is_lesson_done(game, lesson) {
                ". Done"
            } else {
                ""
            };
            format!("{number} {}: {}{done}", game.title, lesson.title)
        });
        let typed = self.ask_for_a_number(list, number)?;
        let Some(&first) = numbered(&Vec::from_iter(0..lessons.len()), &typed) else {
            return self.back_to_the_menu(&typed);
        };
        for (index, (game, own)) in lessons.iter().enumerate().skip(first) {
            if index > first
                && !self
                    .console
                    .confirm(&format!("Go on to {}?", quote(&own.title)))?
            {
                break;
            }
            self.console
                .say(format!("{}: {}.", game.title, own.title))?;
            let playthrough = Playthrough::of_lesson(game, own.clone());
            if !lesson::play(&mut self.console, playthrough)? {
                break;
            }
            store.note_lesson_done(game, own);
        }
        Ok(())
    }
}

//! One row of a game's page: the modes of a group, and the few things that are set on the row itself.

use std::path::PathBuf;

use super::choices::Choices;
use crate::engine::board::Direction;
use crate::engine::game::{COLS, Game, LEVEL, Mode, ModeGroup, Parameter, ROWS};
use crate::text::{capitalise, clean};
use crate::tui::controls::form;
use crate::tui::framework::Context;

pub struct Shelf {
    pub group: ModeGroup,
    pub modes: Vec<Choices>,
    /// The index of the mode that it starts.
    pub chosen: usize,
    /// A file in the working folder that is offered beside a new board.
    offered: Option<PathBuf>,
}

/// Something on a shelf that Left and Right change.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Dial {
    /// The file, or a new board.
    Source,
    Mode,
    Number(&'static Parameter),
}

impl Shelf {
    /// A shelf for each group of a game's modes. `wanted` is chosen on the one that has it.
    pub fn all(game: &'static Game, wanted: &Mode, context: &mut Context) -> Vec<Self> {
        let modes = game.modes_by_group();
        let groups = modes.chunk_by(|a, b| game.group_of(a) == game.group_of(b));
        let shelf = |modes: &[&'static Mode]| Self {
            group: game.group_of(modes[0]),
            modes: modes
                .iter()
                .map(|mode| Choices::usual(game, mode, context))
                .collect(),
            chosen: modes.iter().position(|&mode| mode == wanted).unwrap_or(0),
            offered: None,
        };
        let mut shelves = Vec::from_iter(groups.map(shelf));
        // The other modes have their own sizes, which a file would override unasked.
        shelves[0].offer_the_file(context);
        shelves
    }

    /// The file is chosen until it has been played.
    fn offer_the_file(&mut self, context: &mut Context) {
        self.offered = context.folder.offered(self.choices().draft.mode);
        self.pick(Dial::Source, 0, context);
        if context.store.has_played(&self.choices().draft) {
            self.pick(Dial::Source, 1, context);
        }
    }

    /// A file may be for another mode of the shelf than the one that it was opened in. It moves there.
    pub fn follow_the_file(&mut self, context: &Context) {
        let (game, mode) = (self.choices().draft.game, self.choices().draft.mode);
        let mut own = game.modes_by_group();
        own.retain(|own| game.group_of(own) == self.group);
        if let Some(place) = own.iter().position(|&own| own == mode)
            && place != self.chosen
        {
            let usual = Choices::usual(game, own[self.chosen], context);
            self.modes[place] = std::mem::replace(self.choices_mut(), usual);
            self.chosen = place;
        }
    }

    pub fn choices(&self) -> &Choices {
        &self.modes[self.chosen]
    }

    pub fn choices_mut(&mut self) -> &mut Choices {
        &mut self.modes[self.chosen]
    }

    /// The warm-ups are under More.
    pub fn is_on_the_page(&self) -> bool {
        self.group != ModeGroup::WarmUp
    }

    pub fn title(&self) -> String {
        let draft = &self.choices().draft;
        match self.group {
            ModeGroup::Original => self.group.heading().into(),
            ModeGroup::SkillAndLuck => draft.game.challenge.into(),
            ModeGroup::Logic => capitalise(draft.mode.name),
            ModeGroup::WarmUp => "Warm-up".into(),
        }
    }

    pub fn dials(&self) -> Vec<Dial> {
        let (mut dials, draft) = (Vec::new(), &self.choices().draft);
        dials.extend(self.file().map(|_| Dial::Source));
        dials.extend((self.modes.len() > 1).then_some(Dial::Mode));
        if self.group == ModeGroup::Original
            && draft.mode.can_be_sized
            && self.choices().file.is_none()
        {
            dials.extend([&ROWS, &COLS].map(Dial::Number));
        }
        let level = draft.mode.parameter(LEVEL.key);
        dials.extend(level.filter(|_| !draft.board.is_drawn()).map(Dial::Number));
        dials
    }

    fn file(&self) -> Option<&PathBuf> {
        self.choices().file.as_ref().or(self.offered.as_ref())
    }

    /// What a dial offers side by side, and the index of the one in force. A number offers none.
    pub fn options(&self, dial: Dial) -> (Vec<String>, usize) {
        match (dial, self.file(), self.choices().draft.mode.file) {
            (Dial::Mode, ..) => {
                let names = self.modes.iter().map(|own| own.draft.mode.name.into());
                (names.collect(), self.chosen)
            }
            (Dial::Source, Some(path), Some(kind)) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let options = vec![clean(&name), format!("a new {}", kind.key)];
                (options, self.choices().file.is_none().into())
            }
            _ => (Vec::new(), 0),
        }
    }

    /// Sets a dial to one of its options, by index.
    pub fn pick(&mut self, dial: Dial, option: usize, context: &mut Context) {
        match dial {
            Dial::Mode => self.chosen = option,
            Dial::Source => {
                self.offered = self.file().cloned();
                let file = self.offered.clone().filter(|_| option == 0);
                self.choices_mut().use_file(file, context);
                self.follow_the_file(context);
            }
            Dial::Number(_) => {}
        }
    }

    pub fn turn(&mut self, dial: Dial, direction: Direction, context: &mut Context) {
        if let Dial::Number(parameter) = dial {
            let value = form::nudged(parameter, self.choices().draft.value(parameter), direction);
            return self.choices_mut().choose(parameter, value);
        }
        let (options, current) = self.options(dial);
        let indexes = Vec::from_iter(0..options.len());
        self.pick(dial, form::cycled(&indexes, current, direction), context);
    }
}

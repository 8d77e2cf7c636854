//! The controller plays a kind of game that it has never met. This one is made of two other games, with
//! boards of different sizes and controls, and a menu between them.

use super::start;
use crate::catalog::games;
use crate::engine::board::{Cell, Direction, Grid, Mark, Size};
use crate::engine::coaching::{Advice, Coach, Judgement};
use crate::engine::formats::Record;
use crate::engine::game::{Game, Mode, Session, SetupDraft, with_coach};
use crate::engine::play::{Playthrough, Reply, Request};
use crate::engine::rules::{
    BoardInput, Clues, Control, Controls, Frame, Intent, Json, MenuItem, Notation, Rules, Status,
    Tip,
};
use crate::text::{Phrase, Refused};

static RELAY: Game = Game::new(
    "relay",
    "Relay",
    &[Mode {
        has_coach: true,
        ..Mode::new("relay", "", Size::new(12, 12), |_| {
            Ok(with_coach(Relay(None), LegCoach))
        })
    }],
);

/// The leg that is being played, if one has been chosen.
#[derive(Clone)]
struct Relay(Option<Session>);

impl Rules for Relay {
    type Move = String;
    type Outcome = ();
    type Refusal = Refused;
    type View = Self;
    type Secret = ();

    fn play(&mut self, command: &String) -> Result<(), Refused> {
        match (&mut self.0, command.as_str()) {
            (None, "go 1") => self.0 = Some(start(games()[0], "easy", 1)),
            (None, "go 2") => self.0 = Some(start(games()[1], "expedition", 1)),
            (None, _) => return Err("Choose a leg.".into()),
            (Some(_), "leave") => self.0 = None,
            (Some(leg), _) => drop(leg.play(command)?),
        }
        Ok(())
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> usize {
        self.0.as_ref().map_or(0, |leg| leg.score())
    }

    fn view(&self) -> &Self {
        self
    }

    fn secret(&self) -> &() {
        &()
    }
}

impl Notation for Relay {
    fn parse(_: &Self, command: &str) -> Result<String, Refused> {
        Ok(command.into())
    }

    fn command(_: &Self, command: &String) -> String {
        command.clone()
    }

    fn welcome(_: &Self) -> Phrase {
        Phrase::default()
    }

    fn outcome(_: &Self, (): &()) -> Phrase {
        Phrase::default()
    }

    fn refusal(_: &Self, why: &Refused) -> String {
        why.0.clone()
    }

    fn letters(view: &Self, _: Option<&()>) -> Grid<String> {
        view.0
            .as_ref()
            .map_or(Grid::filled(RELAY.original().size, String::new()), |leg| {
                leg.letters()
            })
    }

    fn progress(_: &Self) -> String {
        String::new()
    }

    fn frame(view: &Self) -> Option<Frame> {
        let leg = view.0.as_ref()?;
        Some(Frame {
            number: 1,
            ..leg.frame()
        })
    }

    fn controls(view: &Self) -> Option<&dyn Controls> {
        Some(view.0.as_ref().map_or(&BetweenLegs, Session::controls))
    }
}

impl Json for Relay {}

impl Clues for Relay {
    fn can_mark(&self, cell: Cell) -> bool {
        self.0
            .as_ref()
            .is_some_and(|leg| leg.clues().can_mark(cell))
    }
}

struct BetweenLegs;

impl Controls for BetweenLegs {
    fn respond(&self, input: &BoardInput) -> Option<Intent> {
        let mut items = self.menu().into_iter();
        Some(
            items
                .find(|item| *input == BoardInput::Key(item.key))?
                .intent,
        )
    }

    fn tips(&self) -> Vec<Tip> {
        Vec::new()
    }

    fn menu(&self) -> Vec<MenuItem> {
        let leg = |key, label| MenuItem::new(key, label, Intent::Play(format!("go {key}")));
        vec![leg('1', "Dig"), leg('2', "Walk")]
    }
}

#[derive(Clone)]
struct LegCoach;

impl Coach<Relay> for LegCoach {
    fn advise(&mut self, view: &Relay) -> Option<Advice> {
        view.0.clone()?.coach().advise()
    }

    fn judge(&mut self, view: &Relay, command: &String) -> Option<Judgement> {
        view.0.clone()?.coach().judge(command)
    }
}

#[test]
fn a_game_can_change_its_board_and_its_controls_as_it_goes() {
    let session = SetupDraft::new(&RELAY, RELAY.original()).start(0).unwrap();
    let mut game = Playthrough::new(Record::new(session));
    let give = |game: &mut Playthrough, input| game.apply(Request::Input(input));
    assert_eq!(game.controls().prompt(), "Choose: 1 Dig, 2 Walk.");
    assert!(matches!(game.apply(Request::Odds), Reply::Refused(_)));

    give(&mut game, BoardInput::Key('1'));
    assert_eq!(game.session().size(), games()[0].mode("easy").unwrap().size);
    assert_eq!(game.controls().prompt(), "Where do you dig?");
    give(&mut game, BoardInput::Choose(Cell::new(1, 2)));
    assert!(matches!(game.apply(Request::Odds), Reply::ShowOdds));

    game.apply(Request::Command("leave".into()));
    give(&mut game, BoardInput::Key('2'));
    assert_eq!(game.tips()[0], Tip(Control::Arrows, "walk"));
    assert_eq!(game.session().example_cell(), "6,6");
    give(&mut game, BoardInput::Direction(Direction::Down));
    game.apply(Request::Hint);
    game.receive(game.session().clone().coach().advise().unwrap());
    assert!(game.hint().unwrap().passage[0].starts_with("Hint: "));
    assert_eq!(
        Vec::from_iter(game.session().moves()),
        ["go 1", "B3", "leave", "go 2", "s"]
    );

    // A mark on the larger board lies outside the smaller one.
    let is_open = |&cell: &Cell| game.session().can_mark(cell);
    let far = game
        .session()
        .size()
        .cells()
        .filter(is_open)
        .last()
        .unwrap();
    give(&mut game, BoardInput::Mark(Mark::Flag, far));
    assert_eq!(game.cells_marked(Mark::Flag), [far]);
    for command in ["leave", "go 1"] {
        game.apply(Request::Command(command.into()));
    }
    assert_eq!(game.cells_marked(Mark::Flag), []);
}

//! Jungle Explorer in words and as JSON.

use serde_json::{Value, json};

use super::name::{BadName, Name};
use super::rules::{
    Animals, Arrival, Call, Encounter, Jungle, Move, Outcome, Phase, Refusal, View,
};
use super::{LABELS, reports};
use crate::engine::board::{Cell, Direction, Grid};
use crate::engine::rules::{Controls, Json, Notation, Report, Status, World};
use crate::text::{Phrase, Refused, Tone, capitalise, count, first_word, quote};

impl Notation for Jungle {
    fn parse(view: &View, command: &str) -> Result<Move, Refused> {
        let cell = |text: &str| LABELS.parse_move(text, view.size());
        let (verb, rest) = first_word(command);
        Ok(match (verb.to_lowercase().as_str(), rest) {
            ("insert", _) => {
                let (place, name) = split_after_cell(rest);
                Move::Insert(cell(place)?, read_name(name)?)
            }
            ("remove", _) => Move::Remove(cell(rest)?),
            ("scatter", "") => Move::Scatter,
            ("explore", "") => Move::Explore,
            ("w" | "up" | "forward", "") => Move::Walk(Direction::Up),
            ("a" | "left", "") => Move::Walk(Direction::Left),
            ("s" | "down" | "backward", "") => Move::Walk(Direction::Down),
            ("d" | "right", "") => Move::Walk(Direction::Right),
            ("i", "") => Move::ShowObserved,
            ("n", "") => Move::Sort,
            ("e", "") => Move::Exit,
            _ => {
                let (typed, usage) = (quote(command), usage(view));
                return Err(Refused(format!("{typed} is not a command. {usage}")));
            }
        })
    }

    fn command(_: &View, chosen: &Move) -> String {
        match chosen {
            Move::Insert(Cell { row, col }, name) => format!("insert {row} {col} {name}"),
            Move::Remove(Cell { row, col }) => format!("remove {row} {col}"),
            Move::Scatter => "scatter".into(),
            Move::Explore => "explore".into(),
            Move::Walk(direction) => command(*direction).into(),
            Move::ShowObserved => "i".into(),
            Move::Sort => "n".into(),
            Move::Exit => "e".into(),
        }
    }

    fn welcome(view: &View) -> Phrase {
        let Some(quest) = &view.quest else {
            return Phrase::new(Tone::Accent, "Welcome to the jungle world creator!")
                .plain(" Insert animals, and remove any you like.")
                .plain(
                    " Then explore your world: the game keeps track of the animals you observe.",
                );
        };
        let animals = count(view.population, "animal");
        let limit = quest
            .budget
            .map(|steps| format!(" in {}", count(steps, "step")));
        Phrase::new(
            Tone::Accent,
            format!("Find {animals}{}.", limit.unwrap_or_default()),
        )
        .plain(" Each one calls when you are within 3 steps.")
    }

    fn outcome(view: &View, outcome: &Outcome) -> Phrase {
        let edited = |verb: &str, name: &Name, preposition: &str, cell: Cell| {
            let start = Phrase::from(format!("{verb} ")).then(Tone::Accent, name.as_str());
            start.plain(format!(" {preposition} {}.", LABELS.name(cell)))
        };
        match outcome {
            Outcome::Inserted(cell, name) => edited("Inserted", name, "at", *cell),
            Outcome::Removed(cell, name) => edited("Removed", name, "from", *cell),
            Outcome::Scattered(animals) => format!(
                "Scattered {}. Explore the world to hide them.",
                count(*animals, "animal")
            )
            .into(),
            Outcome::SetOut(arrival) => arrived(view, "You set out from (0,0). ".into(), arrival),
            Outcome::Walked(arrival) => arrived(view, Phrase::default(), arrival),
            Outcome::WentOutOfBounds(arrival) => {
                let start = Phrase::new(Tone::Warm, "You went out of bounds!");
                arrived(view, start.plain(" Back to (0,0). "), arrival)
            }
            Outcome::Shown => observed(view),
            Outcome::Sorted => Phrase::new(Tone::Good, "Sorted. ").followed_by(observed(view)),
            Outcome::Exited if view.quest.is_some() => {
                Phrase::new(Tone::Danger, "You gave up. ").plain(summary(view))
            }
            Outcome::Exited => Phrase::new(Tone::Good, "Finished. ")
                .plain(summary(view) + " ")
                .followed_by(observed(view)),
        }
    }

    fn refusal(view: &View, refusal: &Refusal) -> String {
        match refusal {
            Refusal::GameOver => "The game is over.".into(),
            Refusal::StillBuilding => format!("You are still building. {}", usage(view)),
            Refusal::AlreadyExploring => format!("You are already exploring. {}", usage(view)),
            Refusal::OutsideTheWorld(cell) => LABELS.outside(*cell, view.size()),
            Refusal::Occupied(cell, name) => {
                format!("{} is already occupied by {name}.", LABELS.name(*cell))
            }
            Refusal::Vacant(cell) => {
                let name = LABELS.name(*cell);
                format!("{name} is empty: there is no animal to remove.")
            }
            Refusal::NoAnimals => "There are no animals to remove.".into(),
            Refusal::NoRoom => "There is no room for more animals.".into(),
            Refusal::Water(cell) => format!("Water blocks the way at {}.", LABELS.name(*cell)),
        }
    }

    fn letters(view: &View, secret: Option<&Animals>) -> Grid<String> {
        let mut letters = Grid::from_fn(view.size(), |cell| ground(view, cell).to_string());
        let Some(animals) = view.building().or(secret) else {
            return letters;
        };
        let tags = super::name::tags(animals.values());
        for (&cell, name) in animals {
            let explorer = if letters[cell] == "@" { "@" } else { "" };
            letters[cell] = format!("{explorer}{}", tags[name]);
        }
        letters
    }

    fn progress(view: &View) -> String {
        if let Some(animals) = view.building() {
            return format!("building, {}", count(animals.len(), "animal"));
        }
        let (steps, seen) = (count(view.steps, "step"), view.observed.len());
        format!("{steps}, {seen} of {} seen", view.population)
    }

    fn reports(view: &View, secret: Option<&Animals>) -> Vec<Report> {
        if let Some(animals) = view.building() {
            return vec![reports::placed(animals)];
        }
        // In the sandbox, the message lists the animals whenever the list changes or is asked for.
        let observed = match view.quest {
            Some(_) => reports::observed(view),
            None => reports::tally(view),
        };
        let all = [
            reports::steps(view),
            reports::calls(view),
            Some(observed),
            reports::missed(view, secret),
        ];
        all.into_iter().flatten().collect()
    }

    fn controls(view: &View) -> Option<&dyn Controls> {
        Some(view)
    }

    fn world(&self) -> &dyn World {
        self
    }
}

pub fn read_name(typed: &str) -> Result<Name, Refused> {
    Name::new(typed).map_err(|bad| {
        let remedy = match bad {
            BadName::Empty | BadName::TooLong => "",
            BadName::NotUtf8 => " Set the terminal to UTF-8, or save the file as UTF-8.",
        };
        Refused(capitalise(&format!("{bad}.{remedy}")))
    })
}

/// A cell's letter, leaving animals aside: water, unexplored, the explorer, or explored.
pub fn ground(view: &View, cell: Cell) -> char {
    if !view.land[cell] {
        '#'
    } else if !view.explored[cell] {
        '*'
    } else if cell == view.position {
        '@'
    } else {
        'O'
    }
}

pub fn command(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "w",
        Direction::Left => "a",
        Direction::Down => "s",
        Direction::Right => "d",
    }
}

fn usage(view: &View) -> &'static str {
    match view.building() {
        Some(_) => "Use insert ROW COL NAME, remove ROW COL, scatter or explore.",
        None if view.quest.is_some() => "Use w, a, s, d, i or e.",
        None => "Use w, a, s, d, i, n or e.",
    }
}

/// Splits "(3, 4) Snow leopard" at the first space after a whole cell.
fn split_after_cell(text: &str) -> (&str, &str) {
    let spaces = text.match_indices(char::is_whitespace).map(|(at, _)| at);
    let ends_a_cell = |&at: &usize| LABELS.parse(&text[..at]).is_some();
    let end = spaces.take(16).find(ends_a_cell);
    text.split_at(end.unwrap_or(text.len()))
}

/// The message after a step. It opens with `start`, unless the step ended the game.
fn arrived(view: &View, start: Phrase, arrival: &Arrival) -> Phrase {
    let met = |start: Phrase, name: &Name, end: &str| {
        let start = start.plain("You encountered ");
        start.then(Tone::Accent, name.as_str()).plain(end)
    };
    match (&arrival.encounter, arrival.status) {
        (Encounter::New(name), Status::Won) => Phrase::new(Tone::Good, "You win! ")
            .plain(format!("The {name} was the last. {}", summary(view))),
        (_, Status::Lost) => {
            Phrase::new(Tone::Danger, "Out of steps: you lose. ").plain(summary(view))
        }
        (Encounter::New(name), _) => {
            let mut phrase = met(start, name, "! ");
            if view.observed.len() == view.population && view.population > 1 {
                phrase = phrase.then(Tone::Good, "That was the last one. ");
            } else if view.observed.len() == view.population {
                phrase = phrase.then(Tone::Good, "That was the only one. ");
            }
            phrase.followed_by(after_an_encounter(view))
        }
        (Encounter::Again(name), _) => {
            met(start, name, " again. ").followed_by(after_an_encounter(view))
        }
        (Encounter::Nothing, _) if view.quest.is_none() => {
            start.plain("You did not encounter anything :(")
        }
        (Encounter::Nothing, _) => start.followed_by(heard(view)),
    }
}

fn after_an_encounter(view: &View) -> Phrase {
    match view.quest {
        Some(_) => heard(view),
        None => observed(view),
    }
}

/// The calls heard at the last step of an expedition.
fn heard(view: &View) -> Phrase {
    let in_words = |call: &Call| format!("{} {} away", call.name, count(call.distance, "step"));
    let calls: Vec<String> = view.calls().iter().map(in_words).collect();
    if calls.is_empty() {
        "You hear nothing.".into()
    } else {
        Phrase::new(Tone::Warm, format!("You hear: {}.", calls.join(", ")))
    }
}

fn observed(view: &View) -> Phrase {
    if view.observed.len() == 0 {
        return "No animals observed.".into();
    }
    let mut list = Phrase::from("Observed:");
    for (place, name) in view.observed.names().enumerate() {
        let separator = if place == 0 { " " } else { ", " };
        list = list.then(Tone::Break, separator).plain(name.as_str());
    }
    list.then(Tone::Break, ".")
}

fn summary(view: &View) -> String {
    let animals = count(view.population, "animal");
    let cells = count(view.explored.marked().count(), "cell");
    format!(
        "You saw {} of {animals}, and explored {cells}.",
        view.observed.len()
    )
}

impl Json for Jungle {
    fn json(view: &View) -> Value {
        let mut facts = json!({
            "board": view.land.to_lines(|cell| ground(view, cell)),
            "position": [view.position.row, view.position.col],
            "observed": Vec::from_iter(view.observed.names().map(|name| name.as_str())),
            "steps": view.steps,
            "building": matches!(view.phase, Phase::Building(_)),
        });
        if view.quest.is_some() {
            let call_json =
                |call: &Call| json!({ "name": call.name.as_str(), "distance": call.distance });
            facts["steps_left"] = view.steps_left().into();
            facts["calls"] = view.calls().iter().map(call_json).collect();
        }
        facts
    }

    fn solution(_: &View, animals: &Animals) -> Value {
        animals_json(animals.iter().map(|(&cell, name)| (cell, name.as_str())))
    }
}

pub fn animals_json<'a>(animals: impl Iterator<Item = (Cell, &'a str)>) -> Value {
    let each =
        animals.map(|(cell, name)| json!({ "name": name, "row": cell.row, "col": cell.col }));
    json!({ "animals": Value::from_iter(each) })
}

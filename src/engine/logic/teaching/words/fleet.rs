//! The words of the steps about whole ships.

use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, ClueName, Fleet, Marks, Scrutiny, Whereabouts};
use crate::engine::logic::teaching::voice::{Voice, lettered};
use crate::text::{Phrase, Tone, capitalise, count, list};

impl Voice<'_> {
    pub(super) fn full_length(&self, hull: CellSet, marks: Marks) -> Phrase {
        format!(
            "no ship that is left is longer than {}, so the one at {} is complete: {}.",
            hull.count(),
            self.terms.start_of(hull),
            self.terms.statements(marks)
        )
        .into()
    }

    pub(super) fn ship_grows(&self, hull: CellSet, lines: &[Clue], marks: Marks) -> Phrase {
        let (start, effects) = (self.terms.start_of(hull), self.effects("go on to", marks));
        let words = format!(
            "{}. Any that covers {start}% must {effects}.",
            self.ships_left()
        );
        Phrase::filled(&words, &[self.without_breaking(lines)])
    }

    pub(super) fn no_ship_fits(&self, lines: &[Clue], cells: CellSet) -> Phrase {
        self.no_ship(&self.terms.cells(cells, "or"), lines)
            .plain(format!(", {}.", self.so_they_are_empty(cells)))
    }

    /// `cells` names those that no ship can cover.
    pub(super) fn no_ship(&self, cells: &str, lines: &[Clue]) -> Phrase {
        if self.sheet.lengths_left().is_empty() {
            return format!("no ship is left for {cells}").into();
        }
        let words = format!("{}. None fits over {cells}%", self.ships_left());
        Phrase::filled(&words, &[self.without_breaking(lines)])
    }

    /// For a closed hull that the fleet has no ship for.
    pub(super) fn one_too_many(&self, hull: CellSet) -> Phrase {
        let (length, start) = (hull.count(), self.terms.start_of(hull));
        match self.in_the_fleet(length) {
            0 => format!(
                "the ship at {start} has {}, as none in the fleet does",
                count(length, "cell")
            ),
            ships => format!(
                "there are {} ships of {length}, and the fleet has only {ships}",
                self.sheet.complete_ships(length).len()
            ),
        }
        .into()
    }

    fn in_the_fleet(&self, length: usize) -> usize {
        let fleet = self.sheet.puzzle.fleet().map_or(&[][..], Fleet::lengths);
        fleet.iter().filter(|&&own| own == length).count()
    }

    /// "the ships that are left have 3 or 1 cells".
    fn ships_left(&self) -> String {
        let mut left = self.sheet.lengths_left();
        let ships = if left.len() == 1 {
            "ship that is left has"
        } else {
            "ships that are left have"
        };
        left.dedup();
        let cells = if left == [1] { "cell" } else { "cells" };
        format!("the {ships} {} {cells}", list(left, "or"))
    }

    /// " without breaking the total of row 3".
    fn without_breaking(&self, lines: &[Clue]) -> Phrase {
        match lines {
            [] => Phrase::default(),
            _ => {
                Phrase::from(" without breaking the total of ").followed_by(self.again(lines, "or"))
            }
        }
    }

    /// "cover (1,2), and leave (0,1) as water". The `verb` is for the pieces.
    fn effects(&self, verb: &str, Marks { pieces, empties }: Marks) -> String {
        let [covered, water] =
            [pieces, empties].map(|cells| move || self.terms.cells(cells, "and"));
        match (pieces.is_empty(), empties.is_empty()) {
            (true, _) => format!("touch {}", self.touched(empties)),
            (false, true) => format!("{verb} {}", covered()),
            (false, false) => format!("{verb} {}, and leave {} as water", covered(), water()),
        }
    }

    pub(super) fn few_places(&self, whereabouts: &Whereabouts, marks: Marks) -> Phrase {
        let result = self.common_to(whereabouts, marks);
        self.where_they_can_lie(whereabouts)
            .plain(format!(". {result}"))
    }

    /// What the places agree on, as a sentence.
    pub fn common_to(&self, whereabouts: &Whereabouts, marks: Marks) -> String {
        let (ships, effects) = (whereabouts.ships, self.effects("cover", marks));
        let result = match (ships, whereabouts.places.len() == ships) {
            (1, true) => return "So it lies there, with water all round.".into(),
            (_, true) => return "So they lie there, with water all round.".into(),
            (1, false) => format!("Wherever it lies, it must {effects}."),
            _ if whereabouts.stretches().len() == ships => {
                format!("However they lie there, they must {effects}.")
            }
            (2, _) => format!("Any two of these that fit together must {effects}."),
            _ => format!("However all {ships} fit there, they must {effects}."),
        };
        self.crowding_of(whereabouts) + &result
    }

    /// "Row 7 can take only 1 of them and row 9 only 1. ", or nothing.
    fn crowding_of(&self, whereabouts: &Whereabouts) -> String {
        let name = |line| self.terms.name(ClueName::Line(line));
        let Some((&(line, room), others)) = whereabouts.crowded.split_first() else {
            return String::new();
        };
        let first = format!("{} can take only {room} of them", capitalise(&name(line)));
        let others = others
            .iter()
            .map(|&(line, room)| format!("{} only {room}", name(line)));
        list([first].into_iter().chain(others), "and") + ". "
    }

    pub(super) fn no_place(&self, whereabouts: &Whereabouts) -> Phrase {
        match whereabouts.places[..] {
            [] => format!(
                "no place is left for {}{}",
                self.ships_of(whereabouts),
                by_totals(whereabouts)
            )
            .into(),
            _ => self.where_they_can_lie(whereabouts).plain(format!(
                ". {}That is too little room",
                self.crowding_of(whereabouts)
            )),
        }
    }

    /// "the ship of 4 can lie only within (0,1) to (0,5), going by the totals".
    pub fn where_they_can_lie(&self, whereabouts: &Whereabouts) -> Phrase {
        let words = format!(
            "{} can lie only %{}",
            self.ships_of(whereabouts),
            by_totals(whereabouts)
        );
        Phrase::filled(&words, &[self.stretches(whereabouts)])
    }

    /// "at (0,1) to (0,3) or (2,2) to (4,2)". Of many, only the starts are named.
    pub fn stretches(&self, whereabouts: &Whereabouts) -> Phrase {
        const MOST_NAMED: usize = 3;
        let stretches = whereabouts.stretches();
        if stretches.len() > MOST_NAMED {
            let start =
                |(number, stretch)| Phrase::new(Tone::Clue(number), self.terms.start_of(stretch));
            return Phrase::from("in the stretches from ")
                .followed_by(Phrase::list((0..).zip(stretches).map(start), "and"));
        }
        let is_exact = stretches.len() == whereabouts.places.len();
        let named = (0..)
            .zip(stretches)
            .map(|(number, stretch)| lettered(self.span(stretch), number));
        let conjunction = if whereabouts.ships > 1 { "and" } else { "or" };
        Phrase::from(if is_exact { "at " } else { "within " })
            .followed_by(Phrase::list(named, conjunction))
    }

    /// "(0,1) to (0,3)".
    pub fn span(&self, cells: CellSet) -> String {
        let labels = self.terms.labels;
        match cells.cells()[..] {
            [first, .., last] => format!("{} to {}", labels.name(first), labels.name(last)),
            _ => self.terms.start_of(cells),
        }
    }

    /// "the ship of 4", "the last 2 ships of 3".
    pub(super) fn ships_of(&self, &Whereabouts { length, ships, .. }: &Whereabouts) -> String {
        let last = if ships < self.in_the_fleet(length) {
            "last "
        } else {
            ""
        };
        match ships {
            1 => format!("the {last}ship of {length}"),
            _ => format!("the {last}{ships} ships of {length}"),
        }
    }
}

fn by_totals(whereabouts: &Whereabouts) -> &'static str {
    if whereabouts.lines.is_empty() {
        ""
    } else {
        match whereabouts.scrutiny {
            Scrutiny::OwnLine => ", going by the totals",
            Scrutiny::Beside => ", going by the totals along and beside each place",
        }
    }
}

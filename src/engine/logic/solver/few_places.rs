//! Tier 3: the ships of one length have only a few places, which agree on some cells.

use std::collections::BTreeSet;

use super::ships_left::{Place, ShipsLeft, free, lines_against, totals_of};
use super::step::join;
use super::{Clue, DeadEnd, Marks, Reason, Step, Whereabouts};
use crate::engine::board::Line;
use crate::engine::logic::CellSet;

impl<'a> ShipsLeft<'a> {
    /// For each length that has at most so many places. A mark holds if the places that disagree with
    /// it are fewer than the ships.
    pub fn by_counting_places(&self, most_places: usize) -> Vec<Step> {
        let step = |(length, ships)| {
            let all = self.of_length(length);
            let places = Vec::from_iter(free(all).copied());
            if places.len() > most_places {
                return None;
            }
            let marks = self.agreed(&places, ships, |others| others.len());
            self.few_places(length, ships, &places, lines_against(all, marks), marks)
        };
        self.counts().filter_map(step).collect()
    }

    /// For one length, if it has at most so many stretches. This goes by how many ships fit in each.
    pub fn by_stretches(
        &self,
        length: usize,
        most_stretches: usize,
    ) -> Result<Option<Step>, DeadEnd> {
        let mut stretches = Vec::new();
        for place in free(self.of_length(length)) {
            join(&mut stretches, place.berth.cells);
            if stretches.len() > most_stretches {
                return Ok(None);
            }
        }
        let places = Vec::from_iter(free(self.of_length(length)).copied());
        if self.room_in(&places) < self.count_of(length) {
            return Err(DeadEnd::NoPlace(self.whereabouts(length, &places)));
        }
        let marks = self.if_only_in(length, &places);
        let reason = || Reason::FewPlaces(self.whereabouts(length, &places));
        Ok((!marks.is_empty()).then(|| Step::new(reason(), marks)))
    }

    /// What follows if the ships of a length can lie only in these places.
    pub(super) fn if_only_in(&self, length: usize, places: &[Place<'a>]) -> Marks {
        self.agreed(places, self.count_of(length), |others| self.room_in(others))
    }

    fn count_of(&self, length: usize) -> usize {
        self.lengths.iter().filter(|&&own| own == length).count()
    }

    pub(super) fn whereabouts(&self, length: usize, places: &[Place]) -> Whereabouts {
        let ships = self.count_of(length);
        let matters = |place: &&Place| place.barred_by.is_some() || ships > 1;
        Whereabouts {
            scrutiny: self.scrutiny,
            length,
            ships,
            places: places.iter().map(|place| place.berth.cells).collect(),
            lines: totals_of(self.of_length(length).iter().filter(matters)),
            crowded: if ships > 1 {
                self.crowded_lines(places)
            } else {
                Vec::new()
            },
        }
    }

    fn crowded_lines(&self, places: &[Place]) -> Vec<(Line, usize)> {
        let lines = BTreeSet::from_iter(places.iter().map(|place| place.berth.line));
        let if_crowded = |line| {
            let (own, mut stretches) = (
                places.iter().filter(|place| place.berth.line == line),
                Vec::new(),
            );
            own.clone()
                .for_each(|place| join(&mut stretches, place.berth.cells));
            let room = self.room_in_line(own);
            (room < stretches.len()).then_some((line, room))
        };
        lines.into_iter().filter_map(if_crowded).collect()
    }

    fn few_places(
        &self,
        length: usize,
        ships: usize,
        places: &[Place],
        lines: Vec<Clue>,
        marks: Marks,
    ) -> Option<Step> {
        let places = places.iter().map(|place| place.berth.cells).collect();
        let whereabouts = Whereabouts {
            scrutiny: self.scrutiny,
            length,
            ships,
            places,
            lines,
            crowded: Vec::new(),
        };
        (!marks.is_empty()).then(|| Step::new(Reason::FewPlaces(whereabouts), marks))
    }

    /// The marks that hold because the places that disagree with them have no `room` for the ships.
    fn agreed(
        &self,
        places: &[Place<'a>],
        ships: usize,
        room: impl Fn(&[Place]) -> usize,
    ) -> Marks {
        let each = places.iter().map(|place| place.berth.marks());
        let possible = Marks::union(each.clone()).within(self.open);
        if ships == 1 {
            return each.fold(possible, Marks::shared_with);
        }
        let mut others = Vec::new();
        let holds = |&mark: &Marks| {
            let disagrees = |place: &&Place| place.berth.marks().shared_with(mark).is_empty();
            // Each line has room for a ship at least, which settles most marks quickly.
            let lines = places.iter().filter(disagrees);
            let lines = lines.fold(0, |bits, place| bits | bit_of(place.berth.line));
            if lines.count_ones() as usize >= ships {
                return false;
            }
            others.clear();
            others.extend(places.iter().filter(disagrees));
            room(&others) < ships
        };
        Marks::union(possible.singles().filter(holds))
    }

    /// How many ships some places of one length can take, going by each line alone.
    fn room_in(&self, places: &[Place]) -> usize {
        let mut room = 0;
        for (index, first) in places.iter().enumerate() {
            let is_in_its_line = |place: &&Place| place.berth.line == first.berth.line;
            if !places[..index].iter().any(|place| is_in_its_line(&place)) {
                room += self.room_in_line(places[index..].iter().filter(is_in_its_line));
            }
        }
        room
    }

    /// As many as fit without touching, and as the total allows with the fewest new cells for each.
    fn room_in_line<'b>(&self, places: impl Iterator<Item = &'b Place<'b>> + Clone) -> usize {
        let (mut apart, mut taken) = (0, CellSet::NONE);
        for place in places.clone() {
            if !place.berth.cells.meets(taken) {
                (apart, taken) = (apart + 1, place.berth.marks().cells());
            }
        }
        let Some(total) = places
            .clone()
            .find_map(|place| place.total)
            .filter(|_| apart > 1)
        else {
            return apart;
        };
        let mut added =
            Vec::from_iter(places.map(|place| place.berth.cells.and(self.open).count()));
        added.sort_unstable();
        let lacking = total.rest(self.marks).count;
        let fits = |&ships: &usize| added[..ships].iter().sum::<usize>() <= lacking;
        (1..=apart).rfind(fits).unwrap_or(1)
    }
}

fn bit_of(line: Line) -> u32 {
    match line {
        Line::Row(row) => 1 << row,
        Line::Col(col) => 1 << (CellSet::LARGEST_SIDE + col),
    }
}

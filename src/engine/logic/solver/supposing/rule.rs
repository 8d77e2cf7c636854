//! The things that a person looks at while following a supposition. Each can be asked again in
//! another position, which is how a chain is cut down.

use std::cell::OnceCell;

use crate::engine::board::Cell;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::ships_left::ShipsLeft;
use crate::engine::logic::solver::{
    Band, Cause, Clue, Conflict, DeadEnd, Family, Marks, Puzzle, Reason, Step, Strip, placements,
    room,
};

/// In the middle of a chain, more stretches for a ship than this are too many to take in.
const MOST_STRETCHES: usize = 4;
/// And so are more lines than this to count.
const WIDEST_BAND: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub enum Rule {
    Simple(Cause),
    Placements(Clue),
    /// The places for the ships of this length.
    Length(usize),
    /// The ships that could take in the hull on this cell.
    Through(Cell),
    /// Whether any ship can reach these cells.
    Unreached(CellSet),
    /// Whether the hulls suit the fleet.
    Fleet,
    /// Whether two lines have blocks enough.
    Strip(Box<[Clue; 2]>),
    /// Whether the areas can give these lines just what they need.
    Band(Vec<Clue>),
}

/// Some marks that follow from a supposition.
pub struct Position<'a> {
    pub puzzle: &'a Puzzle,
    pub marks: Marks,
    /// The ships that were left before the supposition, and those that are now.
    earlier: Option<&'a ShipsLeft<'a>>,
    ships: OnceCell<Option<ShipsLeft<'a>>>,
}

impl<'a> Position<'a> {
    pub fn new(puzzle: &'a Puzzle, earlier: Option<&'a ShipsLeft<'a>>, marks: Marks) -> Self {
        Self {
            puzzle,
            marks,
            earlier,
            ships: OnceCell::new(),
        }
    }

    fn ships(&self) -> Option<&ShipsLeft<'a>> {
        let ships = self
            .ships
            .get_or_init(|| self.earlier.map(|ships| ships.after(self.marks)));
        ships.as_ref()
    }

    /// The rules that may say something new, now that these cells have been marked. The plainest come first.
    pub fn rules_after(&self, fresh: CellSet) -> Vec<Rule> {
        let changed = self
            .puzzle
            .clues()
            .iter()
            .filter(|clue| clue.cells.meets(fresh));
        let mut rules =
            Vec::from_iter(changed.clone().map(|&clue| Rule::Simple(Cause::Clue(clue))));
        if self.puzzle.is_apart() {
            rules.extend(changed.map(|&clue| Rule::Placements(clue)));
        }
        if let Some(ships) = self.ships() {
            rules.push(Rule::Fleet);
            rules.extend(
                ships
                    .open_hulls()
                    .filter_map(|hull| hull.cells.first().map(Rule::Through)),
            );
            rules.extend(ships.counts().map(|(length, _)| Rule::Length(length)));
            let unreached = ships.unreachable(ships.open).into_iter();
            rules.extend(unreached.map(|step| Rule::Unreached(step.marks.empties)));
        }
        rules
    }

    /// The first count of a few lines that fails. These are slow, so they are tried only at the end.
    pub fn failing_count(&self) -> Option<Rule> {
        if !self.puzzle.is_apart() {
            return None;
        }
        let live = self.puzzle.live_clues(self.marks);
        let strip = || {
            let is_short = |&lines: &[Clue; 2]| Strip::new(lines, &live).is_short();
            let lines = Strip::pairs(&live).find(is_short)?;
            Some(Rule::Strip(Box::new(
                lines.map(|line| self.puzzle.whole(&line)),
            )))
        };
        let whole = |band: Band| {
            band.lines
                .iter()
                .map(|line| self.puzzle.whole(line))
                .collect()
        };
        let band = Band::first_broken(&live, WIDEST_BAND)
            .map(whole)
            .map(Rule::Band);
        band.or_else(strip)
    }

    /// The step that a rule gives here, if any, or the dead end that it shows.
    pub fn apply(&self, rule: &Rule) -> Result<Option<Step>, DeadEnd> {
        let (puzzle, marks) = (self.puzzle, self.marks);
        let dead_end = match (rule, rule.is_about_ships().then(|| self.ships()).flatten()) {
            (Rule::Simple(cause), _) => return self.simple(cause),
            (Rule::Placements(clue), _) => return self.placements(clue),
            (Rule::Length(length), Some(ships)) => {
                return ships.by_stretches(*length, MOST_STRETCHES);
            }
            (Rule::Through(cell), Some(ships)) => {
                let hull = ships.open_hulls().find(|hull| hull.cells.contains(*cell));
                return hull.map_or(Ok(None), |hull| ships.through(hull));
            }
            (Rule::Unreached(cells), Some(ships)) => return Ok(ships.unreachable(*cells).pop()),
            (Rule::Length(_) | Rule::Through(_) | Rule::Unreached(_), None) => None,
            (Rule::Fleet, _) => puzzle
                .fleet_conflicts(marks)
                .first()
                .copied()
                .map(DeadEnd::Broken),
            (Rule::Strip(lines), _) => {
                let strip = Strip::new(lines.map(|line| line.rest(marks)), puzzle.clues());
                strip.is_short().then(|| DeadEnd::Strip(Box::new(strip)))
            }
            (Rule::Band(lines), _) => {
                let lines = Vec::from_iter(lines.iter().map(|line| line.rest(marks)));
                Band::broken(&lines, &Family::Areas.among(&puzzle.live_clues(marks)))
                    .map(DeadEnd::Band)
            }
        };
        dead_end.map_or(Ok(None), Err)
    }

    fn simple(&self, cause: &Cause) -> Result<Option<Step>, DeadEnd> {
        let marks = self.marks;
        let forced = match cause {
            Cause::Clue(clue) => clue
                .forces(marks)
                .ok_or_else(|| Conflict::of_broken(*clue, marks)),
            Cause::Touching(cell) => {
                let piece = CellSet::only(*cell).and(marks.pieces);
                let touched = self.puzzle.touched_by(piece);
                if touched.meets(marks.pieces) {
                    Err(Conflict::Touching(touched.and(marks.pieces).or(piece)))
                } else {
                    Ok(self.puzzle.effect_of(cause, marks))
                }
            }
        };
        let forced = forced.map_err(DeadEnd::Broken)?;
        Ok((!forced.is_empty()).then(|| Step::new(Reason::OneClue(*cause), forced)))
    }

    fn placements(&self, clue: &Clue) -> Result<Option<Step>, DeadEnd> {
        let rest = clue.rest(self.marks);
        if rest.cells.count() <= rest.count {
            return self.simple(&Cause::Clue(*clue));
        }
        if room::room(rest.cells) < rest.count.min(2) {
            return Err(DeadEnd::Cramped(rest));
        }
        Ok(placements::step(rest, self.puzzle.open(self.marks)))
    }
}

impl Rule {
    fn is_about_ships(&self) -> bool {
        matches!(
            self,
            Self::Length(_) | Self::Through(_) | Self::Unreached(_)
        )
    }
}

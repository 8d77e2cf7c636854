//! One way to play a game: what it is, what it has, and how it starts.

use jiff::civil::Date;

use super::board_file::BoardFile;
use super::island::Island;
use super::parameter::{COLS, FIRST_LEVEL, Parameter, ROWS, Standard};
use super::recipe::{Recipe, RulesVersion};
use super::state::GameState;
use crate::engine::board::{Drawing, Size};
use crate::engine::coaching::MistakeKind;
use crate::engine::rules::Status;
use crate::text::{Fault, count, list, thousands};

#[derive(Debug)]
pub struct Mode {
    pub name: &'static str,
    pub summary: &'static str,
    /// The name by which players know it, if that is not its game's.
    pub own_title: Option<&'static str>,
    /// What players may have met it as elsewhere, to follow its name: "also known as Battleships".
    pub known_as: Option<&'static str>,
    pub group: ModeGroup,
    /// Only such a mode has codes, bests, and games that count as assisted.
    pub can_be_won: bool,
    pub measure: Measure,
    /// Those of its first rules.
    pub levels: Option<Levels>,
    /// Codes leave out standard values, so neither this size nor `counts` may ever change.
    pub size: Size,
    /// False for a mode that chooses its own boards. Its `size` is then that of the largest.
    pub can_be_sized: bool,
    /// What can be set besides the size.
    pub counts: &'static [(&'static Parameter, Standard)],
    /// What its score counts: "dig".
    pub unit: &'static str,
    /// Its moves as commands, for the line-by-line front ends. CELL stands for an example.
    pub commands: &'static str,
    /// Paragraphs of rules to follow those of its game.
    pub help: &'static str,
    /// The moves that set up its picture in the list of modes, one a line. If there are none, a
    /// few are played for it.
    pub sample: &'static str,
    pub has_coach: bool,
    pub grading: Grading,
    /// The mistakes that its coach can find.
    pub mistake_kinds: &'static [MistakeKind],
    pub daily: Option<DailyRank>,
    /// Chosen puzzles that teach it one idea at a time. A mode that has them gets a page under Learn.
    pub islands: Option<fn() -> &'static [Island]>,
    /// Each version of its rules after the first. To change what a seed means, add one here and let
    /// `deal` or `start` choose by [`Recipe::rules`].
    pub revisions: &'static [Revision],
    pub file: Option<&'static BoardFile>,
    /// The words that offer the same board again, as a choice or as a question.
    pub replay: Option<&'static str>,
    /// Refuses numbers that are each in range but impossible together. It must be quick.
    pub check: fn(&Recipe) -> Result<(), Fault>,
    /// For a mode whose boards are slow to make: turns the seed into a drawing for `start`.
    pub deal: Option<Deal>,
    pub start: Start,
}

pub type Deal = fn(&Recipe) -> Result<Drawing, Fault>;
pub type Start = fn(&Recipe) -> Result<Box<dyn GameState>, Fault>;

/// Where a mode stands on its game's page. The first mode is the original, whatever it says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModeGroup {
    Original,
    SkillAndLuck,
    Logic,
    WarmUp,
}

impl ModeGroup {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Original => "The original",
            Self::Logic | Self::WarmUp => "Logic: never a guess",
            Self::SkillAndLuck => "Skill and luck",
        }
    }

    /// What to call one of its modes where the heading does not say enough.
    pub fn noun(self) -> Option<&'static str> {
        (self == Self::WarmUp).then_some("warm-up")
    }
}

/// What makes one game of a mode better than another. Each has a scorecard, which words its results.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Moves,
    Time,
    /// More is better, and a game that is lost keeps its score.
    Points,
}

/// What a coach's hints and grades rest on. Each has a reviewer, which tells how a game went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grading {
    Odds,
    /// One short proof for each move.
    Proofs,
    /// Steps that build on each other, up to a whole solution.
    Deductions,
    /// The games that it is made of, each of which is reviewed by itself.
    Stops,
}

/// Where a mode's board stands among those of a day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyRank {
    /// One of the puzzles that each day leads with, and that are shared together.
    Leading,
    Listed,
    Last,
}

#[derive(Debug)]
pub struct Revision {
    /// The first day whose daily uses it.
    pub from: Date,
    /// For a mode that has levels.
    pub levels: Option<Levels>,
}

#[derive(Debug, Clone, Copy)]
pub struct Levels {
    pub sizes: &'static [Size],
    /// Whether setting one side of the board sets the other too.
    pub is_square: bool,
    /// What each level asks of the player, in a few words.
    pub needs: &'static [&'static str],
}

/// Modes are told apart by name, which is enough among those of one game.
impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Mode {
    /// A search with no coach, and nothing to set but its size. Every mode starts from this.
    pub const fn new(name: &'static str, summary: &'static str, size: Size, start: Start) -> Self {
        Self {
            name,
            summary,
            own_title: None,
            known_as: None,
            group: ModeGroup::SkillAndLuck,
            can_be_won: true,
            measure: Measure::Moves,
            levels: None,
            size,
            can_be_sized: true,
            counts: &[],
            unit: "move",
            commands: "a cell, such as CELL",
            help: "",
            sample: "",
            has_coach: false,
            grading: Grading::Odds,
            mistake_kinds: &[],
            daily: None,
            islands: None,
            revisions: &[],
            file: None,
            replay: None,
            check: |_| Ok(()),
            deal: None,
            start,
        }
    }

    /// Rows, columns and then the mode's own numbers.
    pub fn parameters(&self) -> impl Iterator<Item = &'static Parameter> + use<> {
        let own = self.counts.iter().map(|(parameter, _)| *parameter);
        let sides = self.can_be_sized.then_some([&ROWS, &COLS]);
        sides.into_iter().flatten().chain(own)
    }

    pub fn parameter(&self, key: &str) -> Option<&'static Parameter> {
        self.parameters().find(|parameter| parameter.key == key)
    }

    /// Its levels under one version of its rules.
    pub fn levels_in(&self, rules: RulesVersion) -> Option<Levels> {
        let mut in_force = self.revisions.iter().take(usize::from(rules.0) - 1);
        in_force
            .next_back()
            .map_or(self.levels, |revision| revision.levels)
    }

    pub fn level_count(&self) -> usize {
        self.levels.map_or(0, |levels| levels.sizes.len())
    }

    /// A mode without levels has one size, whatever the level.
    pub fn standard_size(&self, rules: RulesVersion, level: usize) -> Size {
        match self.levels_in(rules) {
            Some(levels) => levels.sizes[self.nearest_level(level) - 1],
            None => self.size,
        }
    }

    /// A level that is still being typed may be out of range.
    fn nearest_level(&self, level: usize) -> usize {
        level.min(self.level_count()).max(FIRST_LEVEL)
    }

    /// The value that one of its counts has at a level and on a size, when nobody sets it.
    pub fn standard_count(&self, standard: Standard, level: usize, size: Size) -> usize {
        match standard {
            Standard::Always(value) => value,
            Standard::OnOwnSize(value) if size == self.size => value,
            Standard::OnOwnSize(_) => 0,
            Standard::Fitted(value) => value(self.nearest_level(level), size),
        }
    }

    /// "won in 21 digs", "lost after 3 shots", "home with 16,950 points".
    pub fn result(&self, status: Status, score: usize) -> String {
        let (moves, points) = (count(score, self.unit), thousands(score));
        match (self.measure, status) {
            (Measure::Points, Status::Won) => format!("home with {points} points"),
            (Measure::Points, Status::Lost) => format!("ended with {points} points"),
            (Measure::Points, _) => format!("unfinished with {points} points"),
            (_, Status::Playing) => format!("unfinished after {moves}"),
            (_, Status::Won) => format!("won in {moves}"),
            (_, Status::Lost | Status::Finished) => format!("{status} after {moves}"),
        }
    }

    pub fn leads_the_day(&self) -> bool {
        self.daily == Some(DailyRank::Leading)
    }

    pub fn newest_rules(&self) -> RulesVersion {
        self.rules_on(Date::MAX)
    }

    /// A version that the player has named.
    pub fn rules(&self, number: u8) -> Result<RulesVersion, Fault> {
        let versions = 1..=self.newest_rules().0;
        if versions.contains(&number) {
            return Ok(RulesVersion(number));
        }
        let cause = format!("mode {} has no rules version {number}", self.name);
        Err(Fault::new(cause, format!("Use {}.", list(versions, "or"))))
    }

    /// The rules of that day's daily. Going by the date keeps every past daily as it was.
    pub fn rules_on(&self, date: Date) -> RulesVersion {
        let in_force = self
            .revisions
            .iter()
            .filter(|revision| revision.from <= date);
        RulesVersion(1 + in_force.count() as u8)
    }
}

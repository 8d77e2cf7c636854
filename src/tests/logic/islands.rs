//! The islands. Each puzzle's own tests call [`check_voyage`], since only they can read its boards.

use std::collections::BTreeSet;

use super::steps;
use crate::catalog::{games, voyages};
use crate::engine::board::Drawing;
use crate::engine::formats::{Assistance, Record};
use crate::engine::game::NamedBoard;
use crate::engine::game::{Goal, Island, Mode, Session, Voyage};
use crate::engine::logic::solver::{Ladder, Marks, Step, Technique, Tier, Walk};
use crate::engine::play::{Playthrough, Reply, Request};
use crate::stats::Finish;
use crate::tests::home::{Home, play_well};

/// For an island that teaches one use of its technique: its key, and which steps are that use.
pub type Use = (&'static str, fn(&Step) -> bool);

/// Whether the allowed steps of the tiers up to `top` solve a puzzle.
pub fn solves(mut walk: Walk, top: Tier, is_allowed: impl Fn(&Step) -> bool) -> bool {
    let tiers = [Tier::OneClue, Tier::TwoClues, Tier::Counting, Tier::WhatIf];
    loop {
        let empties = walk.marks.empties;
        for number in walk
            .covered
            .extract_if(.., |clue| empties.contains(clue.name.cell().unwrap()))
        {
            walk.puzzle.add(number);
        }
        let decided_by = |tier| {
            let steps = match tier {
                Tier::OneClue => walk.puzzle.one_clue_steps(walk.marks),
                _ => Ladder::BEST.steps_of(tier, &walk.puzzle, walk.marks),
            };
            Marks::union(steps.into_iter().filter(&is_allowed).map(|step| step.marks))
        };
        let mut by_tier = tiers
            .into_iter()
            .filter(|&tier| tier <= top)
            .map(decided_by);
        match by_tier.find(|new| !new.is_empty()) {
            Some(new) if !walk.is_solved() => walk.marks = walk.marks.with(new),
            _ => return walk.is_solved(),
        }
    }
}

/// Proves that each island needs nothing harder than its technique, and that all the other
/// techniques up to that tier cannot solve it between them.
pub fn check_voyage(mode: &Mode, walk_of: impl Fn(&Drawing) -> Walk, uses: &[Use]) {
    let islands = mode.islands.unwrap()();
    for island in islands {
        let taught: Technique = island.technique.parse().unwrap();
        let (walk, top) = (walk_of(&island.drawing()), taught.tier());
        let own_use = uses.iter().find(|(key, _)| *key == island.key);
        let is_taught = |step: &Step| {
            // Cases are what-ifs about whole ships.
            let technique = match step.technique() {
                Technique::Cases => Technique::WhatIf,
                own => own,
            };
            technique == taught && own_use.is_none_or(|(_, is_it)| is_it(step))
        };
        assert!(
            solves(walk.clone(), top, |_| true),
            "{} is too hard",
            island.key
        );
        assert!(
            !solves(walk, top, |step| !is_taught(step)),
            "{} can do without",
            island.key
        );
    }
    assert!(
        uses.iter()
            .all(|(key, _)| islands.iter().any(|island| island.key == *key))
    );
}

fn start(voyage: Voyage, island: &'static Island) -> Session {
    Session::start(voyage.setup(island).unwrap()).unwrap()
}

/// The command that a step tells the player to type.
pub fn as_told(game: &Playthrough) -> Request {
    let line = game.instruction().unwrap().line;
    Request::Command(line.rsplit_once(" Type ").unwrap().1.into())
}

#[test]
fn each_voyage_has_its_islands_whose_hints_show_their_technique() {
    assert_eq!(voyages().len(), 4);
    // How many there are, and how many of those lead the player.
    for (voyage, (count, guided)) in voyages()
        .into_iter()
        .zip([(12, 2), (12, 2), (6, 1), (12, 2)])
    {
        let islands = voyage.islands();
        assert_eq!(
            BTreeSet::from_iter(islands.iter().map(|island| &island.key)).len(),
            count
        );
        for island in islands {
            let hints = steps(start(voyage, island), true);
            let is_shown = hints
                .iter()
                .any(|(_, hint)| hint["technique"] == island.technique);
            assert!(is_shown, "{}", island.key);
            assert_eq!(island.steps.is_empty(), island.number > guided);
        }
    }
}

#[test]
fn following_the_steps_of_a_first_island_is_faultless() {
    for voyage in voyages() {
        for island in voyage.islands().iter().filter(|own| !own.steps.is_empty()) {
            let mut game = Playthrough::new(Record::new(start(voyage, island)));
            for step in &island.steps {
                assert_eq!(game.instruction().unwrap().words, step.say);
                assert!(matches!(game.apply(as_told(&game)), Reply::Moved));
            }
            assert!(
                game.instruction().unwrap().errand.is_none(),
                "{}",
                island.key
            );
            // Something is left to do alone, and no wrong mark stands in its way.
            let rest = steps(game.session().clone(), true);
            let tier = island.technique.parse::<Technique>().unwrap().tier() as u64;
            assert!(
                !rest.is_empty()
                    && rest
                        .iter()
                        .all(|(_, hint)| hint["tier"].as_u64() <= Some(tier))
            );
            assert!(
                island
                    .steps
                    .iter()
                    .any(|step| matches!(step.goal, Goal::Piece(_)))
            );
        }
    }
}

#[test]
fn an_island_resumes_and_can_be_played_again_for_its_star() {
    let (home, voyage) = (Home::new(), voyages()[0]);
    let island = &voyage.islands()[3];
    let mut first = play_well(
        home.store.open(NamedBoard::Island(voyage, island)).unwrap(),
        2,
    );
    first.apply(Request::Hint);
    drop(first);
    let resumed = home.store.open(NamedBoard::Island(voyage, island)).unwrap();
    assert_eq!(resumed.session().move_count(), 2);
    play_well(resumed, 100);
    let logbook = home.history().0.logbook(voyage);
    assert_eq!(
        (logbook.finish(island), logbook.stars()),
        (Some(Finish::Assisted), 0)
    );

    let again = play_well(
        home.store.open(NamedBoard::Island(voyage, island)).unwrap(),
        100,
    );
    assert!(!again.record().tags.assistance.contains(&Assistance::Seen));
    let logbook = home.history().0.logbook(voyage);
    assert_eq!((logbook.solved(), logbook.stars()), (1, 1));
    assert_eq!(
        [4, 5, 13].map(|from| logbook.next_from(from).unwrap().number),
        [5, 5, 1]
    );
}

#[test]
fn a_record_is_an_island_only_if_it_has_that_islands_board() {
    let voyage = voyages()[1];
    let text = Record::new(start(voyage, &voyage.islands()[2])).to_text();
    let read = |text: &str| {
        let mut warnings = Vec::new();
        let record = Record::parse(games(), text, &mut warnings).unwrap();
        (
            record.session.setup().island.map(|island| island.number),
            warnings.len(),
        )
    };
    assert_eq!(read(&text), (Some(3), 0));
    let [own, other] = [2, 11].map(|index| &voyage.islands()[index].key);
    assert_eq!(read(&text.replace(own, other)), (None, 1));
}

#[test]
fn the_guide_does_not_wait_for_a_cross_that_the_player_has_passed() {
    let voyage = voyages()[1];
    let mut game = Playthrough::new(Record::new(start(voyage, &voyage.islands()[1])));
    game.apply(Request::Command("piece 2,1".into()));
    assert_eq!(game.instruction().unwrap().heading, "Step 1 of 3");
    game.apply(Request::Command("piece 1,3".into()));
    assert_eq!(game.instruction().unwrap().heading, "Now on your own");
}

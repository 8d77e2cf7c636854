//! Measures the balance of the Grand Tour: how three players and some cheats fare, what each piece of
//! gear and each stop is worth, and how long a stop takes to start.
//!
//! `cargo bench --bench tour`

#![allow(clippy::unwrap_used)]

mod players;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;
use std::time::{Duration, Instant};

use grid_arcade::{Game, Setup, Status};
use players::{STEPS, Skill};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use serde_json::Value;

/// None of these seeds played a part in choosing the numbers.
const SEEDS: Range<u64> = 7_000_000..7_002_000;
/// With fewer supplies than this, a player is short of them.
const SHORT: u64 = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Conduct {
    Honest,
    /// Honest too, but chooses its stops at random. A careless player always does.
    Wanders,
    /// Leaves the seventh and the eighth stop at once, since they pay least.
    SkipsTheLastLeg,
    /// Leaves at once any stop whose finds pay less than 20 in all.
    SkipsPoorStops,
    /// Leaves rather than look for the last find, which is the dearest.
    SkipsLastFinds,
    /// The same, but only in the last leg and when short of supplies.
    LeavesWhenShort,
    /// Leaves after the first find.
    Farms,
    /// Paces its own trail after each step if that is free, and otherwise lists the animals.
    Idles,
    /// Goes back to each find.
    RepeatsFinds,
}

#[derive(Clone)]
struct Player {
    skill: Skill,
    conduct: Conduct,
    seed: u64,
    game: Game,
    /// The moves that it has chosen at each stop. They do not depend on the way there, so its clones
    /// share them, and need not ask the coach again.
    moves: Rc<RefCell<BTreeMap<(String, u64), String>>>,
}

struct Ending {
    points: i64,
    is_home: bool,
    stop: u64,
}

fn main() {
    println!("| Player | Home | Past the first leg | Median score | Mean score |");
    for skill in [Skill::Coach, Skill::Decent, Skill::Careless] {
        print_row(skill, Conduct::Honest);
    }
    print_row(Skill::Decent, Conduct::Wanders);
    for skill in [Skill::Coach, Skill::Decent] {
        use Conduct::*;
        for conduct in [
            SkipsTheLastLeg,
            SkipsPoorStops,
            SkipsLastFinds,
            LeavesWhenShort,
            Farms,
            Idles,
            RepeatsFinds,
        ] {
            print_row(skill, conduct);
        }
    }
    print_choices();
    print_start_times();
}

/// Runs something for every seed, on two threads.
fn over_seeds<T: Send>(work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let half = |first| Vec::from_iter(SEEDS.skip(first).step_by(2).map(&work));
    std::thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0).into_iter().chain(other.join().unwrap()).collect()
    })
}

fn print_row(skill: Skill, conduct: Conduct) {
    let mut endings = over_seeds(|seed| Player::new(skill, conduct, seed).finish());
    endings.sort_by_key(|ending| ending.points);
    let share = |test: fn(&Ending) -> bool| {
        100.0 * mean(endings.iter().map(|ending| f64::from(test(ending))))
    };
    println!(
        "| {skill:?}, {conduct:?} | {:.1}% | {:.1}% | {} | {:.0} |",
        share(|ending| ending.is_home),
        share(|ending| ending.stop > 3),
        endings[endings.len() / 2].points,
        mean(endings.iter().map(|ending| ending.points as f64)),
    );
}

/// What came of taking an offer, less what came of taking the other.
#[derive(Clone, Copy)]
struct Gain {
    points: i64,
    homes: i8,
    was_short: bool,
}

/// Plays both sides of every choice to the end of the tour, as the decent player.
fn print_choices() {
    let mut gains: BTreeMap<(&str, String), Vec<Gain>> = BTreeMap::new();
    for (offer, gain) in over_seeds(gains_of_offers).into_iter().flatten() {
        for field in ["gear", "name"] {
            gains
                .entry((field, offer[field].as_str().unwrap().into()))
                .or_default()
                .push(gain);
        }
    }
    println!(
        "\n| Gear or stop | Offers | Scored more | Points gained | Home gained | Points when short | Points otherwise |"
    );
    for ((_, name), gains) in gains {
        let points = |was_short| {
            mean(
                gains
                    .iter()
                    .filter(|gain| gain.was_short == was_short)
                    .map(|gain| gain.points as f64),
            )
        };
        let unequal = gains.iter().filter(|gain| gain.points != 0);
        println!(
            "| {name} | {} | {:.0}% | {:+.0} | {:+.1}% | {:+.0} | {:+.0} |",
            gains.len(),
            100.0 * mean(unequal.map(|gain| f64::from(gain.points > 0))),
            mean(gains.iter().map(|gain| gain.points as f64)),
            100.0 * mean(gains.iter().map(|gain| f64::from(gain.homes))),
            points(true),
            points(false),
        );
    }
}

fn gains_of_offers(seed: u64) -> Vec<(Value, Gain)> {
    let mut player = Player::new(Skill::Decent, Conduct::Honest, seed);
    let (mut random, mut gains) = (Random::seed_from_u64(seed), Vec::new());
    while player.is_playing() {
        let state = player.state();
        let mut sides = Vec::from_iter(
            ["go 1", "go 2"]
                .into_iter()
                .filter_map(|go| player.after_stop(go)),
        );
        if let [one, other] = &sides[..] {
            let (one, other) = (one.clone().finish(), other.clone().finish());
            for (offer, sign) in [(0, 1), (1, -1)] {
                let gain = Gain {
                    points: i64::from(sign) * (one.points - other.points),
                    homes: sign * (i8::from(one.is_home) - i8::from(other.is_home)),
                    was_short: state["supplies"].as_u64() < Some(SHORT),
                };
                gains.push((state["offers"][offer].clone(), gain));
            }
        }
        player = sides.swap_remove(random.random_range(..sides.len()));
    }
    gains
}

fn print_start_times() {
    let mut times: Vec<Duration> = Vec::new();
    for seed in SEEDS {
        let mut player = Player::new(Skill::Coach, Conduct::Honest, seed);
        while let Some(hint) = player.game.hint() {
            let began = Instant::now();
            player.game.play(hint.command()).unwrap();
            times.extend(hint.command().starts_with("go").then(|| began.elapsed()));
        }
    }
    times.sort();
    println!(
        "\nStarting a stop takes {:?} at the median, and {:?} at most",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

impl Player {
    fn new(skill: Skill, conduct: Conduct, seed: u64) -> Self {
        let game = Setup::new("tour").seed(seed).start().unwrap();
        Self {
            skill,
            conduct,
            seed,
            game,
            moves: Rc::default(),
        }
    }

    fn state(&self) -> Value {
        serde_json::from_str(&self.game.view().to_json()).unwrap()
    }

    fn is_playing(&self) -> bool {
        self.game.view().status() == Status::Playing
    }

    /// Plays to the end. The route is the coach's, unless the player wanders.
    fn finish(mut self) -> Ending {
        let mut random = Random::seed_from_u64(self.seed);
        while let Some(hint) = self.game.hint() {
            let any = ["go 1", "go 2"]
                .choose(&mut random)
                .filter(|_| self.skill == Skill::Careless || self.conduct == Conduct::Wanders);
            let after = any.and_then(|go| self.after_stop(go));
            self = after.or_else(|| self.after_stop(hint.command())).unwrap();
        }
        Ending {
            points: self.game.view().score() as i64,
            is_home: self.game.view().status() == Status::Won,
            stop: self.state()["stop"].as_u64().unwrap(),
        }
    }

    /// Goes to a stop and plays it. `None` if it cannot be paid for.
    fn after_stop(&self, go: &str) -> Option<Self> {
        let (mut player, before) = (self.clone(), self.state());
        player.game.play(go).ok()?;
        let offer = &before["offers"][usize::from(go == "go 2")];
        let name = offer["name"].as_str().unwrap();
        // Between stops, the board is the one row of the route.
        for number in 0.. {
            if player.game.view().board().len() == 1 {
                break;
            }
            let choose = || {
                // The same luck at the same stop, so that two players differ only by what they decide.
                let stop: u64 = name.bytes().map(u64::from).sum();
                let mut random = Random::seed_from_u64((self.seed << 16 | stop) << 16 | number);
                let hint = player.game.hint().unwrap();
                let game = offer["game"].as_str().unwrap();
                self.skill
                    .choose_move(game, &player.game, &hint, &mut random)
            };
            let command = self
                .moves
                .borrow_mut()
                .entry((name.into(), number))
                .or_insert_with(choose)
                .clone();
            player.make_move(&command, offer);
        }
        Some(player)
    }

    /// A move that is refused, such as a step into water, is just chosen again.
    fn make_move(&mut self, command: &str, offer: &Value) {
        if matches!(self.conduct, Conduct::Honest | Conduct::Wanders) {
            let _ = self.game.play(command);
            return;
        }
        let before = self.state();
        if self.wants_to_leave(&before, offer) {
            return self.game.play("leave").unwrap();
        }
        if self.game.play(command).is_err() {
            return;
        }
        let after = self.state();
        let has_boots = after["gear"]
            .as_array()
            .unwrap()
            .contains(&"Old boots".into());
        let back = STEPS
            .iter()
            .position(|&step| step == command)
            .map(|way| STEPS[(way + 2) % 4]);
        let is_off_the_map = after["at"]["position"] == serde_json::json!([0, 0]);
        let again = match (self.conduct, back.filter(|_| !is_off_the_map)) {
            _ if after["at"].is_null() => vec![],
            (Conduct::Idles, Some(back)) if has_boots => [back, command].repeat(3),
            (Conduct::Idles, _) => vec!["i"],
            (Conduct::RepeatsFinds, back) if after["points"] != before["points"] => {
                back.into_iter().chain([command]).collect()
            }
            _ => vec![],
        };
        for command in again {
            let _ = self.game.play(command);
        }
    }

    fn wants_to_leave(&self, state: &Value, offer: &Value) -> bool {
        let number = |value: &Value| value.as_u64().unwrap();
        let (stop, at, finds) = (
            number(&state["stop"]),
            &state["at"],
            number(&offer["finds"]),
        );
        let left = match at["observed"].as_array() {
            Some(observed) => finds - observed.len() as u64,
            None => at["left"].as_u64().unwrap_or_else(|| number(&at["afloat"])),
        };
        let is_at_last_find = left == 1 && finds > 1;
        // Leaving the ninth stop would end the tour.
        stop < 9
            && match self.conduct {
                Conduct::SkipsTheLastLeg => stop > 6,
                Conduct::SkipsPoorStops => finds * number(&offer["pays"]) < 20,
                Conduct::SkipsLastFinds => is_at_last_find,
                Conduct::LeavesWhenShort => {
                    is_at_last_find && stop > 6 && number(&state["supplies"]) < SHORT
                }
                Conduct::Farms => left < finds,
                Conduct::Honest | Conduct::Wanders | Conduct::Idles | Conduct::RepeatsFinds => {
                    false
                }
            }
    }
}

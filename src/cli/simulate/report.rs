//! The results of a simulation, in words and as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::referee::{Forfeit, Refusals};
use super::tally::{HintTimes, Tally};
use crate::engine::game::Setup;
use crate::text::{capitalise, count, list, thousands};

pub struct Results {
    setup: Setup,
    games: u32,
    pub coach: Tally,
    pub hint_times: HintTimes,
    pub bot: Option<Tally>,
    /// Each with the seed of its game.
    pub forfeits: Vec<(u64, Forfeit)>,
    pub refusals: Refusals,
}

impl Results {
    pub fn new(setup: Setup, games: u32, has_bot: bool) -> Self {
        Self {
            setup,
            games,
            // The coach's skill is of interest only beside a bot's.
            coach: if has_bot {
                Tally::graded()
            } else {
                Tally::default()
            },
            hint_times: HintTimes::default(),
            bot: has_bot.then(Tally::graded),
            forfeits: Vec::new(),
            refusals: Refusals::default(),
        }
    }

    fn win_rate(&self, tally: &Tally) -> f64 {
        f64::from(tally.wins) / f64::from(self.games)
    }

    fn mean_score(&self, tally: &Tally) -> Option<String> {
        Some(thousands(tally.mean_score(self.games)?.round() as usize))
    }

    pub fn to_json(&self) -> Value {
        let fields_of = |tally: &Tally| {
            json!({
                "mean_score": tally.mean_score(self.games),
                "wins": tally.wins,
                "win_rate": self.win_rate(tally),
                "mean_moves": tally.mean_moves(),
                "max_moves": tally.max_moves,
            })
        };
        let mut coach = fields_of(&self.coach);
        coach["hint_median_ms"] = json!(self.hint_times.median_ms());
        coach["hint_max_ms"] = json!(self.hint_times.max_ms());

        let mut report = match &self.bot {
            None => coach,
            Some(bot) => {
                coach["mean_skill"] = json!(self.coach.mean_skill());
                let mut report = fields_of(bot);
                report["mean_skill"] = json!(bot.mean_skill());
                report["forfeits"] = self.forfeits.iter().map(forfeit_json).collect();
                report["refused"] = json!(self.refusals.count);
                report["coach"] = json!(self.setup.mode.has_coach.then_some(coach));
                report
            }
        };
        report["game"] = json!(self.setup.game.key);
        report["mode"] = json!(self.setup.mode.name);
        report["rows"] = json!(self.setup.size().rows);
        report["cols"] = json!(self.setup.size().cols);
        report["games"] = json!(self.games);
        report
    }

    pub fn in_words(&self) -> Vec<String> {
        let mut lines = vec![format!(
            "{}, {}",
            self.setup.game.title,
            self.setup.variant()
        )];
        match &self.bot {
            Some(bot) => lines.extend(self.side_by_side(bot)),
            None => lines.extend(self.coach_alone()),
        }
        lines
    }

    fn coach_alone(&self) -> Vec<String> {
        let (coach, games) = (&self.coach, count(self.games as usize, "game"));
        let percent = 100.0 * self.win_rate(coach);
        let mut lines = vec![format!("Won {} of {games} ({percent:.2}%)", coach.wins)];
        if let Some(score) = self.mean_score(coach) {
            lines.push(format!("Mean score {score}"));
        } else if let (Some(mean), Some(most)) = (coach.mean_moves(), coach.max_moves) {
            let unit = self.setup.mode.unit;
            lines.push(format!("{mean:.2} {unit}s per win, {most} at most"));
        }
        let (median, worst) = (self.hint_times.median_ms(), self.hint_times.max_ms());
        lines.push(format!(
            "{median:.3} ms per hint at the median, {worst:.3} ms at worst"
        ));
        lines
    }

    fn side_by_side(&self, bot: &Tally) -> Vec<String> {
        let line = |[name, won, moves, skill]: [&str; 4]| {
            format!("{name:6}{won:>22}{moves:>16}{skill:>8}")
        };
        let row = |name, tally: &Tally| {
            let percent = 100.0 * self.win_rate(tally);
            let won = format!("{} of {} ({percent:.1}%)", tally.wins, self.games);
            let moves = tally
                .mean_moves()
                .map_or("-".into(), |mean| format!("{mean:.2}"));
            let skill = tally
                .mean_skill()
                .map_or("-".into(), |mean| format!("{mean:.0}"));
            line([name, &won, &self.mean_score(tally).unwrap_or(moves), &skill])
        };
        let moves = match self.mean_score(bot) {
            Some(_) => "Mean score".into(),
            None => format!("{}s per win", capitalise(self.setup.mode.unit)),
        };
        let mut lines = vec![line(["", "Won", &moves, "Skill"]), row("Bot", bot)];
        if self.setup.mode.has_coach {
            lines.push(row("Coach", &self.coach));
        }
        lines.extend(self.forfeits_line());
        if let Some(first) = &self.refusals.first {
            let refused = count(self.refusals.count, "line");
            lines.push(format!(
                "The arcade refused {refused} of the bot's. The first was {first}."
            ));
            lines.push(
                "Every line that a bot prints gets a reply, so it must log to standard error."
                    .into(),
            );
        }
        lines
    }

    /// "The bot forfeited 3 games: hung in 1 and stopped in 2."
    fn forfeits_line(&self) -> Option<String> {
        let mut kinds: BTreeMap<&str, usize> = BTreeMap::new();
        for (_, forfeit) in &self.forfeits {
            *kinds.entry(forfeit.into()).or_default() += 1;
        }
        let kinds = list(
            kinds
                .iter()
                .map(|(kind, games)| format!("{kind} in {games}")),
            "and",
        );
        let games = count(self.forfeits.len(), "game");
        (!self.forfeits.is_empty()).then(|| format!("The bot forfeited {games}: {kinds}."))
    }
}

fn forfeit_json((seed, forfeit): &(u64, Forfeit)) -> Value {
    let kind: &str = forfeit.into();
    json!({ "seed": seed, "kind": kind, "message": capitalise(&forfeit.to_string()) })
}

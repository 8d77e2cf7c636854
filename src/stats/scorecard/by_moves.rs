//! The scorecard of a search: fewer moves are better, and a win earns stars against par.

use super::card::{Comparison, Past, ResultLine, Scorecard, Trend, latest};
use crate::engine::coaching::Grade;
use crate::engine::formats::Record;
use crate::engine::review::{Review, Stars, find_par};
use crate::engine::rules::Status;
use crate::stats::finished::FinishedGame;
use crate::stats::history::History;
use crate::stats::standings::Standing;
use crate::text::{Phrase, Tone, capitalise, count};

/// On a board with more cells, par takes too long for plain mode to wait for.
const LARGEST_WITH_QUICK_PAR: usize = 400;

pub struct ByMoves;

impl Scorecard for ByMoves {
    fn compare(&self, Record { session, tags }: &Record, history: &History) -> Comparison {
        let mut rivals = history.like(session.setup().game.key, &session.setup().variant());
        rivals.retain(|own| own.is_won() && !own.assisted);
        let mut scores = Vec::from_iter(rivals.iter().map(|own| own.score));
        let counts = session.status() == Status::Won && !tags.is_assisted();
        // The game itself is among them, unless it could not be saved.
        if let Some(own) = scores
            .iter()
            .position(|&score| counts && score == session.score())
        {
            scores.remove(own);
        }
        let other_best = scores.into_iter().min();
        Comparison {
            is_new_best: counts && other_best.is_none_or(|best| session.score() < best),
            other_best,
            ..Comparison::default()
        }
    }

    fn title(&self, record: &Record) -> String {
        let title = match record.session.status() {
            Status::Won => "You win!",
            Status::Lost => "Game over",
            Status::Finished | Status::Playing => "Finished",
        };
        title.into()
    }

    fn result_lines(
        &self,
        record: &Record,
        review: &Review,
        comparison: &Comparison,
    ) -> Vec<ResultLine> {
        let session = &record.session;
        if session.status() != Status::Won {
            let moves = session.setup().score(session.score());
            return vec![ResultLine::Centred(Phrase::dim(format!("after {moves}")))];
        }
        let has_stars = session.setup().mode.has_coach;
        let mut lines = Vec::from_iter(has_stars.then(|| ResultLine::Stars(review.stars())));
        lines.push(ResultLine::Centred(moves_and_par(review)));
        lines.push(ResultLine::Centred(about_the_best(
            record, review, comparison,
        )));
        lines
    }

    /// "Won in 21 digs. Par is 20. 2 stars of 3. A new best!"
    fn result_in_words(&self, record: &Record, history: &History) -> String {
        let (game, mut text) = (record.to_review(), capitalise(&record.result()) + ".");
        if game.status() != Status::Won {
            return text;
        }
        let mut review = Review::empty(game.clone());
        if game.size().area() <= LARGEST_WITH_QUICK_PAR {
            find_par(&game).for_each(|finding| review.add(finding));
        } else if game.has_grades() {
            text += " The review works out par.";
        }
        text.extend(review.par().map(|par| format!(" Par is {par}.")));
        text.extend(
            review
                .stars()
                .map(|stars| format!(" {} of {}.", count(stars.count(), "star"), Stars::MOST)),
        );
        format!(
            "{text} {}",
            about_the_best(record, &review, &self.compare(record, history))
        )
    }

    /// Skill and luck, and then a mark for each move.
    fn shared_lines(&self, review: &Review) -> Vec<String> {
        let mut figures = Vec::new();
        if let Some(scores) = review.scores() {
            figures.extend(scores.skill.map(|skill| format!("Skill {skill}")));
            figures.extend(scores.luck.map(|luck| format!("Luck {luck}")));
        }
        let grades = review.strip().into_iter().take(Review::MOST_MARKS);
        let mut lines = vec![figures.join(" · "), grades.map(Grade::mark).collect()];
        lines.retain(|line| !line.is_empty());
        lines
    }

    fn rating(&self, win: &FinishedGame) -> Option<String> {
        Some(count(win.score, win.game_and_mode().1.unit))
    }

    fn best(&self, standing: &Standing) -> Option<String> {
        Some(count(standing.best?, standing.mode.unit))
    }

    fn usual(&self, standing: &Standing, past: Past) -> Option<String> {
        let recent = past
            .history
            .recent_like(standing.game.key, &standing.latest.variant);
        Some(format!("skill {}", past.scores.usual_skill(&recent)?))
    }

    fn headline(&self, standing: &Standing) -> String {
        match self.best(standing) {
            Some(best) => format!("Best: {best}"),
            None => format!("{} played", standing.played),
        }
    }

    fn trends(&self) -> &'static [Trend] {
        &[Trend::Skill, Trend::AssistedSkill, Trend::Scores]
    }

    fn trend_in_words(&self, standing: &Standing) -> Option<String> {
        let scores = Vec::from_iter(latest(&standing.wins).iter().map(usize::to_string));
        let unit = capitalise(standing.mode.unit);
        (!scores.is_empty()).then(|| format!("{unit}s per win, oldest first: {}", scores.join(" ")))
    }
}

/// "15 digs · par is 14".
fn moves_and_par(review: &Review) -> Phrase {
    let moves = Phrase::new(Tone::Strong, review.game.setup().score(review.game.score()));
    match review.par() {
        Some(par) => moves.then(Tone::Dim, format!(" · par is {par}")),
        None if review.stars().is_some() && review.game.has_grades() => {
            moves.then(Tone::Dim, " · the coach lost")
        }
        None => moves,
    }
}

/// Empty until the player's other games have been read.
fn about_the_best(record: &Record, review: &Review, comparison: &Comparison) -> Phrase {
    match (comparison.is_new_best, comparison.other_best) {
        _ if review.game.is_board_known() => Phrase::dim("You knew this board."),
        _ if record.tags.is_assisted() => Phrase::dim("Help sets no best."),
        (true, None) => Phrase::new(Tone::Good, "Your best so far!"),
        (true, Some(_)) => Phrase::new(Tone::Accent, "A new best!"),
        (false, Some(best)) => Phrase::dim(format!("Your best is {best}.")),
        (false, None) => Phrase::default(),
    }
}

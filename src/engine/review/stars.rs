//! One to three stars for a win, by how its moves compare with par.

use super::findings::Review;
use crate::engine::rules::Status;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stars(usize);

impl Stars {
    pub const MOST: usize = 3;

    /// Par or better earns three, and up to a quarter more than par earns two.
    pub fn against(par: usize, score: usize) -> Self {
        let limits = [par, par + par.div_ceil(4)];
        Self(1 + limits.into_iter().filter(|&limit| score <= limit).count())
    }

    pub fn count(self) -> usize {
        self.0
    }
}

impl Review {
    /// `None` unless the game was won, in a mode with a coach, and par has been worked out.
    pub fn stars(&self) -> Option<Stars> {
        if self.game.status() != Status::Won {
            return None;
        }
        // Finding what one already knew is a win, and no more.
        if self.why_ungraded().is_some() {
            return Some(Stars(1));
        }
        Some(match self.coach_result? {
            (Status::Won, par) => Stars::against(par, self.game.score()),
            _ => Stars(Stars::MOST),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_fall_with_the_moves_over_par() {
        let stars = |par, scores: &[usize]| {
            Vec::from_iter(
                scores
                    .iter()
                    .map(|&score| Stars::against(par, score).count()),
            )
        };
        assert_eq!(stars(20, &[5, 20, 21, 25, 26, 81]), [3, 3, 2, 2, 1, 1]);
        assert_eq!(stars(2, &[1, 2, 3, 4]), [3, 3, 2, 1]);
    }
}

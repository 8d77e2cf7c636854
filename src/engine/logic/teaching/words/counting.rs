//! The words of the steps that count some clues against others.

use crate::engine::board::Content;
use crate::engine::logic::solver::{Band, Bound, Clue, ClueName, Marks, Strip};
use crate::engine::logic::teaching::voice::{Voice, kind_of};
use crate::text::{Phrase, count, list};

impl Voice<'_> {
    pub(super) fn within(&self, needy: &[Clue], limits: &[Clue]) -> Phrase {
        let names = [
            self.need(needy),
            self.names(limits, "and"),
            self.again(limits, "and"),
        ];
        let lie_in = match limits {
            [only] if only.name == ClueName::Total => {
                let words = "%, and % has no more than that left. So every other cell is empty.";
                return Phrase::filled(words, &names);
            }
            [only] if matches!(only.name, ClueName::Number(..)) => "also touch",
            _ if limits.iter().any(|clue| clue.name.cell().is_some()) => "also belong to",
            _ => "lie in",
        };
        let empty = self.terms.empty;
        let result = match limits {
            [_] => format!("That is all that % can take, so its other cells are {empty}."),
            _ => format!(
                "That fills those {}, so their other cells are {empty}.",
                kind_of(limits)
            ),
        };
        let own = if needy.len() == 1 { "its" } else { "their" };
        Phrase::filled(
            &format!("%, and all {own} blank cells {lie_in} %. {result}"),
            &names,
        )
    }

    pub(super) fn overlap(&self, needy: &[Clue], limits: &[Clue], marks: Marks) -> Phrase {
        let (_, allowed) = Clue::sum(limits);
        let said = |content, cells| self.terms.statements(Marks::all(content, cells));
        let pieces = said(Content::Piece, marks.pieces);
        let mut words = format!("%, but can get only {allowed} from the cells of %. So {pieces}");
        if !marks.empties.is_empty() {
            let empties = said(Content::Empty, marks.empties);
            words += &format!(". The cells that they share then fill %, so {empties}");
        }
        let names = [
            self.need(needy),
            self.names(limits, "and"),
            self.again(limits, "and"),
        ];
        Phrase::filled(&(words + "."), &names)
    }

    /// "rows 0 and 1 need 4 animals in all, and must take 2 from the Dune, and 1 each from A and B".
    pub(super) fn need_and_shares(&self, band: &Band, conjunction: &str) -> Phrase {
        let verb = match (band.bound, band.shares.len()) {
            (Bound::Most, 0) => {
                return self
                    .need(&band.lines)
                    .plain(", yet no habitat can give any");
            }
            (Bound::Most, _) => "can get only",
            (Bound::Fewest, _) => "must take",
        };
        let giving = |amount| {
            let areas = band.areas(|_, share| share == amount);
            let each = if areas.len() > 1 { " each" } else { "" };
            let start = Phrase::from(format!("{amount}{each} from "));
            (!areas.is_empty()).then(|| start.followed_by(self.of_band(band, &areas)))
        };
        let shares = Vec::from_iter([2, 1].into_iter().filter_map(giving));
        let mut words = format!(
            "%, {conjunction} {verb} {}",
            vec!["%"; shares.len()].join(", and ")
        );
        let partial = band.areas(|area, share| share < area.count);
        if !partial.is_empty() {
            let has = if partial.len() == 1 {
                "has"
            } else {
                "each have"
            };
            let place = if band.bound == Bound::Most {
                "there"
            } else {
                "elsewhere"
            };
            words += &match band.shares.len() {
                1 => format!(", which has room for just one {place}"),
                _ => format!(" (% {has} room for just one {place})"),
            };
        }
        let names = [
            vec![self.need(&band.lines)],
            shares,
            vec![self.of_band(band, &partial)],
        ];
        Phrase::filled(&words, &names.concat())
    }

    /// Some areas of a band: by name if it counts only one, and otherwise by letter.
    fn of_band(&self, band: &Band, areas: &[Clue]) -> Phrase {
        match band.shares.len() {
            1 => self.names(areas, "and"),
            _ => self.letters(areas, "and"),
        }
    }

    pub(super) fn exact_band(&self, band: &Band) -> Phrase {
        let (count, empty) = (self.need_and_shares(band, "and"), self.terms.empty);
        let whole = band.areas(|area, share| share == area.count);
        let words = match band.bound {
            Bound::Most => {
                format!("%. That is just enough, so the cells of % elsewhere are {empty}.")
            }
            Bound::Fewest => {
                format!("%. That leaves none for other habitats, whose cells there are {empty}.")
            }
        };
        Phrase::filled(&words, &[count, self.of_band(band, &whole)])
    }

    /// The shares leave one piece of the band to the `last` area.
    pub(super) fn band_with_one_over(&self, band: &Band, last: &Clue, marks: Marks) -> Phrase {
        let (piece, name) = (self.terms.a_piece, self.terms.name(last.name));
        let start = match band.bound {
            Bound::Most if band.shares.is_empty() => format!("%. Only % can give {piece} there"),
            Bound::Most => format!("%. So % has {piece} there"),
            Bound::Fewest => {
                format!("%. So % can have only one of its two there, and has {piece} elsewhere")
            }
        };
        let result = match marks.pieces.first() {
            Some(cell) => format!(", at {}.", self.terms.labels.name(cell)),
            None => format!(
                ". Wherever that is, it touches {}.",
                self.touched(marks.empties)
            ),
        };
        let count = match band.shares[..] {
            [] => self.need(&band.lines),
            _ if band.bound == Bound::Most => {
                self.need_and_shares(band, &format!("and without {name}"))
            }
            _ => self.need_and_shares(band, "and"),
        };
        Phrase::filled(&(start + &result), &[count, self.name(last)])
    }

    pub(super) fn two_lines(&self, strip: &Strip, filled: Option<&Clue>, marks: Marks) -> Phrase {
        let terms = self.terms;
        let result = match filled {
            Some(clue) => {
                let numbered = (1..).zip(&strip.blocks);
                let within = numbered.filter(|(_, block)| clue.cells.covers(**block));
                let blocks = match Vec::from_iter(within.map(|(number, _): (usize, _)| number))[..]
                {
                    [only] => format!("Block {only} fills"),
                    ref all => format!("Blocks {} fill", list(all, "and")),
                };
                let words = format!("{blocks} %, so its other cells are {}.", terms.empty);
                Phrase::filled(&words, &[self.name(clue)])
            }
            None if marks.pieces.is_empty() => format!(
                "Wherever they go, they touch {}.",
                self.touched(marks.empties)
            )
            .into(),
            None => format!("So {}.", terms.statements(marks)).into(),
        };
        let words = format!(
            "%. Their blank cells make {}, each with room for one, so each has one. %",
            count(strip.blocks.len(), "block")
        );
        Phrase::filled(&words, &[self.need(&strip.lines), result])
    }

    pub(super) fn short_strip(&self, strip: &Strip) -> Phrase {
        self.need(&strip.lines).plain(format!(
            ", and their blank cells make only {}, each with room for one",
            count(strip.blocks.len(), "block")
        ))
    }
}

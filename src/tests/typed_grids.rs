//! However a grid is typed, and whatever goes wrong in one of its rows, it is never read as another.

use crate::catalog::{games, paper_puzzles};
use crate::engine::board::{BoardSource, Dice, Labels, Stream};
use crate::engine::game::board_text::{reader_of, readers};
use crate::engine::logic::paper::PaperKind;
use crate::games::treasure;
use crate::text::Fault;

const BOARDS: u64 = 1000;

const TITLES: [&str; 12] = [
    "My island",
    "Puzzle 12, from the paper",
    "Fleet 2 puzzle",
    "Sunday",
    "Level 3",
    "Sunday's puzzle\n===============",
    "An old one\n+--------+",
    "# 2026-12-31",
    "# ==========",
    "# copied from page 7",
    "// a hard one",
    "",
];
const CAPTIONS: [&str; 4] = ["Good luck!", "Solution on page 12.", "# the end", ""];
const SEPARATORS: [&str; 8] = ["", " ", ",", ", ", ";", "\t", " | ", " │ "];
const BRACKETS: [(&str, &str); 5] = [("", ""), ("", ""), ("", "  "), ("[", "],"), ("(", ")")];
const STRAYS: [&str; 8] = ["Q", "W", "#", "*", "?", "0", "é", "\x1b"];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    Map,
    Habitats,
    Solitaire,
}

#[derive(Debug, Clone, Copy)]
enum Spoil {
    BadSign,
    CellTooFew,
    CellTooMany,
    CommentedOut(&'static str),
    AllForeign,
    NoteBeside,
}

const SPOILS: [Spoil; 8] = [
    Spoil::BadSign,
    Spoil::CellTooFew,
    Spoil::CellTooMany,
    Spoil::CommentedOut("#"),
    Spoil::CommentedOut("# "),
    Spoil::CommentedOut("// "),
    Spoil::AllForeign,
    Spoil::NoteBeside,
];

/// A board and a way of typing it.
#[derive(Clone)]
struct Typed {
    kind: Kind,
    rows: Vec<Vec<String>>,
    /// Those of the rows, and those of the columns.
    totals: Option<(Vec<String>, Vec<String>)>,
    are_totals_left: bool,
    are_totals_above: bool,
    /// What stands for a total that is not given.
    no_total: &'static str,
    above: Vec<&'static str>,
    below: &'static str,
    separator: &'static str,
    brackets: (&'static str, &'static str),
    heading: Option<Count>,
    labels: Option<Count>,
    line_end: &'static str,
}

type Count = fn(usize) -> String;
const COUNTS: [Count; 3] = [
    |place| place.to_string(),
    |place| (place + 1).to_string(),
    |place| Labels::Lettered.row(place),
];

fn any<T: Clone>(dice: &mut Dice, options: &[T]) -> T {
    options[dice.below(options.len())].clone()
}

fn paper_kind(name: &str) -> &'static PaperKind {
    let found = paper_puzzles().into_iter().find(|own| own.1.name == name);
    found.unwrap().2
}

impl Kind {
    /// The board, in the form in which the program writes it.
    fn read(self, text: &str) -> Result<String, Fault> {
        let kind = match self {
            Self::Map => {
                let file = treasure::GAME.original().file.unwrap();
                let BoardSource::Placed(map) = (file.read)(text, &mut Vec::new())? else {
                    panic!("a map places its treasures");
                };
                return Ok(treasure::write_map(&map));
            }
            Self::Habitats => paper_kind("habitats"),
            Self::Solitaire => paper_kind("solitaire"),
        };
        (kind.read)(text, &mut Vec::new()).map(|puzzle| (kind.write)(&puzzle).join("\n"))
    }

    /// `blank` is what a cell has that is not given, in a map or a solitaire.
    fn random_rows(self, dice: &mut Dice, blank: &str) -> Vec<Vec<String>> {
        let (height, width) = match self {
            Self::Map => (2 + dice.below(26), 2 + dice.below(12)),
            Self::Solitaire => (3 + dice.below(14), 3 + dice.below(14)),
            Self::Habitats => [4 + dice.below(13); 2].into(),
        };
        let signs = match self {
            Self::Map => vec!["X".to_owned()],
            Self::Solitaire => Vec::from_iter("~o#<>^v".chars().map(String::from)),
            Self::Habitats => Vec::from_iter((0..width).map(any(dice, &COUNTS))),
        };
        let percent = any(dice, &[5, 20, 60]);
        let mut cells: Vec<String> = Vec::new();
        for _ in 0..height * width {
            cells.push(match cells.last() {
                _ if dice.percent_chance(percent) => any(dice, &signs),
                Some(last) if self == Self::Habitats => last.clone(),
                None if self == Self::Habitats => signs[0].clone(),
                _ => blank.to_owned(),
            });
        }
        // Every sign must be there, and so must a blank.
        let needed = signs.iter().map(String::as_str);
        let needed = Vec::from_iter(needed.chain((self != Self::Habitats).then_some(blank)));
        for (place, sign) in dice
            .pick(0..cells.len(), needed.len())
            .into_iter()
            .zip(needed)
        {
            cells[place] = sign.to_owned();
        }
        cells.chunks(width).map(<[_]>::to_vec).collect()
    }
}

impl Typed {
    fn random(kind: Kind, dice: &mut Dice) -> Self {
        let mut separator = any(dice, &SEPARATORS);
        let is_sheet = [",", ";", "\t"].contains(&separator);
        let blank = match dice.below(5) {
            0 if is_sheet => "",
            1 if kind == Kind::Map => "~",
            2 => any(dice, &["-", "_", "•"]),
            _ => ".",
        };
        let rows = kind.random_rows(dice, blank);
        if separator.is_empty() && rows.iter().flatten().any(|cell| cell.len() == 2) {
            separator = " ";
        }
        let mut totals = |count| {
            Vec::from_iter((0..count).map(|_| any(dice, &["0", "1", "2", "3", "?"]).to_owned()))
        };
        let totals = (kind == Kind::Solitaire).then(|| (totals(rows.len()), totals(rows[0].len())));
        // Totals that count off would be labels there.
        let counts_off = |totals: &[String]| {
            COUNTS
                .iter()
                .any(|count| (0..totals.len()).all(|place| totals[place] == count(place)))
        };
        let mut is_moved = |totals: Option<&Vec<String>>| {
            dice.percent_chance(30) && totals.is_some_and(|own| !counts_off(own))
        };
        let are_totals_left = is_moved(totals.as_ref().map(|(rows, _)| rows));
        let are_totals_above = is_moved(totals.as_ref().map(|(_, cols)| cols));
        let mut count = || dice.percent_chance(40).then(|| any(dice, &COUNTS));
        let (heading, labels) = (count(), count());
        let titles = dice.below(4);
        Self {
            kind,
            rows,
            totals,
            are_totals_left,
            are_totals_above,
            no_total: "?",
            above: dice.pick(TITLES, titles),
            below: any(dice, &CAPTIONS),
            separator,
            brackets: any(dice, &BRACKETS),
            heading,
            labels,
            line_end: any(dice, &["\n", "\n", "\r\n", "\n\n"]),
        }
    }

    /// The same board with nothing around it.
    fn bare(&self) -> Self {
        let dotted = |cell: &String| {
            if cell.is_empty() {
                ".".into()
            } else {
                cell.clone()
            }
        };
        Self {
            rows: Vec::from_iter(self.rows.iter().map(|row| row.iter().map(dotted).collect())),
            are_totals_left: false,
            are_totals_above: false,
            no_total: "?",
            above: Vec::new(),
            below: "",
            separator: " ",
            brackets: ("", ""),
            heading: None,
            labels: None,
            ..self.clone()
        }
    }

    /// What stands after a label and before a total.
    fn gap(&self) -> &str {
        if self.separator.is_empty() {
            " "
        } else {
            self.separator
        }
    }

    fn row(&self, place: usize, cells: &[String]) -> String {
        let mut parts = Vec::from_iter(self.labels.map(|label| label(place)));
        let total = self
            .totals
            .as_ref()
            .map(|(rows, _)| rows[place].replace('?', self.no_total));
        parts.extend(total.clone().filter(|_| self.are_totals_left));
        parts.push(cells.join(self.separator));
        parts.extend(total.filter(|_| !self.are_totals_left));
        format!(
            "{}{}{}",
            self.brackets.0,
            parts.join(self.gap()),
            self.brackets.1
        )
    }

    fn rows(&self) -> Vec<String> {
        let rows = self.rows.iter().enumerate();
        rows.map(|(place, cells)| self.row(place, cells)).collect()
    }

    fn text(&self, rows: Vec<String>) -> String {
        let has_totals_left = self.totals.is_some() && self.are_totals_left;
        let corner = self
            .gap()
            .repeat(usize::from(self.labels.is_some()) + usize::from(has_totals_left));
        let across = |words: &[String]| format!("{corner}{}", words.join(self.gap()));
        let heading = |label| across(&Vec::from_iter((0..self.rows[0].len()).map(label)));
        let mut lines = Vec::from_iter(self.above.iter().map(|title| title.to_string()));
        lines.extend((self.kind == Kind::Solitaire).then(|| "fleet 2 1".into()));
        lines.extend(self.heading.map(heading));
        let totals = self.totals.as_ref().map(|(_, cols)| across(cols));
        lines.extend(totals.clone().filter(|_| self.are_totals_above));
        lines.extend(rows);
        lines.extend(totals.filter(|_| !self.are_totals_above));
        lines.push(self.below.into());
        lines.join(self.line_end)
    }

    /// Whether nobody could tell that a row was spoiled.
    fn is_undetectable(&self, place: usize, spoil: Spoil, row: &str) -> bool {
        let is_blank_line = ["", "[],", "()"].contains(&row.trim_matches(' '));
        let is_a_middle_part = self.kind == Kind::Solitaire
            && matches!(spoil, Spoil::CommentedOut("#" | "# "))
            && self.labels.is_none()
            && self.rows[place][0].is_empty();
        is_blank_line || is_a_middle_part
    }

    fn spoiled_row(&self, place: usize, spoil: Spoil, dice: &mut Dice) -> String {
        let mut cells = self.rows[place].clone();
        let column = dice.below(cells.len());
        // One that belongs would make another good board.
        let mut strays = Vec::from_iter(STRAYS.map(String::from));
        strays.retain(|stray| match self.kind {
            Kind::Map => true,
            Kind::Habitats => !stray.chars().all(char::is_alphanumeric),
            Kind::Solitaire => !"#*W".contains(stray.as_str()),
        });
        match spoil {
            Spoil::BadSign => cells[column] = any(dice, &strays),
            Spoil::CellTooFew => drop(cells.remove(column)),
            Spoil::CellTooMany => cells.insert(column, any(dice, &cells)),
            Spoil::CommentedOut(marker) => return marker.to_owned() + &self.row(place, &cells),
            Spoil::AllForeign => {
                let kinds = 1 + dice.below(2);
                let strays = dice.pick(strays, kinds);
                cells.fill_with(|| any(dice, &strays));
            }
            Spoil::NoteBeside => return self.row(place, &cells) + " check this row",
        }
        self.row(place, &cells)
    }
}

fn each_board(mut check: impl FnMut(&Typed, &str, &mut Dice)) {
    for kind in [Kind::Map, Kind::Habitats, Kind::Solitaire] {
        for seed in 0..BOARDS {
            let dice = &mut Dice::new(seed, Stream::Board);
            let typed = Typed::random(kind, dice);
            let bare = typed.bare();
            let text = bare.text(bare.rows());
            let board = kind
                .read(&text)
                .unwrap_or_else(|fault| panic!("{text}\n{fault}"));
            let rows = board.lines().count() - 2 * usize::from(kind == Kind::Solitaire);
            assert_eq!(rows, typed.rows.len(), "{text}");
            check(&typed, &board, dice);
        }
    }
}

#[test]
fn a_board_is_read_under_any_ordinary_decorations() {
    each_board(|typed, board, _| {
        let text = typed.text(typed.rows());
        assert_eq!(typed.kind.read(&text).as_deref(), Ok(board), "\n{text}");
    });
}

#[test]
fn a_board_whose_missing_totals_are_blank_is_read_as_itself_or_refused() {
    let (mut all, mut read) = (0, 0);
    each_board(|typed, board, dice| {
        if typed.kind != Kind::Solitaire {
            return;
        }
        let blank = Typed {
            no_total: any(dice, &["", "-", "."]),
            ..typed.clone()
        };
        // At either end, a spreadsheet's row with nothing in it is a margin.
        let rows = blank.rows();
        if [&rows[0], &rows[rows.len() - 1]]
            .iter()
            .any(|row| row.chars().all(|c| ",;\t []()".contains(c)))
        {
            return;
        }
        let text = blank.text(rows);
        all += 1;
        if let Ok(own) = typed.kind.read(&text) {
            assert_eq!(own, board, "\n{text}");
            read += 1;
        }
    });
    assert!(4 * read > 3 * all, "{read} of {all}");
}

#[test]
fn a_board_is_read_with_its_rows_joined_by_slashes() {
    each_board(|typed, board, _| {
        let bare = typed.bare();
        if bare.rows.len().min(bare.rows[0].len()) > 3 {
            let text = bare
                .text(bare.rows())
                .lines()
                .collect::<Vec<_>>()
                .join(" / ");
            assert_eq!(typed.kind.read(&text).as_deref(), Ok(board), "\n{text}");
        }
    });
}

#[test]
fn a_board_with_a_spoiled_row_is_read_as_itself_or_refused() {
    each_board(|typed, board, dice| {
        let last = typed.rows.len() - 1;
        for place in [0, last, dice.below(last)] {
            let (mut rows, spoil) = (typed.rows(), any(dice, &SPOILS));
            rows[place] = typed.spoiled_row(place, spoil, dice);
            if typed.is_undetectable(place, spoil, &rows[place]) {
                continue;
            }
            let text = typed.text(rows);
            match typed.kind.read(&text) {
                Ok(read) => assert_eq!(read, board, "{spoil:?} in row {place} of\n{text}"),
                Err(fault) => assert!(!fault.to_string().contains(char::is_control)),
            }
        }
    });
}

/// Two maps are left out, since they can be the same text as one with a blank line in it.
#[test]
fn two_puzzles_in_one_file_are_refused() {
    each_board(|typed, _, dice| {
        if matches!(typed.kind, Kind::Map) {
            return;
        }
        let other = Typed::random(typed.kind, dice);
        let text = [typed, &other]
            .map(|own| own.text(own.rows()))
            .join("\n\n\n\n");
        assert!(typed.kind.read(&text).is_err(), "\n{text}");
    });
}

#[test]
fn a_file_has_one_kind_in_whatever_order_the_kinds_are_asked() {
    let habitats = "ABBBB\nAACCC\nDDECE\nDDEEE\nDDDEE\n";
    let solitaire = "fleet 3 2 1\n..... 3\n..~.. 0\n....^ 2\n..... 1\n..... 0\n2 1 1 0 2\n";
    for (text, kind) in [
        (format!("Fleet 2 puzzle\n{habitats}"), Some("habitats")),
        (format!("Fleet 3 2\n{habitats}"), Some("habitats")),
        (format!("Fleet 2 puzzle\n{habitats}DDD"), Some("habitats")),
        ("~ ~ X\n~ ~ ~\n".into(), Some("classic")),
        ("~ ~ X\n~ ~ ~\n~ ~\n".into(), Some("classic")),
        ("rows = 2\ncols = 3\n".into(), Some("sandbox")),
        ("rows = 2\n[[animal]]\nname = Emu\n".into(), Some("sandbox")),
        (format!("Habitats\n{solitaire}"), Some("solitaire")),
        (solitaire.replace("fleet", "ships"), Some("solitaire")),
        (solitaire.replace('.', "W"), Some("solitaire")),
        (
            format!("AAABBB\nAAABBB\nCCCDDD\nCCCDDD\nEEEFFF\nEEEFFF\n\n{solitaire}"),
            None,
        ),
        (
            format!("{solitaire}\nAABBCCDD\n{}", "EEFFGGHH\n".repeat(7)),
            None,
        ),
    ] {
        let mut kinds = readers(games());
        for _ in 0..kinds.len() {
            let found = reader_of(&kinds, &text);
            assert_eq!(found.ok().map(|(_, mode)| mode.name), kind, "{text}");
            kinds.rotate_left(1);
        }
    }
}

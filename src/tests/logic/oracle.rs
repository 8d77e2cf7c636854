//! A brute force over what the JSON protocol shows of a puzzle.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, from_value};

use crate::engine::board::{Cell, Direction, Grid, Size};
use crate::engine::game::Session;

/// `Some(true)` is a piece.
type Board = Grid<Option<bool>>;

pub struct Oracle {
    pub board: Board,
    json: Map<String, Value>,
    /// The cells of each clue in use, and how many pieces they hold.
    counts: Vec<(Vec<Cell>, usize)>,
    fleet: Option<Vec<usize>>,
    parts: Vec<(Cell, char)>,
}

impl Oracle {
    /// Knows the board, the givens, the rule about touching, and only the clues with these names.
    pub fn new(session: &Session, uses: &[String]) -> Self {
        let (json, size) = (session.json(), session.setup().size());
        let letters = grid(&json["board"], size);
        let mut oracle = Self {
            board: Grid::from_fn(size, |cell| {
                (letters[cell] != '.').then_some(letters[cell] == 'X')
            }),
            counts: Vec::new(),
            fleet: uses
                .contains(&"fleet".into())
                .then(|| from_value(json["fleet"].clone()).unwrap()),
            parts: Vec::new(),
            json,
        };
        for given in oracle
            .json
            .get("givens")
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
        {
            let cell = Cell::new(number(&given["row"]), number(&given["col"]));
            oracle
                .parts
                .push((cell, given["clue"].as_str().unwrap().parse().unwrap()));
        }
        oracle.counts = uses
            .iter()
            .filter(|name| *name != "fleet")
            .map(|name| oracle.clue(name))
            .collect();
        // The grand total comes last, so that the cells of the other clues are tried first.
        oracle
            .counts
            .sort_by_key(|(cells, _)| cells.len() == size.area());
        oracle
    }

    /// Knows every clue that shows.
    pub fn with_every_clue(session: &Session) -> Self {
        let (json, size) = (session.json(), session.setup().size());
        let (letters, mut uses) = (grid(&json["board"], size), Vec::new());
        uses.extend(
            letters
                .cells_where(char::is_ascii_digit)
                .map(|cell| format!("cell {},{}", cell.row, cell.col)),
        );
        for (word, side) in [("row", size.rows), ("col", size.cols)] {
            let has_total = |&line: &usize| {
                json.get(&format!("{word}_totals"))
                    .is_none_or(|all| !all[line].is_null())
            };
            uses.extend(
                (0..side)
                    .filter(has_total)
                    .map(|line| format!("{word} {line}")),
            );
        }
        match session.setup().mode.name {
            "survey" => uses.push("total".into()),
            "solitaire" => uses.push("fleet".into()),
            _ => uses.extend(
                ('A'..)
                    .take(size.rows)
                    .map(|letter| format!("habitat {letter}")),
            ),
        }
        Self::new(session, &uses)
    }

    fn clue(&self, name: &str) -> (Vec<Cell>, usize) {
        let size = self.board.size();
        // Where no totals show, every line and habitat holds as many.
        let each = number(&self.json["hidden"]) / size.rows;
        let total = |field: &str, line: usize| {
            self.json
                .get(field)
                .map_or(each, |totals| number(&totals[line]))
        };
        match name.split([' ', ',']).collect::<Vec<_>>()[..] {
            ["total"] => (size.cells().collect(), number(&self.json["hidden"])),
            ["row", row] => {
                let row = row.parse().unwrap();
                (
                    size.cells().filter(|cell| cell.row == row).collect(),
                    total("row_totals", row),
                )
            }
            ["col", col] => {
                let col = col.parse().unwrap();
                (
                    size.cells().filter(|cell| cell.col == col).collect(),
                    total("col_totals", col),
                )
            }
            ["cell", row, col] => {
                let cell = Cell::new(row.parse().unwrap(), col.parse().unwrap());
                let digit = grid(&self.json["board"], size)[cell].to_digit(10).unwrap();
                (size.around(cell).collect(), digit as usize)
            }
            ["habitat", letter] => {
                let letters = grid(&self.json["habitats"], size);
                (
                    letters
                        .cells_where(|own| own.to_string() == letter)
                        .collect(),
                    each,
                )
            }
            _ => unreachable!("{name} is no clue"),
        }
    }

    /// Whether some board fits, on which a cell is a piece or is not.
    pub fn allows(&self, cell: Cell, is_piece: bool) -> bool {
        let mut board = self.board.clone();
        board[cell] = Some(is_piece);
        !self.boards(board, 1).is_empty()
    }

    /// Up to `most` different boards that fit, each as its pieces.
    pub fn boards(&self, mut board: Board, most: usize) -> Vec<Vec<Cell>> {
        let mut found = Vec::new();
        match &self.fleet {
            Some(fleet) => self.place_ships(&board, &[], fleet, most, &mut found),
            None => {
                // Leaving any other cell empty can break no rule.
                let beside_parts = self
                    .parts
                    .iter()
                    .flat_map(|&(cell, _)| board.size().adjacent(cell));
                let cells = Vec::from_iter(
                    self.counts
                        .iter()
                        .flat_map(|(cells, _)| cells.clone())
                        .chain(beside_parts),
                );
                self.fill(&mut board, &cells, most, &mut found);
            }
        }
        found
    }

    fn fill(&self, board: &mut Board, cells: &[Cell], most: usize, found: &mut Vec<Vec<Cell>>) {
        if found.len() == most || !self.may_fit(board) {
            return;
        }
        let Some(&cell) = cells.iter().find(|&&cell| board[cell].is_none()) else {
            return found.push(pieces(board));
        };
        for is_piece in [true, false] {
            board[cell] = Some(is_piece);
            self.fill(board, cells, most, found);
        }
        board[cell] = None;
    }

    /// Covers a piece that no ship has yet or, if there is none, places the longest ship anywhere.
    fn place_ships(
        &self,
        board: &Board,
        placed: &[Cell],
        fleet: &[usize],
        most: usize,
        found: &mut Vec<Vec<Cell>>,
    ) {
        if found.len() == most || !self.may_fit(board) {
            return;
        }
        let size = board.size();
        let uncovered = pieces(board)
            .into_iter()
            .find(|cell| !placed.contains(cell));
        if fleet.is_empty() {
            let whole = Grid::from_fn(size, |cell| Some(placed.contains(&cell)));
            if uncovered.is_none() && self.may_fit(&whole) && !found.contains(&pieces(&whole)) {
                found.push(pieces(&whole));
            }
            return;
        }
        for (index, &length) in fleet.iter().enumerate() {
            if index > 0 && (uncovered.is_none() || fleet[index - 1] == length) {
                continue;
            }
            let rest = [&fleet[..index], &fleet[index + 1..]].concat();
            for ship in ships(size, length) {
                let is_free = ship
                    .iter()
                    .all(|cell| board[*cell] != Some(false) && !placed.contains(cell));
                if is_free
                    && uncovered.is_none_or(|cell| ship.contains(&cell))
                    && let Some(next) = with_ship(board, &ship)
                {
                    self.place_ships(&next, &[placed, &ship].concat(), &rest, most, found);
                }
            }
        }
    }

    /// False if what is decided breaks a rule already.
    fn may_fit(&self, board: &Board) -> bool {
        let size = board.size();
        let may_hold = |cells: &[Cell]| -> RangeInclusive<usize> {
            let count = |state| cells.iter().filter(|&&cell| board[cell] == state).count();
            count(Some(true))..=count(Some(true)) + count(None)
        };
        let may_touch = |a: Cell, b: Cell| match (
            self.json.contains_key("habitats"),
            self.json.contains_key("fleet"),
        ) {
            (true, _) => false,
            (_, true) => a.steps_to(b) == 1,
            _ => true,
        };
        let is_apart = |piece: &Cell| {
            size.around(*piece)
                .all(|other| board[other] != Some(true) || may_touch(*piece, other))
        };
        self.counts
            .iter()
            .all(|(cells, count)| may_hold(cells).contains(count))
            && pieces(board).iter().all(is_apart)
            && self
                .parts
                .iter()
                .all(|&(cell, sign)| may_be_part(board, cell, sign))
    }
}

/// Whether the four sides of a given cell can still be as its sign says.
fn may_be_part(board: &Board, cell: Cell, sign: char) -> bool {
    use Direction::{Down, Left, Right, Up};
    let shapes: &[&[Direction]] = match sign {
        '~' | '*' => return true,
        'o' => &[&[]],
        '<' => &[&[Right]],
        '>' => &[&[Left]],
        '^' => &[&[Down]],
        'v' => &[&[Up]],
        _ => &[&[Left, Right], &[Up, Down]],
    };
    let state = |way| {
        board
            .size()
            .step(cell, way)
            .map_or(Some(false), |next| board[next])
    };
    shapes.iter().any(|joined| {
        Direction::ALL
            .iter()
            .all(|way| state(*way).is_none_or(|is_piece| is_piece == joined.contains(way)))
    })
}

fn ships(size: Size, length: usize) -> impl Iterator<Item = Vec<Cell>> {
    let ways = if length == 1 {
        &[(0, 1)][..]
    } else {
        &[(0, 1), (1, 0)]
    };
    let from = move |start: Cell| {
        ways.iter().map(move |(down, across)| {
            Vec::from_iter(
                (0..length)
                    .map(|step| Cell::new(start.row + step * down, start.col + step * across)),
            )
        })
    };
    size.cells()
        .flat_map(from)
        .filter(move |ship| size.contains(ship[length - 1]))
}

fn with_ship(board: &Board, ship: &[Cell]) -> Option<Board> {
    let mut next = board.clone();
    for cell in ship
        .iter()
        .flat_map(|&cell| board.size().around(cell))
        .filter(|cell| !ship.contains(cell))
    {
        if next[cell].replace(false) == Some(true) {
            return None;
        }
    }
    ship.iter().for_each(|&cell| next[cell] = Some(true));
    Some(next)
}

fn pieces(board: &Board) -> Vec<Cell> {
    board.cells_where(|&state| state == Some(true)).collect()
}

fn grid(rows: &Value, size: Size) -> Grid<char> {
    Grid::from_fn(size, |cell| {
        rows[cell.row].as_str().unwrap().as_bytes()[cell.col].into()
    })
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

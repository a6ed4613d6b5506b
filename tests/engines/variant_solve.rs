//! The solver for any size and rules, against published answers and a naive search.

use std::collections::BTreeSet;
use std::iter::from_fn;
use std::ops::ControlFlow;

use gridlet::sudoku::variant::{
    Generator, Killer, Line, Outcome, PlayersSolution, PuzzleBuf, Request, Solution, Solver,
    Symbols, digit_bit, fast_solver_workspace_words, solver_workspace_words, symbol,
};
use gridlet::unstable::{Cpu, sudoku_with_allowance, sudoku_with_cpu};
use gridlet::{Budget, Error, Step, Tally};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::support::{data, dirty, sliced};

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        (self.0.next_u64() % end as u64) as usize
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
        items
    }
}

/// A puzzle in the plainest terms, beside its line.
struct Model {
    size: usize,
    line: String,
    /// For each cell, the digits to try and the cells that must differ from it.
    digits: Vec<Vec<u8>>,
    peers: Vec<BTreeSet<usize>>,
    is_non_consecutive: bool,
    cages: Vec<(usize, Vec<usize>)>,
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

impl Model {
    fn blank(width: usize, height: usize) -> Self {
        let size = width * height;
        let mut model = Self {
            size,
            line: format!("box={width}x{height}"),
            digits: vec![(1..=size as u8).collect(); size * size],
            peers: vec![BTreeSet::new(); size * size],
            is_non_consecutive: false,
            cages: Vec::new(),
        };
        model.separate(|a, b| a / size == b / size || a % size == b % size);
        model
    }

    fn separate(&mut self, must_differ: impl Fn(usize, usize) -> bool) {
        let cells = self.peers.len();
        for (a, peers) in self.peers.iter_mut().enumerate() {
            peers.extend((0..cells).filter(|&b| a != b && must_differ(a, b)));
        }
    }

    fn distance(size: usize, a: usize, b: usize) -> (usize, usize) {
        ((a / size).abs_diff(b / size), (a % size).abs_diff(b % size))
    }

    /// Random rules around a grid that often obeys them, with enough givens for a naive search.
    fn random(dice: &mut Dice) -> Self {
        let (width, height) =
            [(2, 2), (5, 1), (3, 2), (2, 3), (3, 2), (4, 2), (3, 3), (5, 2)][dice.below(8)];
        let mut model = Self::blank(width, height);
        let size = model.size;
        let mut regions: Vec<usize> = (0..size * size)
            .map(|cell| cell / size / height * height + cell % size / width)
            .collect();
        if size <= 6 && dice.one_in(3) {
            (0..3).for_each(|_| regions.swap(dice.below(size * size), dice.below(size * size)));
            model.line += &format!(
                " regions={}",
                joined(regions.iter().map(|&region| symbol(region as u8 + 1)), "")
            );
        }
        model.separate(|a, b| regions[a] == regions[b]);
        let grid = if size <= 6 {
            model.add_named_rules(dice);
            model.digits =
                model.digits.iter().map(|digits| dice.shuffled(digits.clone())).collect();
            model.solutions(100).0.pop_first()
        } else {
            let names = dice.shuffled(1..=size as u8);
            let shift = |row: usize| row % height * width + row / height;
            Some(
                (0..size * size)
                    .map(|cell| names[(shift(cell / size) + cell % size) % size])
                    .collect(),
            )
        };
        let grid =
            grid.unwrap_or_else(|| (0..size * size).map(|_| dice.below(size) as u8 + 1).collect());
        model.add_houses(&grid, dice);
        if dice.one_in(2) {
            model.add_cages(&grid, dice);
        }
        model.add_clues(&grid, dice);
        model
    }

    fn add_named_rules(&mut self, dice: &mut Dice) {
        let size = self.size;
        let names: Vec<_> = ["diagonal", "anti-knight", "anti-king", "non-consecutive"]
            .into_iter()
            .filter(|_| dice.one_in(5))
            .collect();
        let has = |name| names.contains(&name);
        self.is_non_consecutive = has("non-consecutive");
        self.separate(|a, b| {
            let both = |is_on: &dyn Fn(usize) -> bool| is_on(a) && is_on(b);
            let (rows, columns) = Self::distance(size, a, b);
            has("diagonal")
                && (both(&|cell| cell / size == cell % size)
                    || both(&|cell| cell / size + cell % size == size - 1))
                || has("anti-knight") && rows * columns == 2
                || has("anti-king") && rows * columns == 1
        });
        if !names.is_empty() {
            self.line += &format!(" rules={}", names.join(","));
        }
    }

    fn add_houses(&mut self, grid: &[u8], dice: &mut Dice) {
        let mut houses = Vec::new();
        for _ in 0..dice.below(5).saturating_sub(2) {
            let mut seen = BTreeSet::new();
            let mut house = dice.shuffled(0..grid.len());
            house.retain(|&cell| seen.insert(grid[cell]));
            if house.len() == self.size {
                self.separate(|a, b| house.contains(&a) && house.contains(&b));
                houses.push(joined(house, ","));
            }
        }
        if !houses.is_empty() {
            self.line += &format!(" houses={}", houses.join(";"));
        }
    }

    fn add_cages(&mut self, grid: &[u8], dice: &mut Dice) {
        let mut free = dice.shuffled(0..grid.len());
        let (gaps, largest) = (dice.below(3), 3 + dice.below(self.size - 2));
        while let Some(first) = free.pop() {
            let mut cage = vec![first];
            for _ in 0..dice.below(largest) + 1 {
                let joins = |&other: &usize| {
                    cage.iter().all(|&cell| grid[cell] != grid[other])
                        && cage
                            .iter()
                            .map(|&cell| Self::distance(self.size, cell, other))
                            .any(|(a, b)| a + b == 1)
                };
                cage.extend(free.iter().position(joins).map(|place| free.swap_remove(place)));
            }
            if dice.below(4) >= gaps {
                self.separate(|a, b| cage.contains(&a) && cage.contains(&b));
                self.cages.push((cage.iter().map(|&cell| usize::from(grid[cell])).sum(), cage));
            }
        }
        if !self.cages.is_empty() {
            let cages =
                self.cages.iter().map(|(sum, cells)| format!("{sum}:{}", joined(cells, ",")));
            self.line += &format!(" cages={}", joined(cages, ";"));
        }
    }

    fn add_clues(&mut self, grid: &[u8], dice: &mut Dice) {
        let mut percent = [0, 0, 0, 0, 5, 15, 25, 0, 40, 45, 50][self.size];
        if self.cages.len() > self.size * 3 / 2 {
            percent -= percent.min(20);
        }
        let (has_marks, mut givens, mut marks) = (dice.one_in(3), String::new(), Vec::new());
        for (digits, &right) in self.digits.iter_mut().zip(grid) {
            digits.retain(|&digit| digit == right || !has_marks || !dice.one_in(6));
            marks.push(digits.iter().map(|&digit| symbol(digit)).collect::<String>());
            let given = if dice.one_in(150) { dice.below(self.size) as u8 + 1 } else { right };
            let is_given = dice.below(100) < percent;
            digits.retain(|&digit| !is_given || digit == given);
            givens.push(symbol(if is_given { given } else { 0 }));
        }
        self.line += &format!(" givens={givens} marks={}", marks.join(","));
    }

    fn fits(&self, grid: &[u8], cell: usize, digit: u8) -> bool {
        let is_adjacent = |other| matches!(Self::distance(self.size, cell, other), (0, 1) | (1, 0));
        self.peers[cell].iter().filter(|&&other| grid[other] != 0).all(|&other| {
            grid[other] != digit
                && !(self.is_non_consecutive
                    && is_adjacent(other)
                    && grid[other].abs_diff(digit) == 1)
        }) && self.cages.iter().filter(|(_, cells)| cells.contains(&cell)).all(|(sum, cells)| {
            let total = usize::from(digit)
                + cells.iter().map(|&cell| usize::from(grid[cell])).sum::<usize>();
            let blanks = cells.iter().filter(|&&cell| grid[cell] == 0).count() - 1;
            (total + blanks..=total + blanks * self.size).contains(sum)
        })
    }

    /// The solutions that turn up within so many steps, and whether those are all.
    fn solutions(&self, mut steps: u32) -> (BTreeSet<Vec<u8>>, bool) {
        let mut found = BTreeSet::new();
        self.fill(&mut vec![0; self.peers.len()], &mut steps, &mut found);
        (found, steps != 0)
    }

    fn fill(&self, grid: &mut Vec<u8>, steps: &mut u32, found: &mut BTreeSet<Vec<u8>>) {
        let options = |cell: usize| {
            (
                cell,
                self.digits[cell]
                    .iter()
                    .filter(|&&digit| self.fits(grid, cell, digit))
                    .collect::<Vec<_>>(),
            )
        };
        let blanks = (0..grid.len()).filter(|&cell| grid[cell] == 0);
        let Some((cell, digits)) = blanks.map(options).min_by_key(|(_, digits)| digits.len())
        else {
            found.insert(grid.clone());
            return;
        };
        for &digit in digits {
            if *steps != 0 {
                *steps -= 1;
                grid[cell] = digit;
                self.fill(grid, steps, found);
            }
        }
        grid[cell] = 0;
    }
}

fn solver<'a>(puzzle: &'a PuzzleBuf, workspace: &'a mut [u64], allowance: u32) -> Solver<'a> {
    sudoku_with_allowance(Solver::new(puzzle, workspace).unwrap(), allowance)
}

/// From the least that works, through room for sums, snapshots and a few clauses, to plenty.
fn workspace_sizes(size: u8) -> impl Iterator<Item = usize> {
    let least = solver_workspace_words(size);
    std::iter::successors(Some(least), move |words| Some(words + (words - least) / 2 + 40))
        .take_while(move |&words| words < 100 * least)
        .chain([fast_solver_workspace_words(size)])
}

#[test]
fn random_rules_agree_with_a_naive_search() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(13));
    let mut verdicts = [0; 3];
    for _ in 0..300 {
        let model = Model::random(&mut dice);
        let (expected, true) = model.solutions(1000) else { continue };
        let expected = Vec::from_iter(expected);
        verdicts[expected.len().min(2)] += 1;
        let puzzle: PuzzleBuf = model.line.parse().unwrap();
        for words in workspace_sizes(model.size as u8) {
            let (mut workspace, allowance) = (dirty(words), [0, 1, 2, 3, 20][dice.below(5)]);
            let cpu = dice.shuffled(Cpu::all())[0];
            let mut whole = Vec::new();
            sudoku_with_cpu(solver(&puzzle, &mut workspace, allowance), cpu).enumerate(
                |solution| {
                    whole.push(solution.to_vec());
                    ControlFlow::Continue(())
                },
            );
            let mut stepper = sudoku_with_cpu(solver(&puzzle, &mut workspace, allowance), cpu);
            let slices = [1, dice.below(9) as u32, 1 + dice.below(50) as u32];
            assert_eq!(sliced(&slices, |budget| stepper.step(budget).map(<[u8]>::to_vec)), whole);
            whole.sort();
            assert_eq!(whole, expected, "{} in {words} words", model.line);
        }
        let is_known = |solution: &[u8]| expected.contains(&solution.to_vec());
        match Solver::new(&puzzle, &mut dirty(fast_solver_workspace_words(6))).unwrap().solve() {
            Outcome::Conflict(_) | Outcome::NoSolution => assert!(expected.is_empty()),
            Outcome::Unique(only) => assert_eq!(expected, [only]),
            Outcome::Multiple(one, other) => {
                assert!(one != other && is_known(one) && is_known(other))
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 25), "{verdicts:?}");
}

/// Enters digits and strikes others at random, mostly as some solution or other has them.
fn play_at_random(game: &mut PuzzleBuf, solutions: &[Vec<u8>], dice: &mut Dice) {
    let shape = game.shape();
    for cell in 0..shape.cell_count() {
        let digit = match solutions.get(dice.below(solutions.len() + 1)) {
            Some(solution) => solution[usize::from(cell)],
            None => 1 + dice.below(shape.size().into()) as u8,
        };
        if game.digit(cell) == 0 && dice.one_in(8) {
            game.set_entry(cell, digit).unwrap();
        }
        if dice.one_in(5) {
            game.set_struck(cell, digit_bit(digit)).unwrap();
        }
    }
}

#[test]
fn the_players_solution_keeps_the_most_of_their_work_in_order() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(23));
    let mut departures = 0;
    for _ in 0..300 {
        let model = Model::random(&mut dice);
        let (solutions, true) = model.solutions(1000) else { continue };
        let solutions = Vec::from_iter(solutions);
        let mut game: PuzzleBuf = model.line.parse().unwrap();
        play_at_random(&mut game, &solutions, &mut dice);
        let kept = |solution: &[u8]| {
            let entries = game.entries().iter().zip(solution).map(|(entry, digit)| entry == digit);
            let notes = game.notes().iter().zip(solution);
            Vec::from_iter(
                entries.chain(notes.map(|(notes, &digit)| notes & digit_bit(digit) != 0)),
            )
        };
        let best = solutions.iter().map(|solution| kept(solution)).max();
        for words in workspace_sizes(model.size as u8).step_by(4) {
            let mut workspace = dirty(words);
            let own = |found: Solution<'_>| (found.digits.to_vec(), found.is_unique);
            let whole = PlayersSolution::new(&game, &mut workspace).unwrap().solve().map(own);
            let mut search = PlayersSolution::new(&game, &mut workspace).unwrap();
            assert_eq!(sliced(&[1, 0, 5], |budget| search.step(budget).map(own)), whole.as_slice());
            assert_eq!(whole.as_ref().map(|(digits, _)| kept(digits)), best, "{game}");
            let Some((digits, is_unique)) = whole else { continue };
            assert!(solutions.contains(&digits) && is_unique == (solutions.len() == 1), "{game}");
            let first = Solver::new(&game, &mut workspace).unwrap().first_solution();
            departures += usize::from(first != Some(&digits));
        }
    }
    assert!(departures > 25, "{departures}");
}

#[test]
fn the_players_solution_of_a_unique_puzzle_costs_what_solving_does() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(24));
    for rules in ["box=3x3", "box=3x3 rules=diagonal"] {
        let mut game: PuzzleBuf = rules.parse().unwrap();
        let mut workspace = dirty(solver_workspace_words(9) + 1000);
        let mut request = Request::new(2, 0);
        request.minimal = true;
        Generator::new(&mut game, &request, &mut workspace).unwrap().generate().unwrap();
        play_at_random(&mut game, &[], &mut dice);
        let [mut solving, mut heading] = [u32::MAX; 2].map(Budget::new);
        let mut solver = Solver::new(&game, &mut workspace).unwrap();
        while solver.step(&mut solving) != Step::Finished {}
        let mut search = PlayersSolution::new(&game, &mut workspace).unwrap();
        assert!(matches!(search.step(&mut heading), Step::Found(found) if found.is_unique));
        assert_eq!(heading, solving);
        let short = &mut workspace[..solver_workspace_words(9) - 1];
        assert_eq!(PlayersSolution::new(&game, short).err(), Some(Error::WorkspaceTooSmall));
    }
}

/// These need restarts, and all that a search does once it has met many dead ends.
#[test]
fn every_kernel_agrees_on_harder_puzzles() {
    for (rules, killer) in [
        ("box=3x3 rules=diagonal,windoku", Killer::No),
        ("box=3x3 rules=anti-knight", Killer::No),
        ("box=3x3", Killer::CagesOnly),
        ("box=5x2", Killer::WithGivens),
        ("box=4x3 rules=diagonal", Killer::No),
    ] {
        for seed in 0..3 {
            let mut puzzle: PuzzleBuf = rules.parse().unwrap();
            let mut workspace = dirty(fast_solver_workspace_words(puzzle.shape().size()) + 1000);
            let mut request = Request::new(2, seed);
            (request.killer, request.minimal) = (killer, true);
            Generator::new(&mut puzzle, &request, &mut workspace).unwrap().generate().unwrap();
            if let Some(cell) = puzzle.givens().iter().position(|&given| given != 0) {
                puzzle.set_given(cell as u16, 0).unwrap();
            }
            assert_kernels_agree(&puzzle, &mut workspace);
        }
    }
}

/// The naive search is too slow for these. The marks leave a few digits in each cell, which is
/// when one cell or house bears on its neighbours before anything is placed.
#[test]
fn every_kernel_agrees_on_rules_about_nearby_cells() {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(25));
    for (rules, percent) in [
        ("box=4x2 rules=non-consecutive", 78),
        ("box=3x3 rules=non-consecutive", 66),
        ("box=3x3 rules=non-consecutive,anti-king", 70),
        ("box=3x3 rules=anti-king", 53),
        ("box=3x3 rules=anti-knight cages=15:0,1,9;25:30,31,32,40,49", 64),
        ("box=4x3 rules=non-consecutive", 45),
        ("box=4x4 rules=non-consecutive", 30),
    ] {
        let blank: PuzzleBuf = rules.parse().unwrap();
        let size = blank.shape().size();
        let mut workspace = dirty(fast_solver_workspace_words(size));
        let grid = Solver::new(&blank, &mut workspace).unwrap().first_solution().unwrap().to_vec();
        for _ in 0..5 {
            let marks = grid.iter().map(|&right| {
                let digits =
                    (1..=size).filter(|&digit| digit == right || dice.below(100) < percent);
                digits.map(symbol).collect::<String>()
            });
            let puzzle: PuzzleBuf =
                format!("{rules} marks={}", joined(marks, ",")).parse().unwrap();
            assert!(assert_kernels_agree(&puzzle, &mut workspace).contains(&grid));
        }
    }
}

/// Returns the solutions, which the learning search and every kernel of the small one must all list.
fn assert_kernels_agree(puzzle: &PuzzleBuf, workspace: &mut [u64]) -> Vec<Vec<u8>> {
    let mut list = |cpu, allowance| {
        let mut solver = sudoku_with_cpu(solver(puzzle, workspace, allowance), cpu);
        let mut found = Vec::from_iter(from_fn(|| solver.next_solution().map(<[u8]>::to_vec)));
        found.sort();
        found
    };
    let learned = list(Cpu::Portable, 1);
    assert!(!learned.is_empty() && learned.is_sorted_by(|one, next| one < next));
    assert!(learned.iter().all(|solution| puzzle.validate(solution) == Ok(None)));
    assert!(Cpu::all().all(|cpu| list(cpu, 0) == learned), "{puzzle}");
    learned
}

#[test]
fn blank_grids_have_their_published_counts() {
    // Latin squares of order 5 are OEIS A002860.
    for (line, count) in [("box=2x2", 288), ("box=2x2 rules=diagonal", 48), ("box=5x1", 161_280)] {
        let puzzle: PuzzleBuf = line.parse().unwrap();
        for allowance in [0, 1] {
            let mut workspace = dirty(fast_solver_workspace_words(5));
            assert_eq!(solver(&puzzle, &mut workspace, allowance).count(u64::MAX).found, count);
        }
    }
}

#[test]
fn blank_grids_of_every_size_are_filled() {
    for size in 4..=25 {
        let puzzle: PuzzleBuf = format!("box={}", usual_box(size)).parse().unwrap();
        let mut workspace = vec![0; fast_solver_workspace_words(size)];
        let solution = Solver::new(&puzzle, &mut workspace).unwrap().first_solution().unwrap();
        assert!(!solution.contains(&0));
        assert_eq!(puzzle.validate(solution), Ok(None));
    }
}

fn usual_box(size: u8) -> String {
    let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap();
    format!("{}x{height}", size / height)
}

#[test]
fn thirteen_cells_that_share_twelve_digits_are_refuted() {
    let marks = (0..625).map(|cell| if (300..313).contains(&cell) { "123456789ABC" } else { "." });
    let puzzle: PuzzleBuf = format!("box=5x5 marks={}", joined(marks, ",")).parse().unwrap();
    let mut workspace = vec![0; fast_solver_workspace_words(25)];
    let mut solver = Solver::new(&puzzle, &mut workspace).unwrap();
    assert_eq!(solver.step(&mut gridlet::Budget::new(20_000)), gridlet::Step::Finished);
}

#[test]
fn a_conflict_is_named_and_a_limit_is_kept() {
    let mut workspace = dirty(solver_workspace_words(4));
    let clash: PuzzleBuf = "box=2x2 rules=diagonal givens=1..............1".parse().unwrap();
    let outcome = Solver::new(&clash, &mut workspace).unwrap().solve();
    assert_eq!(outcome, Outcome::Conflict(clash.conflict().unwrap()));

    let blank: PuzzleBuf = "box=2x2".parse().unwrap();
    let mut solver = Solver::new(&blank, &mut workspace).unwrap();
    assert!(matches!(solver.count(88), Tally { found: 88, stopped: true, .. }));
    assert!(matches!(solver.count(999), Tally { found: 200, stopped: false, .. }));
}

#[test]
fn the_least_workspace_is_exact() {
    for size in 4..=25 {
        let puzzle: PuzzleBuf = format!("box={}", usual_box(size)).parse().unwrap();
        let mut workspace = dirty(solver_workspace_words(size));
        assert_eq!(Solver::new(&puzzle, &mut workspace[1..]).err(), Some(Error::WorkspaceTooSmall));
        assert_eq!(workspace, dirty(workspace.len()));
        assert!(Solver::new(&puzzle, &mut workspace).is_ok());
        assert!(fast_solver_workspace_words(size) * 8 <= 16 << 20);
    }
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn published_puzzles_get_their_answers() {
    let mut workspace = dirty(fast_solver_workspace_words(25));
    for line in data("sudoku/variants.txt").lines() {
        let (puzzle, notes): (PuzzleBuf, _) = (line.parse().unwrap(), Line::new(line.as_bytes()));
        let words = fast_solver_workspace_words(puzzle.shape().size());
        let note = |key| notes.get(key).map(|value| String::from_utf8_lossy(value).into_owned());
        let count = match Solver::new(&puzzle, &mut workspace[..words]).unwrap().solve() {
            Outcome::Conflict(_) | Outcome::NoSolution => "0",
            Outcome::Unique(solution) => {
                assert_eq!(Some(Symbols(solution).to_string()), note("solution"), "{line}");
                "1"
            }
            Outcome::Multiple(one, other) => {
                assert_ne!(one, other);
                assert_eq!([one, other].map(|solution| puzzle.validate(solution)), [Ok(None); 2]);
                "2"
            }
        };
        assert_eq!(Some(count), note("solutions").as_deref(), "{line}");
    }
}

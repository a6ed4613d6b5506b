//! The canonical form, against trying every disguise.

use gridlet::sudoku::Grid;
use proptest::prelude::*;

use crate::support;
use crate::support::naive_sudoku::{self as naive, Cells};
use crate::support::seeded;

/// The 1,296 orders of nine lines that keep each three together.
fn line_orders() -> Vec<[usize; 9]> {
    let all = (0..27).map(|number| [number / 9, number / 3 % 3, number % 3]);
    let threes: Vec<_> = all.filter(|[a, b, c]| a != b && b != c && a != c).collect();
    let order = |number: usize| {
        let digit = |place: u32| threes[number / 6_usize.pow(place) % 6];
        std::array::from_fn(|line| 3 * digit(3)[line / 3] + digit(line as u32 / 3)[line % 3])
    };
    (0..1296).map(order).collect()
}

fn arranged<'a>(
    cells: &'a Cells,
    is_transposed: bool,
    rows: &'a [usize; 9],
    columns: &'a [usize; 9],
) -> impl Iterator<Item = u8> + Clone + 'a {
    (0..81).map(move |cell| {
        let (row, column) = (rows[cell / 9], columns[cell % 9]);
        cells[if is_transposed { 9 * column + row } else { 9 * row + column }]
    })
}

fn renamed(digits: impl Iterator<Item = u8> + Clone) -> impl Iterator<Item = u8> + Clone {
    digits.scan(([0; 10], 0), |(names, count), digit| {
        if digit != 0 && names[digit as usize] == 0 {
            *count += 1;
            names[digit as usize] = *count;
        }
        Some(names[digit as usize])
    })
}

fn least_of_all(cells: &Cells) -> Vec<u8> {
    let (orders, mut least) = (line_orders(), vec![9; 81]);
    for is_transposed in [false, true] {
        for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |c| (rows, c)))
        {
            let grid = renamed(arranged(cells, is_transposed, rows, columns));
            if grid.clone().lt(least.iter().copied()) {
                least = grid.collect();
            }
        }
    }
    least
}

fn without_conflict(blanks: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Cells> {
    naive::puzzles(blanks).prop_filter("a conflict", |cells| naive::conflict(cells).is_none())
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn it_is_the_least_of_all_disguises(cells in without_conflict(0..=75)) {
        prop_assert_eq!(Grid::new(&cells)?.canonical().unwrap().cells().to_vec(), least_of_all(&cells));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_disguise_changes_it(
        cells in without_conflict(0..=72),
        (is_transposed, rows, columns) in (any::<bool>(), 0..1296_usize, 0..1296_usize),
        names in Just((1..=9).collect::<Vec<u8>>()).prop_shuffle(),
    ) {
        let orders = line_orders();
        let disguise: Vec<_> = arranged(&cells, is_transposed, &orders[rows], &orders[columns])
            .map(|digit| if digit == 0 { 0 } else { names[digit as usize - 1] })
            .collect();
        let disguise = Grid::new(&disguise.try_into().unwrap())?;
        prop_assert_eq!(disguise.canonical(), Grid::new(&cells)?.canonical());
    }
}

#[test]
fn the_empty_grid_is_its_own_and_a_conflict_has_none() {
    assert_eq!(Grid::EMPTY.canonical(), Ok(Grid::EMPTY));
    let full_of_ones = Grid::new(&[1; 81]).unwrap();
    assert_eq!(full_of_ones.canonical(), Err(full_of_ones.conflict().unwrap()));
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn the_known_17_clue_puzzles_are_all_different() {
    let data = support::data("sudoku/17clue.txt");
    let forms = data.lines().map(|line| line.parse::<Grid>().unwrap().canonical().unwrap());
    assert_eq!(forms.collect::<std::collections::BTreeSet<_>>().len(), data.lines().count());
}

#[test]
#[cfg(feature = "cli")]
fn the_command_answers_each_puzzle() {
    let [first, last, twice] = ["7.", ".", "77"].map(|start| format!("{start:.<80}"));
    let least = format!("{:.>81}\n", 1);
    support::cli::gridlet("sudoku canonical", format!("{first}.\n{last}3\n"))
        .prints(0, &least.repeat(2));
    assert!(support::cli::gridlet("sudoku canonical", twice + ".").out.starts_with("invalid: "));
}

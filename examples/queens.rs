//! Draws the solutions for n = 6, then validates a Sudoku grid: `cargo run --example queens`.

use gridlet::queens::{Scope, Search};

fn main() -> Result<(), gridlet::Error> {
    for solution in Search::new(6, Scope::All)? {
        println!("{solution}\n");
    }
    let mut cells = [0; 81];
    (cells[3], cells[75]) = (8, 8);
    match gridlet::sudoku::validate(&cells)? {
        Some(conflict) => println!("{conflict}"),
        None => println!("valid"),
    }
    Ok(())
}

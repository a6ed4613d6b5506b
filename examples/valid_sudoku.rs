//! Tells whether a partly filled board is valid, with no digit twice in a row, a column or a box:
//! `cargo run --example valid_sudoku`.

fn report(cells: &[u8; 81]) -> Result<(), gridlet::Error> {
    match gridlet::sudoku::validate(cells)? {
        Some(conflict) => println!("invalid: {conflict}"),
        None => println!("valid"),
    }
    Ok(())
}

fn main() -> Result<(), gridlet::Error> {
    // In reading order, with 0 for a blank.
    #[rustfmt::skip]
    let mut cells = [
        6, 0, 0,  3, 8, 0,  0, 0, 5,
        9, 0, 0,  0, 6, 7,  0, 0, 2,
        8, 0, 2,  4, 5, 0,  0, 1, 0,
        5, 0, 0,  0, 0, 0,  0, 2, 0,
        0, 0, 0,  2, 1, 3,  0, 0, 0,
        0, 0, 0,  8, 9, 0,  0, 7, 0,
        0, 9, 0,  0, 4, 0,  7, 3, 8,
        0, 0, 4,  9, 0, 8,  0, 0, 0,
        0, 0, 0,  0, 3, 0,  0, 0, 0,
    ];
    report(&cells)?;
    cells[1] = 9;
    report(&cells)
}

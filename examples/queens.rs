//! Draws every solution for n, which is 6 unless it is given: `cargo run --example queens 4`.

use gridlet::queens::{Scope, Search};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n = std::env::args().nth(1).map_or(Ok(6), |n| n.parse())?;
    let mut found = 0_u64;
    for solution in Search::new(n, Scope::All)? {
        println!("{solution}\n");
        found += 1;
    }
    println!("solutions: {found}");
    Ok(())
}

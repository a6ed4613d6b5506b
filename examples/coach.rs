//! Coaches a game in progress, in Spanish: each hint in its four stages, until the grid is full.

use gridlet::sudoku::variant::{
    Coach, CoachOptions, PlayersSolution, PuzzleBuf, coach_workspace_words,
    fast_solver_workspace_words,
};
use gridlet::{Phrasebook, Stage};

const SPANISH: Phrasebook<'_> = Phrasebook::new(include_str!("spanish.txt"));

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game: PuzzleBuf = "box=3x2 givens=...6....3.5..3...65...4..6.2....5...".parse()?;
    game.set_entry(0, 2)?;

    let mut for_solver = vec![0; fast_solver_workspace_words(6)];
    let solution = PlayersSolution::new(&game, &mut for_solver)?.solve().ok_or("no solution")?;

    let mut options = CoachOptions::default();
    options.is_unique = solution.is_unique;
    let mut for_coach = vec![0; coach_workspace_words(game.rules(), options.techniques)];
    let mut coach = Coach::new(&game, solution.digits, options, &mut for_coach)?;
    while let Some(hint) = coach.hint() {
        for &stage in Stage::ALL {
            println!("{}", hint.text(stage, SPANISH));
        }
        println!();
        coach.follow();
    }
    Ok(())
}

//! Many classic puzzles at once. Each call takes their digits end to end, and gives `null` if a cell
//! is above 9.

use gridlet::host::{Verdict, Workspace};
use gridlet::sudoku::{self, BATCH_WORKSPACE_WORDS, Outcome};

use crate::call::{bytes, calls, json};

const CELLS: usize = 81;

calls! {
    /// A solution of each or zeros, end to end, and then the number of each one's verdict.
    fn sudoku_solve_batch(arguments) {
        let cells = arguments.take().bytes;
        let (puzzles, mut workspace) = (cells.as_chunks().0, Workspace::new(BATCH_WORKSPACE_WORDS));
        let (mut reply, mut has_bad_cell) = (vec![0; cells.len() + puzzles.len()], false);
        let (solutions, verdicts) = reply.split_at_mut(cells.len());
        let solutions = solutions.as_chunks_mut::<CELLS>().0;
        sudoku::solve_batch(puzzles, &mut workspace, |index, outcome| {
            let (verdict, solution) = match outcome {
                Ok(Outcome::Unique(only)) => (Verdict::Unique, Some(only)),
                Ok(Outcome::Multiple(one, _)) => (Verdict::Multiple, Some(one)),
                Ok(Outcome::NoSolution) => (Verdict::Unsolvable, None),
                Ok(Outcome::Conflict(_)) => (Verdict::Invalid, None),
                Err(_) => return has_bad_cell = true,
            };
            verdicts[index] = verdict as u8;
            if let Some(solution) = solution {
                solutions[index] = *solution.cells();
            }
        });
        if has_bad_cell { json(()) } else { bytes(reply) }
    }

    fn sudoku_count_batch(arguments) {
        let (cells, limit) = (arguments.take().bytes, arguments.json()?);
        let (puzzles, mut workspace) = (cells.as_chunks().0, Workspace::new(BATCH_WORKSPACE_WORDS));
        let mut counts = vec![None; puzzles.len()];
        sudoku::count_batch(puzzles, limit, &mut workspace, |index, tally| {
            counts[index] = tally.ok().map(|tally| tally.found);
        });
        json(counts.into_iter().collect::<Option<Vec<_>>>())
    }

    /// A 1 for each that breaks no rule, and otherwise a 0.
    fn sudoku_validate_batch(arguments) {
        let cells = arguments.take().bytes;
        let is_valid = |puzzle| Some(u8::from(sudoku::validate(puzzle).ok()?.is_none()));
        let answers: Option<Vec<u8>> = cells.as_chunks().0.iter().map(is_valid).collect();
        answers.map_or_else(|| json(()), bytes)
    }
}

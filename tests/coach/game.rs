//! Plays a game by the coach's hints, and checks each of them.

use gridlet::sudoku::variant::*;
use gridlet::{Phrasebook, Stage};

use crate::checker::{Checker, exclude};
use crate::support::dirty;

pub struct Game {
    pub puzzle: PuzzleBuf,
    pub solution: Vec<u8>,
}

impl Game {
    /// From a puzzle line, or a line that starts with a classic grid.
    pub fn new(line: &str) -> Self {
        let classic = || format!("box=3x3 givens={}", &line[..81]).parse();
        let puzzle: PuzzleBuf = if line.contains('=') { line.parse() } else { classic() }.unwrap();
        let solution = match line.split(' ').find_map(|field| field.strip_prefix("solution=")) {
            Some(digits) => digits.bytes().map(|symbol| digit_of(symbol).unwrap()).collect(),
            None => {
                let mut workspace = vec![0; fast_solver_workspace_words(puzzle.shape().size())];
                Solver::new(&puzzle, &mut workspace).unwrap().first_solution().unwrap().to_vec()
            }
        };
        Self { puzzle, solution }
    }

    pub fn with_coach<T>(
        &self,
        options: CoachOptions,
        work: impl FnOnce(&mut Coach<'_>) -> T,
    ) -> T {
        let words = coach_workspace_words(self.puzzle.rules(), options.techniques);
        self.with_coach_in(words, options, work)
    }

    pub fn with_coach_in<T>(
        &self,
        words: usize,
        options: CoachOptions,
        work: impl FnOnce(&mut Coach<'_>) -> T,
    ) -> T {
        let mut workspace = dirty(words.min(4096));
        workspace.resize(words, 0);
        work(&mut Coach::new(&self.puzzle, &self.solution, options, &mut workspace).unwrap())
    }

    /// Follows every hint to the end, and returns their techniques.
    pub fn play(&self, options: CoachOptions) -> Vec<Technique> {
        self.with_coach(options, |coach| self.follow(coach, usize::MAX))
    }

    /// Follows up to `limit` hints, checking each, and that the next starts where it left off.
    pub fn follow(&self, coach: &mut Coach<'_>, limit: usize) -> Vec<Technique> {
        let (mut techniques, mut expected) = (Vec::new(), None::<Vec<u32>>);
        while techniques.len() < limit
            && let Some(hint) = coach.hint()
        {
            assert!(
                expected.is_none_or(|expected| expected == hint.candidates()),
                "{}",
                &*self.puzzle
            );
            self.check(&hint);
            expected = Some(self.candidates_after(&hint));
            techniques.push(hint.technique());
            coach.follow();
        }
        if techniques.len() < limit {
            assert!(expected.is_none_or(|left| left.iter().all(|&digits| digits == 0)));
        }
        techniques
    }

    fn candidates_after(&self, hint: &Hint<'_>) -> Vec<u32> {
        let mut candidates = hint.candidates().to_vec();
        for (cell, digits) in (0..).zip(&mut candidates) {
            for digit in (1..=25)
                .filter(|&digit| hint.candidates()[usize::from(cell)] & digit_bit(digit) != 0)
            {
                let at = Candidate { cell, digit };
                let is_gone = hint.eliminations().any(|struck| struck == at)
                    || hint
                        .placements()
                        .any(|placed| placed == at || exclude(self.puzzle.rules(), placed, at));
                *digits &= if is_gone { !digit_bit(digit) } else { !0 };
            }
        }
        candidates
    }

    fn check(&self, hint: &Hint<'_>) {
        let context = || format!("{}\n{}: {hint}", &*self.puzzle, hint.technique());
        let is_true = |at: Candidate| self.solution[usize::from(at.cell)] == at.digit;
        let is_open =
            |at: Candidate| hint.candidates()[usize::from(at.cell)] & digit_bit(at.digit) != 0;
        let placed = hint.placements().map(|at| (at, true));
        let mut results: Vec<_> = placed.chain(hint.eliminations().map(|at| (at, false))).collect();
        let is_mistake = matches!(hint.technique(), Technique::WrongEntry | Technique::WrongNote);
        assert_eq!(results.is_empty(), is_mistake, "{}", context());
        assert!(
            results.iter().all(|&(at, way)| is_open(at) && is_true(at) == way),
            "{}",
            context()
        );
        let mut shown = hint.pattern().chain(hint.extras()).chain(hint.helpers());
        assert!(is_mistake || shown.all(is_open), "{}", context());
        assert!(
            hint.houses().next().is_some_and(|house| house < self.puzzle.rules().house_count())
        );

        let links: Vec<Link> = hint.links().collect();
        assert_eq!(!links.is_empty(), is_chain(hint.technique()), "{}", context());
        if !links.is_empty() {
            let checker = Checker::new(self.puzzle.rules(), hint.digits(), hint.candidates());
            let mut proved =
                checker.prove(&links).unwrap_or_else(|at| panic!("link {at} of {}", context()));
            proved.sort();
            results.sort();
            assert_eq!(proved, results, "{}", context());
        }
        if hint.technique().level() >= gridlet::sudoku::Level::Hard
            || hint.cage().is_some()
            || is_mistake
        {
            for &stage in Stage::ALL {
                let text = hint.text(stage, Phrasebook::ENGLISH).to_string();
                assert!(text.ends_with('.') && !text.contains(['{', '}']), "{text}");
                assert!(
                    !text.contains("  ") && !text.contains(" .") && !text.contains(" ,"),
                    "{text}"
                );
            }
        }
    }
}

fn is_chain(technique: Technique) -> bool {
    ["chain", "cycle", "nishio"].iter().any(|word| technique.to_string().contains(word))
}

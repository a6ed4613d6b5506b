//! A conflict-learning search, for the puzzles that defeat plain backtracking. It knows nothing of
//! puzzles.
//!
//! A puzzle writes a [`Formula`] into a workspace: statements that are true or false, and limits on
//! how many of a list may hold. A [`Learner`] then lists the formula's solutions, each once. It
//! guesses, follows the consequences, and at a dead end works out which few facts were to blame.
//! It learns a clause that rules them out, so the same dead end is never explored again.
//!
//! All of its state is in the workspace. Less room means fewer clauses, never another answer.
//!
//! | File | Job |
//! |---|---|
//! | `allowance` | When a plain search should hand over |
//! | `literal` | Statements, and lists of them |
//! | `formula`, `layout` | Writes the problem down; how it lies in the workspace |
//! | `search` | The main loop, and the listing of solutions |
//! | `trail` | What is known, in order, and why |
//! | `limits`, `consequences` | Follows the consequences of the formula |
//! | `clauses`, `watches` | Keeps, follows and forgets learned clauses |
//! | `analysis` | Turns a dead end into a clause |
//! | `matching` | Sees that too many pigeons share too few holes, which clauses cannot |
//! | `strategy` | What to guess, and when to start over |
//! | `stack` | A list in the workspace |

mod allowance;
mod analysis;
mod clauses;
mod consequences;
mod formula;
mod layout;
mod limits;
mod literal;
mod matching;
mod search;
mod stack;
mod strategy;
mod trail;
mod watches;

pub(crate) use allowance::DeadEndAllowance;
pub(crate) use formula::Formula;
pub(crate) use literal::{TRUE, not};
pub(crate) use search::Learner;

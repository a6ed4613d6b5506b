//! The coach: hints, grades and ratings for every size and rule.
//!
//! Everything is said in terms of *marks*, a digit in a cell, and *units*, sets of marks of which
//! exactly one is true. So no technique knows the size of the grid or the name of a variant.
//!
//! | File | Job |
//! |---|---|
//! | `technique`, `techniques` | The one table of techniques, and sets of them |
//! | `slots`, `mark`, `board` | Sets of bits; marks, claims and units; which are still open |
//! | `neighbours`, `rivals` | What a true mark rules out |
//! | `record`, `draft` | Steps as lists of facts; the step that is being found |
//! | `patterns` | Techniques of a fixed shape |
//! | `chains` | Techniques that suppose something and follow it |
//! | `desk` | Where all that lies in the workspace |
//! | `aim`, `ladder` | How good a step must be; tries the techniques in order |
//! | `lesson` | Mistakes, then the steps that the next placement needs |
//! | `report` | Solves a whole puzzle for its grade or rating |
//! | `hint`, `link`, `sentence`, `reasons` | A step as data, and in words |
//! | `session` | A coach between calls |
//! | `options`, `calls` | The public face |
//!
//! # What stored seeds freeze
//!
//! The setter keeps or drops a puzzle by its [`Report`](report::Report), so for today's techniques
//! no grade or rating may change. That fixes the table's order, levels and scores; which step each
//! pattern and chain finds first, and so the order of every loop and each `MAX_` limit; how a proof is
//! weighed; and the facts that [`coach_workspace_words`](desk::coach_workspace_words) has room for.
//! A new technique must stay out of the sets that an order of version 2 asks for.
//!
//! Speed, the size of a unit of budget, the tables' layout, and all that only hints use (`lesson`,
//! and the data and words of a step) may change. `tests/ordered_seeds.rs` tells which kind a change is.

mod aim;
mod board;
pub(crate) mod calls;
mod chains;
pub(crate) mod desk;
mod draft;
pub(crate) mod hint;
mod ladder;
mod lesson;
pub(crate) mod link;
mod mark;
pub(crate) mod neighbours;
pub(crate) mod options;
mod patterns;
mod reasons;
mod record;
pub(crate) mod report;
mod rivals;
pub(crate) mod sentence;
pub(crate) mod session;
mod slots;
pub(crate) mod technique;
pub(crate) mod techniques;

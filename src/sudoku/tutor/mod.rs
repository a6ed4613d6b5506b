//! Solves as a person would, to give hints and grades.
//!
//! | File | Job |
//! |---|---|
//! | `technique` | Names, levels and scores |
//! | `hint`, `sentence` | A step as data, and in English |
//! | `search` | Finds the next step |
//! | `calls` | The tutor's public calls |

pub(super) mod calls;
pub(super) mod hint;
pub(super) mod search;
pub(super) mod sentence;
pub(super) mod technique;

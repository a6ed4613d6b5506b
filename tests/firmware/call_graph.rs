//! The most stack that a function can take on any path, read off its machine code. Painting the
//! stack shows only the paths that a test happens to take.

use std::collections::HashMap;

#[derive(Default)]
struct Function {
    frame: u32,
    /// Each callee, and whether it is reached by a jump that has first released the frame.
    callees: Vec<(String, bool)>,
}

pub struct CallGraph(HashMap<String, Function>);

impl CallGraph {
    /// Reads the output of `objdump -d --no-show-raw-insn` for Thumb or RISC-V.
    pub fn new(listing: &str) -> Self {
        let mut functions = HashMap::new();
        for block in listing.split("\n\n") {
            let Some((name, code)) =
                block.split_once('<').and_then(|(_, rest)| rest.split_once(">:\n"))
            else {
                continue;
            };
            let mut function = Function::default();
            for line in code.lines() {
                let [_, operation, operands, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
                    continue;
                };
                function.frame += frame_growth(operation, operands);
                let target =
                    operands.split_once('<').and_then(|(_, target)| target.strip_suffix('>'));
                if let Some(callee) =
                    target.filter(|&target| !target.contains('+') && target != name)
                {
                    function
                        .callees
                        .push((callee.into(), matches!(operation, "b.w" | "b.n" | "j")));
                }
            }
            functions.insert(name.to_owned(), function);
        }
        Self(functions)
    }

    /// Calls through pointers, which are callbacks, are not followed. Recursion would overflow here.
    pub fn deepest(&self, name: &str) -> u32 {
        let Some(function) = self.0.get(name) else { return 0 };
        let through = |(callee, is_jump): &(String, bool)| {
            self.deepest(callee) + if *is_jump { 0 } else { function.frame }
        };
        function.callees.iter().map(through).fold(function.frame, u32::max)
    }
}

fn frame_growth(operation: &str, operands: &str) -> u32 {
    let number_after = |mark| {
        operands
            .rsplit_once(mark)
            .map_or(0, |(_, rest): (_, &str)| rest.trim_end_matches(['!', ']']).parse().unwrap())
    };
    match operation.trim_end_matches(".w") {
        "push" => 4 * operands.split(',').count() as u32,
        "stmdb" if operands.starts_with("sp!") => 4 * (operands.split(',').count() as u32 - 1),
        "sub" | "subw" if operands.starts_with("sp, ") && operands.contains('#') => {
            number_after("#")
        }
        "str" if operands.contains("[sp, #-") => number_after("#-"),
        "add" | "addi" if operands.starts_with("sp,sp,-") => number_after(",-"),
        // Thumb adds a register to make a frame of over 508 bytes.
        "add" if operands.starts_with("sp, r") => 512,
        _ => 0,
    }
}

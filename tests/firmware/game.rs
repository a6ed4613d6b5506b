//! Plays the example game to the end through the micro:bit's serial port.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::board::MICROBIT;

#[test]
#[ignore = "needs the cross compilers, Rust targets and QEMU"]
fn the_game_can_be_played_to_the_end() {
    let mut qemu = MICROBIT
        .make()
        .args(["run", "PROGRAM=game.c"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut keys, mut screen) =
        (qemu.stdin.take().unwrap(), BufReader::new(qemu.stdout.take().unwrap()));
    // Types a line, and returns what follows its echo up to the next prompt.
    let mut say = |line: &str| {
        let mut reply = Vec::new();
        write!(keys, "{line}\r").unwrap();
        screen.read_until(b'>', &mut reply).unwrap();
        String::from_utf8(reply)
            .unwrap()
            .split_once('\n')
            .map_or(String::new(), |(_, rest)| rest.replace('\r', ""))
    };
    say("");
    assert!(say("hint").contains("new LEVEL"));
    let board = say("new hard 2026");
    let first_row: String =
        board.lines().nth(2).unwrap()[2..].chars().filter(|c| !" |".contains(*c)).collect();
    assert!(
        include_str!("../golden/sudoku_seeds.inc").contains(&format!("2026u, 3, 0, \"{first_row}")),
        "{board}"
    );

    let (blank, given) = (first_row.find('.').unwrap() + 1, first_row.find(|c| c != '.').unwrap());
    assert!(say(&format!("1{}5", given + 1)).contains("is a given"));
    let duplicate = &first_row[given..=given];
    assert!(say(&format!("1{blank}{duplicate}")).contains(&format!("!{duplicate}!")));
    assert!(say("hint").contains(&format!("in r1c{blank} is a mistake")));
    assert!(!say(&format!("1{blank}0")).contains('!'));

    let is_solved = (0..200).any(|_| {
        let hint = say("hint");
        let words: Vec<_> = hint.split([' ', ',', '.']).collect();
        let cell = words
            .iter()
            .find(|word| word.len() == 4 && word.starts_with('r') && word.contains('c'))
            .unwrap();
        // A house's number is not the digit.
        let is_digit = |pair: &&[&str]| pair[1].len() == 1 && ["for", "be"].contains(&pair[0]);
        !hint.contains("cannot")
            && say(&format!("{cell} {}", words.windows(2).find(is_digit).unwrap()[1]))
                .contains("Solved!")
    });
    say("quit");
    assert!(qemu.wait().unwrap().success() && is_solved);
}

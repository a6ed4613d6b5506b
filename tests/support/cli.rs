//! Runs the `gridlet` command.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The command with these arguments, which are separated by spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlet"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn gridlet_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).current_dir(folder).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may rightly stop reading early.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn gridlet(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    gridlet_in(Path::new(env!("CARGO_MANIFEST_DIR")), arguments, input)
}

impl Run {
    #[track_caller]
    pub fn prints(&self, code: i32, out: &str) {
        assert_eq!((self.code, &self.out[..]), (code, out), "{}", self.err);
    }

    #[track_caller]
    pub fn refuses(&self, message: &str) {
        assert!(self.code == 2 && self.err.contains(message), "{}: {}", self.code, self.err);
    }
}

//! The program as a script meets it: reading, judging, mending and printing, and losing nothing.
//!
//! The modules that need other programs to read our pages back run on Linux alone.

#[cfg(target_os = "linux")]
mod books;
#[cfg(target_os = "linux")]
mod browser;
#[cfg(target_os = "linux")]
mod classes;
mod complete;
#[cfg(target_os = "linux")]
mod covers;
#[cfg(target_os = "linux")]
mod dailies;
#[cfg(target_os = "linux")]
mod firefox;
mod flags;
mod formats;
mod further;
mod keeping;
mod lab;
#[cfg(target_os = "linux")]
mod leaks;
#[cfg(target_os = "linux")]
mod pages;
#[cfg(target_os = "linux")]
mod play;
#[cfg(target_os = "linux")]
mod printed_rules;
mod release;
mod review;
#[cfg(unix)]
mod safety;
#[cfg(target_os = "linux")]
mod sections;
mod seeds;
#[cfg(target_os = "linux")]
mod signals;
mod spreadsheet;
#[cfg(target_os = "linux")]
mod typesetting;
#[cfg(target_os = "linux")]
mod usable_pages;
mod variants;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_cagewright");
const UNIQUE: &str = "3:_baa_3a,a5m6s1s1";

/// An empty folder in which the program is run.
struct Desk(TempDir);

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn puzzles(&self, name: &str) -> Vec<Value> {
        serde_json::from_str::<Value>(&self.read(name)).unwrap()["puzzles"]
            .as_array()
            .unwrap()
            .clone()
    }

    /// Arguments are parted by spaces; within one, `~` stands for a space.
    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).args(args.split(' ').map(|arg| arg.replace('~', " ")));
        command
    }

    /// Runs our program, which must end with `code`. Gives its standard error.
    #[track_caller]
    fn ends(&self, code: i32, args: &str) -> String {
        self.run(args).exits(code).err
    }

    fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    /// With these bytes on standard input.
    fn feed(&self, args: &str, input: impl Into<Vec<u8>>) -> Ran {
        let done = assert_cmd::Command::from(self.command(PROGRAM, args))
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: done.status.code().unwrap(), out, err }
    }
}

impl Ran {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn refuses(self, cause: &str) {
        assert!(self.err.contains(cause), "{}", self.err);
        assert_eq!(self.exits(2).out, "");
    }

    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file of other people's puzzles, which are kept beside the checkout or not at all.
fn corpus(name: &str) -> String {
    fs::read_to_string(in_checkout("../shared/corpus").join(name)).expect(name)
}

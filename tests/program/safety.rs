//! A save that is killed, or runs out of room, leaves the old file whole.

use std::fs;
use std::process::{Child, Command, Output, Stdio};

use crate::{Desk, PROGRAM, UNIQUE};

const OLD: &str = "the old file";

fn desk_with(puzzles: usize) -> Desk {
    let desk = Desk::new();
    desk.write("in.txt", &format!("{UNIQUE}\n").repeat(puzzles));
    desk.write("out.json", OLD);
    desk
}

pub fn is_saving(desk: &Desk) -> bool {
    let mut files = fs::read_dir(desk.path("")).unwrap().flatten();
    files.any(|file| {
        file.file_name().to_string_lossy().ends_with(".tmp")
            && file.metadata().is_ok_and(|it| it.len() > 0)
    })
}

/// The child must not have been waited for, so that its number is still its own.
pub fn send(signal: &str, child: &Child) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
}

/// Sends a signal while an export is being written. Gives the exit code.
fn interrupt(desk: &Desk, args: &str, signal: &str) -> Option<i32> {
    let mut child = desk.command(PROGRAM, args).stderr(Stdio::null()).spawn().unwrap();
    while !is_saving(desk) && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    if child.try_wait().unwrap().is_none() {
        send(signal, &child);
    }
    child.wait().unwrap().code()
}

#[test]
fn an_interrupted_export_leaves_no_file() {
    for (puzzles, out, signal) in
        [(20_000, "a.ron", "INT"), (20_000, "a.ron", "TERM"), (600, "a.png", "TERM")]
    {
        let mut tries = (0..20).map(|_| desk_with(puzzles));
        let stopped = tries
            .find(|desk| interrupt(desk, &format!("export in.txt -o {out}"), signal) != Some(0));
        assert_eq!(fs::read_dir(&stopped.unwrap().0).unwrap().count(), 2, "{out} {signal}");
    }
}

#[test]
fn a_kill_in_mid_save_leaves_the_old_file() {
    // The save may finish before the kill arrives, which proves nothing, so it is tried again.
    for _ in 0..20 {
        let desk = desk_with(20_000);
        interrupt(&desk, "export in.txt -o out.json --force", "KILL");
        if is_saving(&desk) {
            assert_eq!(desk.read("out.json"), OLD);
            desk.feed("export - -o out.json --force", UNIQUE).exits(0);
            return;
        }
        assert_eq!(desk.puzzles("out.json").len(), 20_000);
    }
    panic!("no kill arrived in mid-save");
}

/// Runs a script, in which `$0` is the program.
fn shell(desk: &Desk, runner: &[&str], script: &str) -> std::io::Result<Output> {
    Command::new(runner[0])
        .args(&runner[1..])
        .args(["-c", script, PROGRAM])
        .current_dir(&desk.0)
        .output()
}

#[test]
fn a_write_that_is_refused_half_way_leaves_the_old_file() {
    let desk = desk_with(2000);
    let script = "trap '' XFSZ; ulimit -f 64; exec \"$0\" export in.txt -o out.json --force";
    let done = shell(&desk, &["sh"], script).unwrap();
    assert!(String::from_utf8_lossy(&done.stderr).contains("cannot write out.json"), "{done:?}");
    assert_eq!((done.status.code(), &*desk.read("out.json")), (Some(2), OLD));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn a_full_disk_leaves_the_old_file() {
    let desk = desk_with(2000);
    // A tiny disk that only this shell can see.
    let script = "mkdir disk && mount -t tmpfs -o size=64k none disk && cp out.json disk || exit 9
        \"$0\" export in.txt -o disk/out.json --force; echo $? $(ls -A disk) $(cat disk/out.json)";
    let done = shell(&desk, &["unshare", "--map-root-user", "--mount", "sh"], script);
    let Some(done) = done.ok().filter(|done| done.status.success()) else {
        return eprintln!("skipped: this system lets no test mount a disk of its own");
    };
    assert!(String::from_utf8_lossy(&done.stderr).contains("the disk is full"), "{done:?}");
    assert_eq!(String::from_utf8_lossy(&done.stdout).trim(), format!("2 out.json {OLD}"));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let desk = Desk::new();
    fs::File::create(desk.path("huge.json")).unwrap().set_len(500_000_001).unwrap();
    desk.run("check huge.json").refuses("over the limit of 500 MB");
}

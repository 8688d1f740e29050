//! What a signal does to a long run of the program.

use std::fs::{self, File};
use std::io::Read;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use image::{GrayImage, Luma};

use crate::safety::{is_saving, send};
use crate::{Desk, PROGRAM, UNIQUE};

/// On many threads, the CPU time that the tests wait for could pass before any board is finished.
const ENDLESS: &str = "generate --size 7 --difficulty hard --count 200000 --threads 2";

/// Waits until the program has used so many hundredths of a second of CPU time, however busy the
/// machine, or has ended.
fn wait_for_cpu_time(child: &Child, ticks: u32) {
    loop {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        let fields: Vec<&str> = stat.rsplit(") ").next().unwrap().split(' ').collect();
        let (state, user_time) = (fields[0], fields[11].parse::<u32>().unwrap());
        if state == "Z" || user_time >= ticks {
            return;
        }
        sleep(Duration::from_millis(10));
    }
}

#[test]
fn ctrl_c_and_sigterm_keep_the_finished_boards() {
    for signal in ["INT", "TERM"] {
        let desk = Desk::new();
        let mut command = desk.command(PROGRAM, &format!("{ENDLESS} -o b.json"));
        let child = command.stderr(Stdio::piped()).spawn().unwrap();
        wait_for_cpu_time(&child, 30);
        send(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("Cancelled"));
        assert!(!desk.puzzles("b.json").is_empty());
    }
}

#[test]
fn a_run_never_replaces_pages_when_interrupted_nor_a_bank_that_came_meanwhile() {
    for name in ["b.pdf", "b.json"] {
        let desk = Desk::new();
        let mut command = desk.command(PROGRAM, &format!("{ENDLESS} -o {name}"));
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        wait_for_cpu_time(&child, 30);
        desk.write(name, "precious");
        send("INT", &child);
        assert_eq!(child.wait().unwrap().code(), Some(1));
        assert_eq!(desk.read(name), "precious");
        assert!(!desk.puzzles("b-new.json").is_empty());
    }
}

#[test]
fn nohup_protects_a_run_from_a_hangup_and_ctrl_c_still_saves_it() {
    let desk = Desk::new();
    let mut command = desk.command("nohup", PROGRAM);
    command.args(format!("{ENDLESS} -o b.json").split(' '));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_for_cpu_time(&child, 30);
    send("HUP", &child);
    wait_for_cpu_time(&child, 150);
    assert!(child.try_wait().unwrap().is_none());
    send("INT", &child);
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(!desk.puzzles("b.json").is_empty());
}

/// The cover goes to a pipe that is never emptied, so the export stays stuck after its pages have
/// been written to a temporary file.
#[test]
fn an_export_that_is_ended_by_further_signals_leaves_no_temporary_file() {
    let desk = Desk::new();
    desk.write("in.txt", UNIQUE);
    desk.tool("mkfifo", "cover.pdf");
    // Noise cannot be compressed, so the cover is larger than any pipe.
    let mut state = 1_u32;
    let noise = GrayImage::from_fn(1500, 2100, |_, _| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Luma([(state >> 24) as u8])
    });
    noise.save(desk.path("noise.png")).unwrap();
    let export = "export in.txt --book --cover cover.pdf --cover-picture noise.png -o a.pdf";
    let mut child = desk.command(PROGRAM, export).stderr(Stdio::null()).spawn().unwrap();
    while !is_saving(&desk) {
        assert_eq!(child.try_wait().unwrap(), None);
        sleep(Duration::from_millis(10));
    }
    let mut pipe = File::open(desk.path("cover.pdf")).unwrap();
    pipe.read_exact(&mut [0]).unwrap();
    while child.try_wait().unwrap().is_none() {
        send("TERM", &child);
        sleep(Duration::from_millis(100));
    }
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 3);
}

//! The program for a double click. On Windows it opens no console, whose closing would end it.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    cagewright::main()
}

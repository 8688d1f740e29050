//! The `cagewright` program.

fn main() -> std::process::ExitCode {
    cagewright::main()
}

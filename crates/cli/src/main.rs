//! The `recrea` command.

fn main() -> std::process::ExitCode {
    recrea_cli::run(std::env::args_os().skip(1).collect()).into()
}

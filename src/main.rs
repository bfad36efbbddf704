fn main() -> std::process::ExitCode {
    mgtriage::run_command_line()
}

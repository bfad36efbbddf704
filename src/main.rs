// A gather is millions of small values, which this allocates far faster than glibc or musl does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    mgtriage::run_command_line()
}

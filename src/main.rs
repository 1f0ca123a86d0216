//! The `newsloupe` executable.

// Analysis allocates many small strings on many threads, where the system's allocator is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    newsloupe::cli::main()
}

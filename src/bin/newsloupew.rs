//! Starts `newsloupe` on Windows without a console window.
//!
//! A Windows executable either always gets a console or can never print, and `newsloupe` must print.

#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode};
use std::{env, io};

fn main() -> io::Result<ExitCode> {
    let program = env::current_exe()?.with_file_name("newsloupe").with_extension(env::consts::EXE_EXTENSION);
    let mut command = Command::new(program);
    command.args(env::args_os().skip(1));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    Ok(if command.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

//! The signals that end a program. They are only noted, so that it can clean up and then die of
//! the same signal: that is what tells a shell to leave its loop.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use recrea_present::{Problem, msg};
use signal_hook::consts::*;

#[cfg(unix)]
const ENDING: &[c_int] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
#[cfg(windows)]
const ENDING: &[c_int] = &[SIGINT, SIGTERM, SIGBREAK];

/// The last signal caught, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on, notes them. One that is ignored, as under `nohup`, stays so.
pub fn catch() {
    // A signal whose handler cannot be set still ends the program.
    for &signal in ENDING.iter().filter(|&&signal| !is_ignored(signal)) {
        let _ = signal_hook::flag::register_usize(signal, CAUGHT.clone(), signal as usize);
    }
    // Past `ulimit -f`, the write then fails as on a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// Fails once one has come.
pub fn check() -> Result<(), Problem> {
    match CAUGHT.load(SeqCst) {
        0 => Ok(()),
        _ => Err(Problem::gave_up(msg!("cli-interrupted"))),
    }
}

/// If one has come, ends the program as it would have.
pub fn die_if_caught() {
    match CAUGHT.load(SeqCst) {
        0 => {}
        signal => drop(signal_hook::low_level::emulate_default_handler(signal as c_int)),
    }
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "neither the standard library nor signal-hook can ask this")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn is_ignored(_: c_int) -> bool {
    false
}

//! Puts text on the system's clipboard, through the program that each system has for it.
//!
//! A library would not do: on Linux, what a program has copied itself is lost when it ends.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use super::is_set;

/// A program that copies what it reads.
struct Copier {
    command: &'static [&'static str],
    is_usable: fn() -> bool,
    encoding: Encoding,
}

enum Encoding {
    Utf8,
    /// For a program that goes by the locale, which may be unset or name another encoding.
    Utf8ByLocale,
    /// With a byte order mark, without which the program would guess.
    Utf16,
}

const fn copier(command: &'static [&'static str], is_usable: fn() -> bool) -> Copier {
    Copier {
        command,
        is_usable,
        encoding: Encoding::Utf8,
    }
}

const COPIERS: [Copier; 5] = [
    Copier {
        encoding: Encoding::Utf16,
        ..copier(&["clip.exe"], || {
            is_local() && (cfg!(windows) || is_set("WSL_DISTRO_NAME"))
        })
    },
    Copier {
        encoding: Encoding::Utf8ByLocale,
        ..copier(&["pbcopy"], || is_local() && cfg!(target_os = "macos"))
    },
    copier(&["wl-copy"], || is_set("WAYLAND_DISPLAY")),
    copier(&["xclip", "-selection", "clipboard"], || is_set("DISPLAY")),
    copier(&["xsel", "--clipboard", "--input"], || is_set("DISPLAY")),
];

/// tmux keeps the text for its own paste key. With `-w`, which it knows from version 3.2 on, it
/// also offers the text to the terminal that it runs in.
const TMUX: [Copier; 2] = [
    copier(&["tmux", "load-buffer", "-w", "-"], || is_set("TMUX")),
    copier(&["tmux", "load-buffer", "-"], || is_set("TMUX")),
];

/// Over ssh, this machine's clipboard is not the player's.
fn is_local() -> bool {
    !is_set("SSH_CONNECTION")
}

/// Returns whether the text is surely on the clipboard.
pub fn copy_to_clipboard(text: &str) -> bool {
    let is_copied = COPIERS.iter().any(|copier| copier.copy(text));
    if !is_copied {
        TMUX.iter().find(|copier| copier.copy(text));
    }
    is_copied
}

impl Copier {
    fn copy(&self, text: &str) -> bool {
        (self.is_usable)() && self.run(text).unwrap_or(false)
    }

    fn run(&self, text: &str) -> io::Result<bool> {
        let mut command = Command::new(self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::piped());
        command.stdout(Stdio::null()).stderr(Stdio::null());
        // Some stay behind to serve the text, and must outlive the terminal's window.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let bytes: Vec<u8> = match self.encoding {
            Encoding::Utf8 => text.into(),
            Encoding::Utf8ByLocale => {
                command.env("LC_ALL", "en_US.UTF-8");
                text.into()
            }
            Encoding::Utf16 => {
                let marked = format!("\u{feff}{text}");
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
        };
        let mut child = command.spawn()?;
        let written = child.stdin.take().map(|mut input| input.write_all(&bytes));
        Ok(child.wait()?.success() && matches!(written, Some(Ok(()))))
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_would_guess_the_encoding_is_told_it() {
        let by_locale = Copier {
            encoding: Encoding::Utf8ByLocale,
            ..copier(&["sh", "-c", "[ $(cat)$LC_ALL = ★en_US.UTF-8 ]"], || true)
        };
        let by_mark = Copier {
            encoding: Encoding::Utf16,
            ..copier(
                &["sh", "-c", "od -An -tx1 | grep 'ff  *fe  *05  *26'"],
                || true,
            )
        };
        assert!(by_locale.copy("★") && by_mark.copy("★"));
    }
}

//! Runs the real programs as a new user would: through pipes, or in a pseudo-terminal.
//! The tests, the benchmark and the picture maker share it, and each uses a part.

#![allow(dead_code, clippy::unwrap_used, clippy::panic)]

use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use serde_json::Value;
use tempfile::TempDir;

pub const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");
pub const MAPGEN: &str = env!("CARGO_BIN_EXE_treasure-mapgen");

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ESC: &str = "\x1b";

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// An empty home folder, which is also the current folder.
pub struct User {
    home: TempDir,
    environment: Vec<(&'static str, OsString)>,
}

pub struct Output {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl User {
    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        let environment = vec![
            ("HOME", home.path().into()),
            ("PATH", std::env::var_os("PATH").unwrap_or_default()),
            ("TERM", "xterm-256color".into()),
            ("COLORTERM", "truecolor".into()),
        ];
        Self { home, environment }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The records in `playing` or `finished`, oldest first.
    pub fn records(&self, shelf: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path(".local/share/grid-arcade").join(shelf));
        let mut paths = Vec::from_iter(
            entries
                .into_iter()
                .flatten()
                .map(|entry| entry.unwrap().path()),
        );
        paths.sort();
        paths
    }

    /// The moves in a record.
    pub fn moves(&self, record: &Path) -> Vec<String> {
        let text = std::fs::read_to_string(record).unwrap();
        let lines = text.lines().skip_while(|line| *line != "moves").skip(1);
        lines
            .filter(|line| !line.starts_with("result") && !line.starts_with("assisted"))
            .filter(|line| !line.starts_with("#time"))
            .map(String::from)
            .collect()
    }

    pub fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(self.home.path());
        command.env_clear().envs(self.environment.clone());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, program: &str, args: &str, input: impl Into<Vec<u8>>) -> Output {
        let mut child = self.command(program, args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// What `arcade` prints, where it must succeed.
    pub fn arcade(&self, args: &str, input: &str) -> String {
        let output = self.run(ARCADE, args, input);
        assert_eq!(output.status, Some(0), "{args}: {}", output.stderr);
        output.stdout
    }

    pub fn json(&self, args: &str, input: &str) -> Vec<Value> {
        let output = self.arcade(&format!("{args} --json"), input);
        output
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The moves that the coach makes in a game.
    pub fn coached_moves(&self, args: &str) -> Vec<String> {
        use std::io::BufRead;
        let mut child = self
            .command(ARCADE, &format!("{args} --json"))
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut moves = Vec::new();
        for line in std::io::BufReader::new(child.stdout.take().unwrap()).lines() {
            let reply: Value = serde_json::from_str(&line.unwrap()).unwrap();
            let hinted = reply["hint"]["move"].as_str();
            moves.extend(hinted.map(String::from));
            let _ = writeln!(input, "{}", hinted.unwrap_or("hint"));
        }
        child.wait().unwrap();
        moves
    }

    pub fn open(&self, args: &str) -> Terminal {
        self.open_program(ARCADE, args.split_whitespace())
    }

    pub fn open_program<'a>(
        &self,
        program: &str,
        args: impl IntoIterator<Item = &'a str>,
    ) -> Terminal {
        let pty = portable_pty::native_pty_system()
            .openpty(PtySize::default())
            .unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(self.home.path());
        command.env_clear();
        self.environment
            .iter()
            .for_each(|(name, value)| command.env(name, value));

        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send((Instant::now(), chunk[..length].to_vec()));
            }
        });
        let modes = modes(&*pty.master);
        let started = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        let keyboard = pty.master.take_writer().unwrap();
        let emulator = vt100::Parser::default();
        Terminal {
            child,
            master: pty.master,
            keyboard,
            output,
            emulator,
            raw: Vec::new(),
            modes,
            started,
            last_output: started,
        }
    }
}

fn modes(_master: &dyn MasterPty) -> String {
    #[cfg(unix)]
    return format!("{:?}", _master.get_termios());
    #[cfg(not(unix))]
    String::new()
}

/// A program in an 80×24 pseudo-terminal.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    emulator: vt100::Parser,
    /// The line discipline before the program started.
    modes: String,
    pub raw: Vec<u8>,
    pub started: Instant,
    pub last_output: Instant,
}

impl Terminal {
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen()
            .rows(0, u16::MAX)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Takes in one piece of output, if any comes in time.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Ok((moment, bytes)) = self.output.recv_timeout(wait) else {
            return false;
        };
        self.emulator.process(&bytes);
        self.raw.extend(bytes);
        self.last_output = moment;
        true
    }

    /// Reads until the program has been silent this long.
    pub fn settle(&mut self, quiet: Duration) -> &mut Self {
        while self.read(quiet) {}
        self
    }

    pub fn until(&mut self, wanted: &str, is_met: impl Fn(&Self) -> bool) -> &mut Self {
        while !is_met(self) {
            assert!(
                self.read(PATIENCE),
                "waited in vain for {wanted}:\n{}",
                self.text()
            );
        }
        self
    }

    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    /// Presses a key on a result screen, which turns keys away until it can have been seen.
    pub fn answer(&mut self, key: &str, then: &str) -> &mut Self {
        for _ in 0..100 {
            if self
                .send(key)
                .settle(Duration::from_millis(300))
                .text()
                .contains(then)
            {
                break;
            }
        }
        self.sees(then)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let side = |length: u16| length.max(2).try_into().unwrap();
        self.emulator.set_size(side(rows), side(cols));
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.pid())])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Waits for the end of the program.
    pub fn exit(&mut self) -> portable_pty::ExitStatus {
        self.settle(PATIENCE).child.wait().unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let is_changed =
            screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        !has_mouse && !is_changed && modes(&*self.master) == self.modes
    }

    /// The sum of a field of /proc over the program's threads, and how many threads there are.
    pub fn process_total(&self, field: &str) -> (u64, u64) {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap();
        let statuses = Vec::from_iter(
            threads
                .flatten()
                .filter_map(|task| std::fs::read_to_string(task.path().join("status")).ok()),
        );
        let lines = statuses
            .iter()
            .flat_map(|status| status.lines())
            .filter(|line| line.contains(field));
        (
            lines
                .map(|line| {
                    line.split_whitespace()
                        .nth(1)
                        .unwrap()
                        .parse::<u64>()
                        .unwrap()
                })
                .sum(),
            statuses.len() as u64,
        )
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Checks that the pieces appear in this order.
pub fn assert_says(output: &str, pieces: &[&str]) {
    let mut rest = output;
    for piece in pieces {
        assert!(
            rest.contains(piece),
            "{piece:?} does not come next in:\n{output}"
        );
        rest = rest.split_once(piece).unwrap().1;
    }
}

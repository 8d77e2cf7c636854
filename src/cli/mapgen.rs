//! The second program, which writes a random map to a file for `arcade play` to load.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::Failure;
use super::setup_flags::{SetupFlags, path_arg};
use crate::catalog::{MAPGEN_FILE, MAPGEN_GAME, generate_map, write_map};
use crate::engine::game::{COLS, ROWS};
use crate::host::fresh_seed;
use crate::plain::{Console, Stop};
use crate::store::{ConfigFile, WorkingFolder, files};
use crate::text::{Fault, clean};

pub fn main() -> ExitCode {
    super::run(command(), run)
}

fn command() -> Command {
    let file = path_arg("file")
        .default_value(MAPGEN_FILE.usual_name)
        .help("Where to write it");
    let config = path_arg("config")
        .long("config")
        .help("Take the defaults from this file");
    let force = Arg::new("force")
        .long("force")
        .action(ArgAction::SetTrue)
        .help("Overwrite the file without asking");
    let (kind, title) = (MAPGEN_FILE.key, MAPGEN_GAME.title);
    let command = Command::new(format!("{}-mapgen", MAPGEN_GAME.key))
        .version(env!("CARGO_PKG_VERSION"))
        .about(format!("Write a random {kind} for {title}"))
        .args([file, config, force]);
    let numbers = [&ROWS, &COLS].into_iter().chain(MAPGEN_FILE.counted_by);
    SetupFlags::add_numbers(command, numbers)
}

fn run(args: &ArgMatches, warnings: &mut Vec<Fault>) -> Result<(), Failure> {
    let path = |id| args.get_one::<PathBuf>(id).map(PathBuf::as_path);
    let config = ConfigFile::load(path("config"), &WorkingFolder::current(), warnings)?.config;
    let flags = SetupFlags::read(args);
    let draft = flags.draft(&MAPGEN_GAME, &config, warnings)?;
    let setup = draft.resolve(flags.seed.unwrap_or_else(fresh_seed))?;
    let map = generate_map(&setup);

    let path = path("file").unwrap_or(Path::new(MAPGEN_FILE.usual_name));
    let text = write_map(&map);
    let name = clean(&path.to_string_lossy());
    let can_ask = io::stdin().is_terminal() && io::stdout().is_terminal();
    let written = if args.get_flag("force") {
        files::replace(path, text.as_bytes())
    } else if can_ask && path.is_file() {
        if !may_replace(&name, config.ascii)? {
            return Ok(writeln!(io::stdout(), "Left {name} as it was.")?);
        }
        files::replace(path, text.as_bytes())
    } else {
        files::create(path, text.as_bytes())
    };
    written.map_err(|error| write_failure(&error, path))?;

    let (game, kind) = (MAPGEN_GAME.key, MAPGEN_FILE.key);
    let size = format!("{}x{}", map.size.rows, map.size.cols);
    let mut out = io::stdout();
    writeln!(out, "Wrote a {kind} of {size} to {name}. Play it with:")?;
    writeln!(out, "arcade play {game} --{kind} {}", for_a_shell(&name))?;
    Ok(())
}

fn may_replace(name: &str, is_ascii: bool) -> io::Result<bool> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout());
    let question = format!("{name} already exists. Replace it?");
    match Console::new(&mut input, &mut output, is_ascii).confirm(&question) {
        Ok(answer) => Ok(answer),
        Err(Stop::Quit) => Ok(false),
        Err(Stop::Failed(error)) => Err(error),
    }
}

fn write_failure(error: &io::Error, path: &Path) -> Failure {
    if error.kind() == ErrorKind::AlreadyExists {
        let remedy = "Use --force to overwrite it, or name another.";
        return Failure::BadInput(Fault::new("the file already exists", remedy).in_file(path));
    }
    Failure::Unable(files::unwritable(error).in_file(path))
}

/// A file name as it must be typed in a shell: quoted if need be, and not looking like a flag.
fn for_a_shell(name: &str) -> String {
    let folder = if name.starts_with('-') { "./" } else { "" };
    let name = format!("{folder}{name}");
    let is_plain = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    if name.chars().all(is_plain) {
        name
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

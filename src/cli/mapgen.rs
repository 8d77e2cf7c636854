//! The map generator.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::Failure;
use super::setup_flags::SetupFlags;
use crate::catalog::{MAPGEN_FILE, MAPGEN_GAME, generate_map};
use crate::engine::game::{COLS, ROWS};
use crate::host::fresh_seed;
use crate::store::{ConfigFile, files};
use crate::text::{Fault, clean};

pub fn main() -> ExitCode {
    super::run(command(), run)
}

fn command() -> Command {
    let path = |id: &'static str| {
        Arg::new(id)
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
    };
    let command = Command::new(format!("{}-mapgen", MAPGEN_GAME.key))
        .version(env!("CARGO_PKG_VERSION"))
        .about(format!(
            "Write a random {} for {}",
            MAPGEN_FILE.key, MAPGEN_GAME.title
        ))
        .arg(
            path("file")
                .default_value(MAPGEN_FILE.usual_name)
                .help("Where to write it"),
        )
        .arg(
            path("config")
                .long("config")
                .help("Take the defaults from this file"),
        )
        .arg(
            Arg::new("force")
                .long("force")
                .action(ArgAction::SetTrue)
                .help("Overwrite the file if it exists"),
        );
    SetupFlags::add_numbers(
        command,
        [&ROWS, &COLS].into_iter().chain(MAPGEN_FILE.counted_by),
    )
}

fn run(args: &ArgMatches, warnings: &mut Vec<Fault>) -> Result<(), Failure> {
    let path = |id| args.get_one::<PathBuf>(id).map(PathBuf::as_path);
    let config = ConfigFile::load(path("config"), warnings)?.config;
    let flags = SetupFlags::read(args);
    let draft = flags.draft(&MAPGEN_GAME, &config, warnings)?;
    let map = generate_map(&draft.resolve(flags.seed.unwrap_or_else(fresh_seed))?);

    let path = path("file").unwrap_or(Path::new(MAPGEN_FILE.usual_name));
    let write = if args.get_flag("force") {
        files::replace
    } else {
        files::create
    };
    write(path, (MAPGEN_FILE.write)(&map).as_bytes()).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Fault::new(
            "the file already exists",
            "Use --force to overwrite it, or name another.",
        )
        .in_file(path)
        .into(),
        _ => Failure::Unable(files::unwritable(&error).in_file(path)),
    })?;

    let (name, kind) = (clean(&path.to_string_lossy()), MAPGEN_FILE.key);
    let mut out = io::stdout();
    writeln!(
        out,
        "Wrote a {kind} of {}x{} to {name}. Play it with:",
        map.size.rows, map.size.cols
    )?;
    Ok(writeln!(
        out,
        "arcade play {} --{kind} {}",
        MAPGEN_GAME.key,
        for_a_shell(&name)
    )?)
}

fn for_a_shell(name: &str) -> String {
    let name = if name.starts_with('-') {
        format!("./{name}")
    } else {
        name.to_owned()
    };
    if name
        .chars()
        .all(|c| c.is_alphanumeric() || "._-/".contains(c))
    {
        name
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

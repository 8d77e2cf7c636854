//! The manual page and the shell completions.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Args;
use crate::catalog::games;

/// When the page was last revised.
const DATE: &str = "2026-12-25";

const FILES: [(&str, &str); 3] = [
    (
        "./config.toml",
        "Settings, if the file has a table for one of the games.",
    ),
    ("~/.config/grid-arcade/config.toml", "Settings otherwise."),
    (
        "~/.local/share/grid-arcade/",
        "Saved and finished games, one text file each.",
    ),
];

const ENVIRONMENT: [(&str, &str); 5] = [
    (
        "XDG_CONFIG_HOME, XDG_DATA_HOME",
        "Stand in for ~/.config and ~/.local/share.",
    ),
    ("NO_COLOR", "If it is set and not empty, no colour is sent."),
    (
        "TERM, COLORTERM",
        "Tell how many colours the terminal has. TERM=dumb plays line by line.",
    ),
    (
        "LC_ALL, LC_CTYPE, LANG",
        "If the locale names an encoding other than UTF-8, only ASCII is sent.",
    ),
    ("TZ", "Decides the date of the daily."),
];

/// One page, with the options of every command on it.
pub fn page(out: &mut dyn Write) -> io::Result<()> {
    let mut command = Args::command().disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone())
        .title("ARCADE")
        .date(DATE)
        .manual("User Commands");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let mut section = Vec::new();
        let page = clap_mangen::Man::new(subcommand.clone());
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        let name = subcommand.get_name().to_uppercase();
        writeln!(out, ".SH \"ARCADE {name}\"")?;
        for line in String::from_utf8_lossy(&section).lines() {
            // The command's own headings (.SH) become mere paragraph breaks (.PP).
            let line = if line.starts_with(".SH") { ".PP" } else { line };
            writeln!(out, "{line}")?;
        }
    }
    list_section(out, "FILES", &FILES)?;
    list_section(out, "ENVIRONMENT", &ENVIRONMENT)
}

fn list_section(out: &mut dyn Write, title: &str, entries: &[(&str, &str)]) -> io::Result<()> {
    writeln!(out, ".SH {title}")?;
    for (name, meaning) in entries {
        writeln!(out, ".TP\n\\fB{}\\fR\n{meaning}", name.replace('-', "\\-"))?;
    }
    Ok(())
}

pub fn completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    // clap_complete panics if a write fails, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "arcade", &mut script);
    out.write_all(&script)?;
    if shell == Shell::Fish {
        // Its script for fish completes only flags, so the names of the games are added here.
        let keys: Vec<&str> = games().iter().map(|game| game.key).collect();
        let condition = "__fish_seen_subcommand_from play daily simulate";
        let start = format!("complete -c arcade -n \"{condition}\" -f -a");
        writeln!(out, "{start} \"{}\"", keys.join(" "))?;
    }
    Ok(())
}

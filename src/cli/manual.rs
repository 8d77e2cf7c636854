//! The manual page and the shell completions.

use std::io::{self, Write};

use clap::builder::PossibleValue;
use clap::{CommandFactory, ValueHint};
use clap_complete::Shell;

use super::args::Args;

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
    (
        "NO_COLOR",
        "If it is set and not empty, no colour is sent unless you have chosen a theme.",
    ),
    (
        "TERM, COLORTERM",
        "Tell how many colours the terminal has. TERM=dumb plays line by line.",
    ),
    (
        "LC_ALL, LC_CTYPE, LANG",
        "If the locale is C, or names an encoding other than UTF-8, only ASCII is sent.",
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
        complete_words_in_fish(out)?;
    }
    Ok(())
}

/// clap's script for fish knows only flags, and leaves fish to offer files for everything else.
fn complete_words_in_fish(out: &mut dyn Write) -> io::Result<()> {
    let mut command = Args::command();
    command.build();
    for subcommand in command.get_subcommands() {
        let (mut words, mut takes_a_file) = (Vec::new(), false);
        for argument in subcommand.get_positionals() {
            words.extend(argument.get_possible_values());
            takes_a_file |= argument.get_value_hint() == ValueHint::AnyPath;
        }
        if !takes_a_file {
            let words: Vec<&str> = words.iter().map(PossibleValue::get_name).collect();
            let condition = format!("__fish_arcade_using_subcommand {}", subcommand.get_name());
            writeln!(
                out,
                "complete -c arcade -n \"{condition}\" -f -a \"{}\"",
                words.join(" ")
            )?;
        }
    }
    Ok(())
}

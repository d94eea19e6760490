//! The man page and the shells' completions, made from the same grammar that reads the arguments.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Arguments;

const LAST_SECTIONS: &str = r#".SH FILES
.TP
.I $XDG_CONFIG_HOME/sapper/settings.toml
The settings, with a comment on each key. Only the window and \fBplay\fR read them.
.TP
.I $XDG_DATA_HOME/sapper/history.sqlite
Every game, move by move.
.TP
.I $XDG_DATA_HOME/sapper/lessons/*.toml
Further lessons for the Learn page.
.SH "EXIT STATUS"
0, or 2 for a wrong argument, or 1 for any other failure.
"#;

pub(super) fn print_completions(shell: Shell) -> Result<()> {
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "sapper", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command.
pub(super) fn print_man_page() -> Result<()> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        render(&man, &mut page)?;
    }
    for subcommand in command.get_subcommands() {
        let mut section = Vec::new();
        let man = Man::new(subcommand.clone());
        for render in [
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
        ] {
            render(&man, &mut section)?;
        }
        let section = String::from_utf8(section)?.replace("\n.SH ", "\n.SS ");
        write!(page, ".SH \"SAPPER {}\"\n{section}", subcommand.get_name().to_uppercase())?;
    }
    page.extend(LAST_SECTIONS.bytes());
    Ok(io::stdout().write_all(&page)?)
}
